// The command line's reading and writing. Every failure names its file, and leaves no part of an output behind.
import {
  accessSync,
  constants,
  createWriteStream,
  existsSync,
  openSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { getSystemErrorMap } from 'node:util';
import { checkFileSize, readScene } from '../../app/scene/read';
import type { Scene } from '../../app/scene/types';
import { findVariant, viewOf } from '../../app/variants/views';
import { isSceneFile } from '../files/is-scene-file';
import { sceneText } from '../files/scene-file';

export function errorIn(file: string, error: unknown): Error {
  const { errno, message } = error as NodeJS.ErrnoException;
  const cause = (errno && getSystemErrorMap().get(errno)?.[1]) || message;
  return new Error(`${file}: ${cause.replaceAll('\n', '\n  ')}`);
}

export function requireFile(file: string): string {
  if (!existsSync(file)) throw new Error(`${file}: no such file or command; see greenwave --help`);
  return file;
}

export function loadScene(file: string): Scene {
  return aboutFile(file, () => {
    checkFileSize(statSync(file).size);
    return readScene(readFileSync(file));
  });
}

/** The scene as `--variant` asks for it. */
export const inVariant = (file: string, scene: Scene, name: string | undefined): Scene =>
  aboutFile(file, () => viewOf(scene, name === undefined ? name : findVariant(scene, name).id));

export function aboutFile<Result>(file: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw errorIn(file, error);
  }
}

export async function writeOutput(file: string, chunks: Iterable<string | Uint8Array>): Promise<void> {
  aboutFile(file, () => {
    if (isSceneFile(file)) throw new Error("this is a scene's name; choose another for the output");
  });
  await writeWhole(file, chunks);
}

/** A scene may replace another, but no other kind of file: one slip of the shell's completion would cost a map. */
export function checkSceneOutput(file: string, input?: string): void {
  aboutFile(file, () => {
    accessSync(dirname(file));
    const existing = statSync(file, { throwIfNoEntry: false });
    if (!existing?.isFile() || existing.size === 0) return;
    accessSync(file, constants.W_OK);
    const isInput = input !== undefined && existsSync(input) && realpathSync(input) === realpathSync(file);
    if (isInput) throw new Error('this is the map itself; choose another name for the output');
    if (!isSceneFile(file)) throw new Error('this file is not a scene, so it is not replaced; choose another name');
  });
}

export async function saveScene(file: string, scene: Scene): Promise<void> {
  checkSceneOutput(file);
  await writeWhole(file, [aboutFile(file, () => sceneText(scene))]);
}

async function writeWhole(file: string, chunks: Iterable<string | Uint8Array>): Promise<void> {
  try {
    const existing = statSync(file, { throwIfNoEntry: false });
    // Renaming would replace a read-only file, which is how version control marks one that is not checked out.
    if (existing) accessSync(file, constants.W_OK);
    // A pipe or a device is written to, not replaced.
    if (existing && !existing.isFile()) await pipeline(chunks, createWriteStream(file));
    else await replaceFile(existing ? realpathSync(file) : file, chunks, existing?.mode);
  } catch (error) {
    throw errorIn(file, error);
  }
}

async function replaceFile(
  file: string,
  chunks: Iterable<string | Uint8Array>,
  mode: number | undefined,
): Promise<void> {
  const draft = `${file}.${process.pid}.tmp`;
  const dropDraft = () => rmSync(draft, { force: true });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.once(signal, () => {
      dropDraft();
      process.kill(process.pid, signal);
    });
  }
  try {
    // A link of the draft's name would lead the output into some other file.
    dropDraft();
    // Opened first, so that a bad name is reported before a long run and not after it.
    await pipeline(chunks, createWriteStream(draft, { fd: openSync(draft, 'wx', mode) }));
    renameSync(draft, file);
  } finally {
    dropDraft();
  }
}
