// Reading and setting the values that overrides name.
import isEqual from 'fast-deep-equal';
import { addTo } from '../maths/lists';
import { sameItems } from '../scene/list-changes';
import { findById, findWaypoint } from '../scene/lookup';
import type { Override, Path, Scene, SceneList } from '../scene/types';

/** One value of one object, or of the settings. */
export type Slot = Omit<Override, 'value'>;
export type Owner = Omit<Slot, 'key'>;
export type Values = Record<string, unknown>;

const ownerKey = ({ kind, id }: Owner): string => (id === undefined ? kind : `${kind}/${id}`);
export const slotKey = (slot: Slot): string => `${slot.key} ${ownerKey(slot)}`;

export function groupedByOwner(overrides: readonly Override[]): Map<string, Override[]> {
  const groups = new Map<string, Override[]>();
  for (const override of overrides) addTo(groups, ownerKey(override), override);
  return groups;
}

export function ownerIn(scene: Scene, { kind, id = '' }: Owner): Values | undefined {
  if (kind === 'settings') return scene.settings;
  return kind === 'waypoints' ? findWaypoint(scene, id)?.waypoint : findById<{ id: string }>(scene[kind], id);
}

export const valueIn = (scene: Scene, slot: Slot): unknown =>
  slot.key.split('.').reduce<unknown>((part, key) => (part as Values | undefined)?.[key], ownerIn(scene, slot));

export const overrideOf = ({ kind, id, key }: Slot, value: unknown): Override => ({
  kind,
  ...(id !== undefined && { id }),
  key,
  ...(value !== undefined && { value }),
});

export const readFrom = (scene: Scene, slots: readonly Slot[]): Override[] =>
  slots.map((slot) => overrideOf(slot, valueIn(scene, slot)));

export function withValue<Item extends object>(record: Item, key: string, value: unknown): Item {
  const [first, inner] = key.split('.');
  const old = (record as Values)[first];
  const next = inner ? withValue(old as object, inner, value) : value;
  if (isEqual(old, next)) return record;
  const copy: Values = { ...record, [first]: next };
  if (next === undefined) delete copy[first];
  return copy as Item;
}

/**
 * Always a new scene. Records and lists that come out equal to those of `like` are those of `like`, so that whatever
 * was derived from them is kept.
 */
export function withOverrides(scene: Scene, overrides: readonly Override[], like = scene): Scene {
  const byOwner = groupedByOwner(overrides);
  const kinds = new Set(overrides.map(({ kind }) => kind));
  const set = <Item extends object>(record: Item, owner: Owner): Item => {
    const own = byOwner.get(ownerKey(owner));
    if (!own) return record;
    const result = own.reduce((next, { key, value }) => withValue(next, key, value), record);
    const earlier = ownerIn(like, owner);
    return isEqual(earlier, result) ? (earlier as Item) : result;
  };
  const setWaypoints = (path: Path): Path => {
    const waypoints = path.waypoints.map((waypoint) => set(waypoint, { kind: 'waypoints', id: waypoint.id }));
    if (sameItems(waypoints, path.waypoints)) return path;
    const [result, earlier] = [{ ...path, waypoints }, findById(like.paths, path.id)];
    return isEqual(earlier, result) ? earlier! : result;
  };
  const next = { ...scene, settings: set(scene.settings, { kind: 'settings' }) };
  const replace = (list: SceneList, records: object[]) => {
    const same = [like[list], scene[list]].find((other) => sameItems<object>(other, records));
    Object.assign(next, { [list]: same ?? records });
  };
  for (const kind of kinds) {
    if (kind === 'settings' || kind === 'waypoints') continue;
    const ids = new Set(overrides.filter((override) => override.kind === kind).map(({ id }) => id));
    const records: { id: string }[] = next[kind];
    replace(
      kind,
      records.map((record) => (ids.has(record.id) ? set(record, { kind, id: record.id }) : record)),
    );
  }
  if (kinds.has('waypoints')) replace('paths', next.paths.map(setWaypoints));
  return next;
}
