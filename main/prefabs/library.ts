// The folder of prefabs. The page names a prefab by its file, which must be one that the folder lists.
import { mkdir, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { PrefabEntry } from '../../app/desktop/bridge';
import { asPrefab, PREFAB_LIMITS } from '../../app/prefabs/prefab';
import type { Scene } from '../../app/scene/types';
import { writeScene } from '../../app/scene/write';
import { failure, writeAtomically } from '../files/disk';
import { readSceneFile } from '../files/scene-file';
import { withRelativeModels } from '../models/model-paths';
import { fileOfName, isPrefabFile, nameOfFile, tidyName } from './names';

const ORDER = new Intl.Collator('en', { numeric: true });

async function readPrefabFile(path: string): Promise<Scene> {
  const { scene } = await readSceneFile(path, PREFAB_LIMITS.fileBytes);
  try {
    return asPrefab(scene);
  } catch (error) {
    throw new Error(`${path}: ${(error as Error).message}`, { cause: error });
  }
}

export class PrefabLibrary {
  constructor(readonly folder: string) {}

  async list(): Promise<PrefabEntry[]> {
    const entries = (await this.files()).map(async (file) => {
      // One that cannot be looked at is listed all the same, and reading it says why.
      const stats = await stat(join(this.folder, file)).catch(() => undefined);
      return { file, name: nameOfFile(file), revision: `${stats?.ctimeMs} ${stats?.size}` };
    });
    return (await Promise.all(entries)).sort((a, b) => ORDER.compare(a.name, b.name));
  }

  async pathOf(file: string): Promise<string> {
    if (!(await this.files()).includes(file)) throw new Error(`“${nameOfFile(file)}” is no longer in ${this.folder}.`);
    return join(this.folder, file);
  }

  read = async (file: string): Promise<Scene> => readPrefabFile(await this.pathOf(file));

  /** A name that is taken gets a number. Gives the new file. */
  async add(wanted: string, prefab: Scene): Promise<string> {
    const stem = tidyName(wanted.slice(0, PREFAB_LIMITS.nameLength - 6)) || 'Prefab';
    const text = writeScene(withRelativeModels(prefab, join(this.folder, fileOfName(stem))));
    if (Buffer.byteLength(text) > PREFAB_LIMITS.fileBytes)
      throw new Error(`A prefab holds at most ${PREFAB_LIMITS.fileBytes / 1024 / 1024} MB. Select less.`);
    const taken = await this.namesBut();
    for (let number = 1; ; number++) {
      const name = number === 1 ? stem : `${stem} ${number}`;
      if (taken.has(name.toLowerCase())) continue;
      if (await this.claim(fileOfName(name), (path) => writeAtomically(path, text))) return fileOfName(name);
    }
  }

  addFile = async (path: string): Promise<string> => this.add(nameOfFile(basename(path)), await readPrefabFile(path));

  /** Gives the new file. */
  async rename(file: string, typed: string): Promise<string> {
    const name = tidyName(typed);
    const [from, next] = [await this.pathOf(file), fileOfName(name)];
    const move = (to: string) => rename(from, to).catch((error) => Promise.reject(failure('rename', from, error)));
    const taken = new Error(`There is already a prefab called “${name}”.`);
    if ((await this.namesBut(file)).has(name.toLowerCase())) throw taken;
    // Where case counts for nothing, the file itself would be in the way.
    if (next.toLowerCase() === file.normalize().toLowerCase()) await move(join(this.folder, next));
    else if (!(await this.claim(next, move))) throw taken;
    return next;
  }

  async delete(file: string): Promise<void> {
    const path = await this.pathOf(file);
    await rm(path).catch((error) => Promise.reject(failure('delete', path, error)));
  }

  private async files(): Promise<string[]> {
    try {
      await mkdir(this.folder, { recursive: true });
      return (await readdir(this.folder)).filter(isPrefabFile);
    } catch (error) {
      throw failure('read', this.folder, error);
    }
  }

  private async namesBut(except?: string): Promise<Set<string>> {
    return new Set((await this.files()).flatMap((file) => (file === except ? [] : nameOfFile(file).toLowerCase())));
  }

  /** Takes a file's name before filling it, so that two editors cannot both have it. False if it is taken. */
  private async claim(file: string, fill: (path: string) => Promise<void>): Promise<boolean> {
    const path = join(this.folder, file);
    try {
      await writeFile(path, '', { flag: 'wx' });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
      throw failure('write', path, error);
    }
    try {
      await fill(path);
    } catch (error) {
      await rm(path, { force: true });
      throw error;
    }
    return true;
  }
}
