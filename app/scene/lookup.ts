import type { ObjectRef, Path, Scene, Waypoint } from './types';

export interface WaypointPlace {
  path: Path;
  index: number;
  waypoint: Waypoint;
}

const recordIndexes = new WeakMap<object, Map<string, unknown>>();
const waypointIndexes = new WeakMap<Path[], Map<string, WaypointPlace>>();

/** Looks a record up in one of a finished scene's lists. Not for drafts: the index lives as long as the list. */
export function findById<Item extends { id: string }>(list: readonly Item[], id: string): Item | undefined {
  let index = recordIndexes.get(list);
  if (!index) recordIndexes.set(list, (index = new Map(list.map((record) => [record.id, record]))));
  return index.get(id) as Item | undefined;
}

export function findWaypoint({ paths }: Pick<Scene, 'paths'>, id: string): WaypointPlace | undefined {
  let places = waypointIndexes.get(paths);
  if (!places) {
    const all = paths.flatMap((path) => path.waypoints.map((waypoint, index) => ({ path, index, waypoint })));
    waypointIndexes.set(paths, (places = new Map(all.map((place) => [place.waypoint.id, place]))));
  }
  return places.get(id);
}

export function exists(scene: Scene, { kind, id }: ObjectRef): boolean {
  return (kind === 'waypoints' ? findWaypoint(scene, id) : findById<{ id: string }>(scene[kind], id)) !== undefined;
}

export const refKey = ({ kind, id }: ObjectRef): string => `${kind}/${id}`;

export const displayName = (record: { id: string; name?: string }): string => record.name || record.id;
