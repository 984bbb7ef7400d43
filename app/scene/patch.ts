// The difference between two scenes, record by record. Applying it keeps the untouched records' identity, which is
// what lets a scene in another process recompile only what changed.
import { SCENE_LISTS, type Scene, type SceneList, type Settings } from './types';

/** Each list that changed, in its new order: a record, or the index of an unchanged one in the old list. */
export type ScenePatch = { settings?: Settings } & { [List in SceneList]?: (Scene[List][number] | number)[] };

export function diffScenes(before: Scene | undefined, after: Scene): ScenePatch {
  const patch: ScenePatch = before?.settings === after.settings ? {} : { settings: after.settings };
  for (const list of SCENE_LISTS) {
    if (before?.[list] === after[list]) continue;
    const oldIndex = new Map<object, number>(before?.[list].map((record, index) => [record, index]));
    Object.assign(patch, { [list]: after[list].map((record) => oldIndex.get(record) ?? record) });
  }
  return patch;
}

export function applyPatch(scene: Scene, patch: ScenePatch): Scene {
  const next = { ...scene, settings: patch.settings ?? scene.settings };
  for (const list of SCENE_LISTS) {
    const records = patch[list]?.map((entry) => (typeof entry === 'number' ? scene[list][entry] : entry));
    if (records) Object.assign(next, { [list]: records });
  }
  return next;
}
