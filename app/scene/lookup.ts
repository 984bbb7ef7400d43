import { addTo } from '../maths/lists';
import { ListCache } from './list-cache';
import { listIndex } from './list-index';
import type { ObjectRef, Path, Road, Scene, Waypoint } from './types';

export interface WaypointPlace {
  path: Path;
  index: number;
  waypoint: Waypoint;
}

const placesById = listIndex<{ id: string }, Map<string, number>>(
  (list) => new Map(list.map(({ id }, place) => [id, place])),
  (a, b) => a.id === b.id,
);
const waypointIndexes = new ListCache<Map<string, WaypointPlace>>();

/** Looks a record up in one of a finished scene's lists. Not for drafts: the index lives as long as the list. */
export function findById<Item extends { id: string }>(list: readonly Item[], id: string): Item | undefined {
  const place = placeOf(list, id);
  return place === undefined ? undefined : list[place];
}

export const placeOf = (list: readonly { id: string }[], id: string): number | undefined => placesById(list).get(id);

export function findWaypoint({ paths }: Pick<Scene, 'paths'>, id: string): WaypointPlace | undefined {
  let places = waypointIndexes.get(paths);
  if (!places) {
    const all = paths.flatMap((path) => path.waypoints.map((waypoint, index) => ({ path, index, waypoint })));
    places = waypointIndexes.set(paths, new Map(all.map((place) => [place.waypoint.id, place])), all.length);
  }
  return places.get(id);
}

const roadsEndingAt = groupedByEnd<Road>(({ from, to }) => [from, to]);
const pathsEndingAt = groupedByEnd<Path>(({ fork, join }) => [fork?.from, join]);

/** The roads that end at a node. */
export function roadsAt({ roads }: Pick<Scene, 'roads'>, nodeId: string): Road[] {
  return roadsEndingAt(roads, nodeId);
}

/** The paths that fork from a node or a waypoint, or join it. */
export function pathsAt({ paths }: Pick<Scene, 'paths'>, hostId: string): Path[] {
  return pathsEndingAt(paths, hostId);
}

export const armIdsOf = (scene: Pick<Scene, 'roads' | 'paths'>, nodeId: string): string[] =>
  [...roadsAt(scene, nodeId), ...pathsAt(scene, nodeId).filter(({ footpath }) => !footpath)].map(({ id }) => id);

function groupedByEnd<Item>(endsOf: (item: Item) => (string | undefined)[]): (list: Item[], end: string) => Item[] {
  const placesByEnd = listIndex<Item, Map<string, number[]>>(
    (list) => {
      const groups = new Map<string, number[]>();
      list.forEach((item, place) => {
        const [first, last] = endsOf(item);
        for (const end of first === last ? [first] : [first, last]) {
          if (end !== undefined) addTo(groups, end, place);
        }
      });
      return groups;
    },
    (a, b) => endsOf(a).every((end, at) => end === endsOf(b)[at]),
  );
  return (list, end) =>
    placesByEnd(list)
      .get(end)
      ?.map((place) => list[place]) ?? [];
}

export function exists(scene: Scene, { kind, id }: ObjectRef): boolean {
  return (kind === 'waypoints' ? findWaypoint(scene, id) : findById<{ id: string }>(scene[kind], id)) !== undefined;
}

export const refKey = ({ kind, id }: ObjectRef): string => `${kind}/${id}`;

const STEMS = {
  road: 'Road ',
  track: 'Track ',
  node: 'Node ',
  building: 'Building ',
  stop: 'Stop ',
  station: 'Station ',
  line: 'Line ',
  home: 'Home ',
  work: 'Workplace ',
  shop: 'Shop ',
  leisure: 'Leisure ',
  hero: 'Hero ',
  volume: 'Volume ',
  closure: 'Closure ',
  cue: 'Cue ',
  player: 'Player ',
  bookmark: 'Bookmark ',
  folder: 'Folder ',
  variant: 'Variant ',
};

const NUMBERED = new RegExp(`^(${Object.keys(STEMS).join('|')})-(?=\\d+$)`);

/** Roads and nodes come and go with every split, so they store no name until given one: "road-7" reads "Road 7". */
export const displayName = ({ id, name }: { id: string; name?: string }): string =>
  name || id.replace(NUMBERED, (_, stem: keyof typeof STEMS) => STEMS[stem]);
