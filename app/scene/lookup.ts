import type { ObjectRef, Path, Road, Scene, Waypoint } from './types';

export interface WaypointPlace {
  path: Path;
  index: number;
  waypoint: Waypoint;
}

const recordIndexes = new WeakMap<object, Map<string, unknown>>();
const endIndexes = new WeakMap<object, Map<string, unknown[]>>();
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

/** The roads that end at a node. */
export function roadsAt({ roads }: Pick<Scene, 'roads'>, nodeId: string): Road[] {
  return groupedByEnd(roads, ({ from, to }) => [from, to]).get(nodeId) ?? [];
}

/** The paths that fork from a node or a waypoint, or join it. */
export function pathsAt({ paths }: Pick<Scene, 'paths'>, hostId: string): Path[] {
  return groupedByEnd(paths, ({ fork, join }) => [fork?.from, join]).get(hostId) ?? [];
}

export const armIdsOf = (scene: Pick<Scene, 'roads' | 'paths'>, nodeId: string): string[] =>
  [...roadsAt(scene, nodeId), ...pathsAt(scene, nodeId)].map(({ id }) => id);

function groupedByEnd<Item>(list: Item[], endsOf: (item: Item) => (string | undefined)[]): Map<string, Item[]> {
  if (!endIndexes.has(list)) {
    const groups = new Map<string, Item[]>();
    for (const item of list) {
      for (const end of new Set(endsOf(item))) {
        if (end !== undefined) (groups.get(end) ?? groups.set(end, []).get(end)!).push(item);
      }
    }
    endIndexes.set(list, groups);
  }
  return endIndexes.get(list) as Map<string, Item[]>;
}

export function exists(scene: Scene, { kind, id }: ObjectRef): boolean {
  return (kind === 'waypoints' ? findWaypoint(scene, id) : findById<{ id: string }>(scene[kind], id)) !== undefined;
}

export const refKey = ({ kind, id }: ObjectRef): string => `${kind}/${id}`;

const STEMS = { road: 'Road ', node: 'Node ', building: 'Building ' };

/** Roads and nodes come and go with every split, so they store no name until given one: "road-7" reads "Road 7". */
export const displayName = ({ id, name }: { id: string; name?: string }): string =>
  name || id.replace(/^(road|node|building)-(?=\d+$)/, (_, stem: keyof typeof STEMS) => STEMS[stem]);
