// The difference between two scenes, record by record. Applying it keeps the untouched records' identity, which is
// what lets a scene in another process recompile only what changed.
import { listChanges } from './list-changes';
import { SCENE_LISTS, type Scene, type SceneList, type Settings, type Terrain, type TerrainTile } from './types';

/** A stretch of the old list, as for `slice`. */
type Kept = [start: number, end: number];

/** Each list that changed, in its new order: new records, and stretches of unchanged ones. */
export type ScenePatch = { settings?: Settings; terrain?: TerrainPatch } & {
  [List in SceneList]?: (Scene[List][number] | Kept)[];
};

/** Null for none. */
export type TerrainPatch = (Omit<Terrain, 'tiles'> & { tiles: (TerrainTile | Kept)[] }) | null;

/** A record is looked for this far past the last one kept, before the whole list is indexed. */
const NEAR = 16;

/** The terrain matters to traffic only as cover for ambient vehicles, and is otherwise left out of a scene's patches. */
const coverOf = (scene: Scene | undefined): Terrain | undefined =>
  scene?.settings.ambientRadius === undefined ? undefined : scene.terrain;

export function diffScenes(before: Scene | undefined, after: Scene): ScenePatch {
  const patch: ScenePatch = before?.settings === after.settings ? {} : { settings: after.settings };
  if (coverOf(before) !== coverOf(after)) patch.terrain = diffTerrains(coverOf(before), coverOf(after));
  for (const list of SCENE_LISTS) {
    if (before?.[list] === after[list]) continue;
    Object.assign(patch, { [list]: before ? diffLists<object>(before[list], after[list]) : after[list] });
  }
  return patch;
}

export const diffTerrains = (before: Terrain | undefined, after: Terrain | undefined): TerrainPatch =>
  after ? { ...after, tiles: diffLists(before?.tiles ?? [], after.tiles) } : null;

function diffLists<Item extends object>(before: Item[], after: Item[]): (Item | Kept)[] {
  const come = new Set(listChanges(before, after).come);
  const entries: (Item | Kept)[] = [];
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
  if (patch.terrain !== undefined) next.terrain = applyTerrainPatch(coverOf(scene), patch.terrain);
  for (const list of SCENE_LISTS) {
    if (patch[list]) Object.assign(next, { [list]: patchedList<object>(scene[list], patch[list]) });
  }
  return next;
}

export const applyTerrainPatch = (terrain: Terrain | undefined, patch: TerrainPatch): Terrain | undefined =>
  patch ? { ...patch, tiles: patchedList(terrain?.tiles ?? [], patch.tiles) } : undefined;

function patchedList<Item extends object>(before: Item[], entries: (Item | Kept)[]): Item[] {
  const records: Item[] = [];
  for (const entry of entries) {
    if (Array.isArray(entry)) for (let place = entry[0]; place < entry[1]; place++) records.push(before[place]);
    else records.push(entry);
  }
  return records;
}
