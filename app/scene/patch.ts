// The difference between two scenes, record by record. Applying it keeps the untouched records' identity, which is
// what lets a scene in another process recompile only what changed.
import { listChanges } from './list-changes';
import { SCENE_LISTS, type Scene, type SceneList, type Settings } from './types';

/** A stretch of the old list, as for `slice`. */
type Kept = [start: number, end: number];

/** Each list that changed, in its new order: new records, and stretches of unchanged ones. */
export type ScenePatch = { settings?: Settings } & { [List in SceneList]?: (Scene[List][number] | Kept)[] };

/** A record is looked for this far past the last one kept, before the whole list is indexed. */
const NEAR = 16;

export function diffScenes(before: Scene | undefined, after: Scene): ScenePatch {
  const patch: ScenePatch = before?.settings === after.settings ? {} : { settings: after.settings };
  for (const list of SCENE_LISTS) {
    if (before?.[list] === after[list]) continue;
    Object.assign(patch, { [list]: before ? diffLists(before[list], after[list]) : after[list] });
  }
  return patch;
}

function diffLists(before: object[], after: object[]): (object | Kept)[] {
  const come = new Set(listChanges(before, after).come);
  const entries: (object | Kept)[] = [];
  let oldPlaces: Map<object, number> | undefined;
  let kept: Kept = [0, 0];
  for (const record of after) {
    if (before[kept[1]] === record && entries.at(-1) === kept) kept[1]++;
    else if (come.has(record)) entries.push(record);
    else {
      const near = before.slice(kept[1], kept[1] + NEAR).indexOf(record);
      const start =
        near >= 0 ? kept[1] + near : (oldPlaces ??= new Map(before.map((old, place) => [old, place]))).get(record)!;
      entries.push((kept = [start, start + 1]));
    }
  }
  return entries;
}

export function applyPatch(scene: Scene, patch: ScenePatch): Scene {
  const next = { ...scene, settings: patch.settings ?? scene.settings };
  for (const list of SCENE_LISTS) {
    if (!patch[list]) continue;
    const records: object[] = [];
    for (const entry of patch[list]) {
      if (Array.isArray(entry)) for (let place = entry[0]; place < entry[1]; place++) records.push(scene[list][place]);
      else records.push(entry);
    }
    Object.assign(next, { [list]: records });
  }
  return next;
}
