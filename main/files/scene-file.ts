import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import type { DiskState } from '../../app/desktop/bridge';
import { checkSyntax } from '../../app/scene/json-text';
import { LIMITS } from '../../app/scene/limits';
import { readScene } from '../../app/scene/read';
import type { Scene } from '../../app/scene/types';
import { writeScene } from '../../app/scene/write';
import { withAbsoluteModels, withRelativeModels } from '../models/model-paths';
import { readBytes, writeAtomically } from './disk';

/** A file as the editor last saw it. */
export interface SceneFileState {
  path: string;
  digest: string;
}

const digestOf = (content: string | Uint8Array): string => createHash('sha256').update(content).digest('hex');

export const titleOf = (path: string): string => basename(path).replace(/(\.scene)?\.json$/i, '');

export async function readSceneFile(
  path: string,
  limit: number = LIMITS.fileBytes,
): Promise<{ scene: Scene; file: SceneFileState }> {
  const bytes = await readBytes(path, limit);
  try {
    return { scene: withAbsoluteModels(readScene(bytes), path), file: { path, digest: digestOf(bytes) } };
  } catch (error) {
    throw new Error(`${path}: ${(error as Error).message}`, { cause: error });
  }
}

export function sceneText(scene: Scene): string {
  const text = writeScene(scene);
  const bytes = Buffer.byteLength(text);
  if (bytes > LIMITS.fileBytes) throw new Error(`The scene would take ${bytes} bytes, which is too many to reopen.`);
  // A value takes two bytes at least, so only a long text can hold too many of them to reopen.
  if (bytes > 2 * LIMITS.values) checkSyntax(text);
  return text;
}

export async function writeSceneFile(path: string, scene: Scene): Promise<SceneFileState> {
  const text = sceneText(withRelativeModels(scene, path));
  await writeAtomically(path, text);
  return { path, digest: digestOf(text) };
}

/** The file as saving this scene would leave it, even if it is too large to save. */
export const stateIfSaved = (path: string, scene: Scene): SceneFileState => ({
  path,
  digest: digestOf(writeScene(withRelativeModels(scene, path))),
});

/** Compares content, since a checkout or a sync touches files without changing them. */
export async function compareWithDisk({ path, digest }: SceneFileState): Promise<DiskState> {
  const found = await readBytes(path, LIMITS.fileBytes).then(digestOf, () => undefined);
  if (found === digest) return 'same';
  return existsSync(path) ? 'changed' : 'gone';
}
