import { readFileSync, statSync } from 'node:fs';
import { LIMITS } from '../../app/scene/limits';
import { SCENE_FORMAT } from '../../app/scene/schema';

export const SCENE_SUFFIX = '.scene.json';

const SCENE_MARK = new RegExp(`"format"\\s*:\\s*"${SCENE_FORMAT}"`);

/** Whether a file has a scene's name or holds one, however broken. An export or a trace must never replace it. */
export function isSceneFile(path: string): boolean {
  if (path.toLowerCase().endsWith(SCENE_SUFFIX)) return true;
  const stats = statSync(path, { throwIfNoEntry: false });
  return !!stats?.isFile() && stats.size <= LIMITS.fileBytes && SCENE_MARK.test(readFileSync(path, 'latin1'));
}
