// Edits that apply to objects of any kind.
import { produce } from 'immer';
import { isBuiltInRoad } from '../scene/built-in-roads';
import { isBuiltInVehicle } from '../scene/built-in-vehicles';
import { withContents } from '../scene/folders';
import { LIMITS } from '../scene/limits';
import { findById } from '../scene/lookup';
import { FOLDER_FLAGS } from '../scene/schema-parts';
import { DIRECTION_LISTS, type ObjectRef, type Scene, type SceneList } from '../scene/types';
import { detachFrom } from './paths';
import { PROP_LISTS } from './props';
import { withoutDanglers } from './references';
import { deleteRoadTypes } from './road-types';
import { replaced } from './roads/lines';
import { pruneOverrides } from './roads/overrides';
import { deleteNodes, deleteRoads } from './roads/remove';
import { deleteTransit, replaceLineVehicles } from './transit-remove';
import { deleteWaypoints } from './waypoints';

export const NAME_LENGTH = LIMITS.nameLength;
/** The lists whose records stand in the world, and so can be hidden and locked. The Hierarchy shows them in this order. */
export const PLACED_LISTS = [
  'folders',
  'roads',
  'nodes',
  'paths',
  'spawners',
  'crossings',
  'lines',
  'stops',
  'cues',
  ...PROP_LISTS,
  'buildings',
  'backdrops',
] as const;
export type PlacedList = (typeof PLACED_LISTS)[number];
export const FLAGS = FOLDER_FLAGS;
export type Flag = (typeof FLAGS)[number];
export type RecordOf<List extends SceneList> = Scene[List][number];

export const isPlaced = (ref: ObjectRef): ref is ObjectRef & { kind: PlacedList } =>
  (PLACED_LISTS as readonly string[]).includes(ref.kind);

export const canDelete = ({ kind, id }: ObjectRef): boolean =>
  !(kind === 'vehicleTypes' && isBuiltInVehicle(id)) && !(kind === 'roadTypes' && isBuiltInRoad(id));

export const idsOf = (refs: readonly ObjectRef[], kind: ObjectRef['kind']): Set<string> =>
  new Set(refs.filter((ref) => ref.kind === kind).map(({ id }) => id));

export const recordAt = <List extends SceneList>(scene: Scene, kind: List, id: string): RecordOf<List> | undefined =>
  findById<RecordOf<List>>(scene[kind], id);

/** Applies an immer recipe to some of one list's records. */
export function updateRecords<List extends SceneList>(
  scene: Scene,
  list: List,
  ids: Iterable<string>,
  recipe: (draft: RecordOf<List>) => unknown,
): Scene {
  const before: RecordOf<List>[] = scene[list];
  const changed = [...new Set(ids)].flatMap((id) => {
    const record = findById(before, id);
    return record ? [produce(record, (draft: RecordOf<List>) => void recipe(draft))] : [];
  });
  const after = replaced(before, changed);
  return after === before ? scene : { ...scene, [list]: after };
}

/** Sets a property, or removes it, so that an edited record equals one that was read from a file. */
export function assign<Item, Key extends keyof Item>(item: Item, key: Key, value: Item[Key] | undefined): void {
  if (value === undefined) delete item[key];
  else item[key] = value;
}

/** A blank name changes nothing. */
export function renameObject(scene: Scene, { kind, id }: ObjectRef, name: string): Scene {
  const trimmed = name.trim().slice(0, NAME_LENGTH);
  if (kind === 'waypoints' || !trimmed) return scene;
  return updateRecords(scene, kind, [id], (record) => (record.name = trimmed));
}

export function setFlag(start: Scene, refs: readonly ObjectRef[], flag: Flag, on: boolean): Scene {
  return PLACED_LISTS.reduce(
    (scene, list) =>
      updateRecords(scene, list, idsOf(refs, list), (record) => {
        assign(record, flag, on || undefined);
        const inherited = record.fromFolder?.filter((other) => other !== flag);
        assign(record, 'fromFolder', inherited?.length ? inherited : undefined);
      }),
    start,
  );
}

/**
 * A folder takes its contents. A path takes its spawners with it, and the paths that forked from it or joined it keep their shape.
 * A vehicle type leaves every mix, and a road type's roads take a built-in one. Built-in types stay.
 */
export function deleteObjects(start: Scene, refs: readonly ObjectRef[]): Scene {
  const doomed = withContents(start, refs).filter(canDelete);
  const [paths, types] = [idsOf(doomed, 'paths'), idsOf(doomed, 'vehicleTypes')];
  const hosts = start.paths.flatMap(({ id, waypoints }) => (paths.has(id) ? waypoints.map((point) => point.id) : []));
  let scene = detachFrom(start, hosts);
  for (const list of [
    'vehicleTypes',
    'backdrops',
    'buildings',
    'paths',
    'crossings',
    'spawners',
    ...DIRECTION_LISTS,
  ] as const) {
    const ids = idsOf(doomed, list);
    scene = withoutRecords(scene, list, ({ id }) => ids.has(id));
  }
  scene = withoutRecords(scene, 'spawners', ({ on }) => paths.has(on));
  const mixers = scene.spawners.filter(({ vehicles }) => vehicles.some(({ type }) => types.has(type)));
  scene = updateRecords(
    scene,
    'spawners',
    mixers.map(({ id }) => id),
    (spawner) => {
      const rest = spawner.vehicles.filter(({ type }) => !types.has(type));
      spawner.vehicles = rest.some(({ weight }) => weight > 0) ? rest : [];
    },
  );
  scene = deleteTransit(scene, idsOf(doomed, 'lines'), idsOf(doomed, 'stops'));
  scene = replaceLineVehicles(
    scene,
    start.vehicleTypes.filter(({ id }) => types.has(id)),
  );
  scene = deleteWaypoints(scene, idsOf(doomed, 'waypoints'));
  scene = deleteNodes(deleteRoads(scene, idsOf(doomed, 'roads')), idsOf(doomed, 'nodes'));
  return withoutDanglers(pruneOverrides(deleteRoadTypes(scene, idsOf(doomed, 'roadTypes'))));
}

function withoutRecords<List extends SceneList>(
  scene: Scene,
  list: List,
  goes: (record: RecordOf<List>) => boolean,
): Scene {
  const records: RecordOf<List>[] = scene[list];
  return records.some(goes) ? { ...scene, [list]: records.filter((record) => !goes(record)) } : scene;
}
