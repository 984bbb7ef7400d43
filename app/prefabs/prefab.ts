// A prefab is a small scene that stands round the origin on flat ground, so its file is a scene file.
import { copyObjects } from '../edits/clipboard';
import { RAISED, type Surface } from '../edits/drape';
import { idsOf, PLACED_LISTS } from '../edits/objects';
import { changedProps } from '../edits/props';
import { withArms } from '../edits/roads/arms';
import { chordOf, directionOf, ENDS, level, nodeAt, withDirections } from '../edits/roads/lines';
import { placeNodes } from '../edits/roads/move';
import { GROUNDED } from '../edits/roads/relay';
import { deleteNodes } from '../edits/roads/remove';
import { storable } from '../edits/storable';
import { positionsOf, translateObjects } from '../edits/transform';
import { between, boundsOf, scaled } from '../maths/vectors';
import { layoutScene } from '../network/layout';
import { armIdsOf } from '../scene/lookup';
import type { ObjectRef, Point, RoadNode, Scene } from '../scene/types';
import { groundHeight } from '../terrain/height';

export const PREFAB_LIMITS = { fileBytes: 2 * 1024 * 1024, nameLength: 60 } as const;

export const placedIn = (scene: Scene): ObjectRef[] =>
  PLACED_LISTS.flatMap((kind) => scene[kind].map(({ id }) => ({ kind, id })));

export const terrainOf =
  (scene: Pick<Scene, 'terrain'>): Surface =>
  ({ x, z }) => ({ x, y: groundHeight(scene, x, z), z });

/** What a copy would take, and the crossings on its paths. `surface` is what the selection stands on. */
export function prefabOf(source: Scene, refs: readonly ObjectRef[], surface = terrainOf(source)): Scene {
  // A prefab has no variants, so it takes the values on show.
  const shown = { ...source, variants: [] };
  const { scene: copy } = copyObjects(shown, [...refs, ...crossingsOn(source, idsOf(refs, 'paths'))]);
  const homes = new Set(copy.spawners.map(({ on }) => on));
  const strays = copy.nodes.filter(({ id }) => armIdsOf(copy, id).length === 0 && !homes.has(id));
  const isStump = ({ id }: RoadNode) => armIdsOf(copy, id).length < Math.min(2, armIdsOf(source, id).length);
  const { drivingSide, credit } = source.settings;
  const scene = deleteNodes(
    {
      ...copy,
      settings: { ...copy.settings, drivingSide, ...(credit && { credit }) },
      nodes: copy.nodes.map((node) => (isStump(node) ? plainEnd(node) : node)),
    },
    strays.map(({ id }) => id),
  );
  // What stands on a level that comes along must stay on it.
  return asPrefab(scene, scene.backdrops.length > 0 ? terrainOf(source) : surface);
}

/** Any scene can be stamped, once it is off its terrain and round the origin. Throws if there is nothing in it. */
export function asPrefab({ terrain, ...contents }: Scene, surface = terrainOf({ terrain })): Scene {
  // One edge of a map would draw all of a scene's ambient traffic to it.
  const scene: Scene = { ...contents, nodes: contents.nodes.map(({ isEdge: _isEdge, ...node }) => node) };
  for (const list of PLACED_LISTS) {
    Object.assign(scene, { [list]: scene[list].map(({ hidden: _hidden, locked: _locked, ...record }) => record) });
  }
  const refs = placedIn(scene);
  const points = refs.flatMap((ref) => positionsOf(scene, ref));
  if (points.length === 0) throw new Error('there is nothing in it that stands in a scene');
  return translateObjects(flattened(scene, surface), refs, scaled(level(handleOf(scene, points)), -1));
}

/** Gives everything that has a place a new height. */
export function withHeights(scene: Scene, heightOf: (point: Point, node?: RoadNode) => number): Scene {
  const moved = <Item extends { position: Point }>(record: Item, node?: RoadNode): Item => ({
    ...record,
    position: storable({ ...record.position, y: heightOf(record.position, node) }),
  });
  return {
    ...placeNodes(
      scene,
      scene.nodes.map((node) => moved(node, node)),
    ),
    paths: scene.paths.map((path) => ({
      ...path,
      waypoints: path.waypoints.map((point) => ({ ...point, ...storable({ ...point, y: heightOf(point) }) })),
    })),
    crossings: scene.crossings.map((crossing) => moved(crossing)),
    buildings: scene.buildings.map((building) => moved(building)),
    ...changedProps(scene, { place: (point) => storable({ ...point, y: heightOf(point) }) }),
    stops: scene.stops.map((stop) => moved(stop)),
    backdrops: scene.backdrops.map((backdrop) => moved(backdrop)),
  };
}

/** Each height becomes the height above the surface, and what followed a slope lies level. */
function flattened(start: Scene, surface: Surface): Scene {
  const scene = withHeights(start, (point, node) => {
    const elevation = node?.elevation ?? 0;
    const ground = surface({ ...point, y: point.y - elevation }).y;
    const isOnGround = ground !== 0 && Math.abs(point.y - elevation - ground) <= (node ? GROUNDED : RAISED);
    return isOnGround ? elevation : point.y - ground;
  });
  return {
    ...scene,
    roads: scene.roads.map((road) => {
      if (ENDS.some((end) => nodeAt(scene, road[end]).position.y !== 0)) return road;
      const [first, last] = ENDS.map((end) => level(directionOf(scene, road, end)));
      return withDirections(road, chordOf(scene, road), first, last);
    }),
    paths: scene.paths.map((path) => ({
      ...path,
      waypoints: path.waypoints.map((point) =>
        point.handle && point.y === 0 ? { ...point, handle: level(point.handle) } : point,
      ),
    })),
  };
}

/** What the cursor holds it by: its only junction or crossing, or else its middle. */
function handleOf(scene: Scene, points: Point[]): Point {
  const centres = [...scene.crossings, ...scene.nodes.filter(({ id }) => armIdsOf(scene, id).length > 2)];
  const { min, max } = boundsOf(points);
  return centres.length === 1 ? centres[0].position : between(min, max, 0.5);
}

function crossingsOn(scene: Scene, pathIds: Set<string>): ObjectRef[] {
  if (pathIds.size === 0 || scene.crossings.length === 0) return [];
  const { lanes, stopLines } = layoutScene(scene);
  return stopLines.flatMap(({ lane, crossingId }) =>
    pathIds.has(lanes[lane].pathId ?? '') ? { kind: 'crossings', id: crossingId } : [],
  );
}

/** Of a junction that was left behind, nothing may pass to the road that this end later joins. */
function plainEnd(node: RoadNode): RoadNode {
  const { name: _name, crosswalks: _crosswalks, signal: _signal, ...plain } = withArms(node, () => undefined);
  return { ...plain, control: 'auto' };
}
