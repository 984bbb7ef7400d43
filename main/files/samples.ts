// The scenes that come with the editor. Each opens as an untitled copy.
import { existsSync, readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, dirname, join, parse } from 'node:path';
import { app } from 'electron';
import { mapModelFiles, modelFilesOf } from '../../app/desktop/scene-models';
import type { Scene } from '../../app/scene/types';
import { withForwardSlashes } from '../models/model-paths';
import { writeAtomically } from './disk';
import { SCENE_SUFFIX } from './is-scene-file';
import { readSceneFile, titleOf } from './scene-file';

export const FIRST_SAMPLE = 'downtown';

const folder = join(app.getAppPath(), 'assets', 'samples');

export const sampleNames = (): string[] =>
  (existsSync(folder) ? readdirSync(folder) : []).filter((name) => name.endsWith(SCENE_SUFFIX)).map(titleOf);

export const sampleTitle = (name: string): string =>
  name.replaceAll('-', ' ').replace(/\b\w/g, (letter) => letter.toUpperCase());

export async function readSample(name: string): Promise<Scene> {
  if (!sampleNames().includes(name)) throw new Error(`There is no sample called ${name}.`);
  return (await readSceneFile(join(folder, name + SCENE_SUFFIX))).scene;
}

/** An AppImage is mounted somewhere new at each launch, so recovered work may name a sample's model by an old path. */
export const withSampleModelsFound = (scene: Scene): Scene =>
  mapModelFiles(scene, (file) =>
    dirname(file).endsWith('/app.asar/assets/samples') ? withForwardSlashes(join(folder, basename(file))) : file,
  );

/** A designer's file must not point into the editor's installation, so a sample's models are copied beside it. */
export async function withSampleModelsCopied(scene: Scene, outputFile: string): Promise<Scene> {
  const copies = new Map<string, string>();
  for (const file of new Set(modelFilesOf(scene))) {
    if (join(dirname(file)) === folder) copies.set(file, await copyInto(dirname(outputFile), file));
  }
  return mapModelFiles(scene, (file) => copies.get(file) ?? file);
}

/** Reuses an earlier copy, and never replaces a different file of the same name. */
async function copyInto(destination: string, file: string): Promise<string> {
  const bytes = await readFile(file);
  const { name, ext } = parse(file);
  for (let attempt = 1; ; attempt++) {
    const copy = withForwardSlashes(join(destination, attempt === 1 ? name + ext : `${name}-${attempt}${ext}`));
    if (!existsSync(copy)) await writeAtomically(copy, bytes);
    if (bytes.equals(await readFile(copy))) return copy;
  }
}
