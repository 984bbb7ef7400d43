// Moves, turns and scales any mix of objects. A spawner has no place of its own: it goes where its path's start,
// or its node, goes. A road goes with its two nodes.
import { contentsOf, withContents, type Filed } from '../scene/folders';
import { LIMITS } from '../scene/limits';
import { findById, findWaypoint } from '../scene/lookup';
import type { Building, ObjectRef, Point, Scene, Waypoint } from '../scene/types';
import { groundHeight } from '../terrain/height';
import { changedProps, pointsOfProp } from './props';
import { ENDS, nodeAt } from './roads/lines';
import { movedOverGround, placeNodes } from './roads/move';
import { clampedTo, storable, tidy } from './storable';
import { wrapDegrees } from '../maths/angles';
import { distanceBetween, minus, origin, plus, turned } from '../maths/vectors';

interface Transform {
  pivot: Point;
  /** What happens to an offset from the pivot. */
  linear: (offset: Point) => Point;
  shift?: Point;
  turn?: number;
  /** For things that have one size. */
  growth?: number;
  /** Whether `linear` changes shapes. */
  stretches?: boolean;
}

export function translateObjects(scene: Scene, refs: readonly ObjectRef[], delta: Point): Scene {
  return transform(scene, refs, { pivot: origin(), linear: (offset) => offset, shift: delta });
}

export function rotateObjects(scene: Scene, refs: readonly ObjectRef[], pivot: Point, degrees: number): Scene {
  return transform(scene, refs, { pivot, linear: (offset) => turned(offset, degrees), turn: degrees });
}

/** Crossings and backdrops have one size, which follows the X factor. */
export function scaleObjects(scene: Scene, refs: readonly ObjectRef[], pivot: Point, factors: Point): Scene {
  const linear = ({ x, y, z }: Point) => ({ x: x * factors.x, y: y * factors.y, z: z * factors.z });
  return transform(scene, refs, { pivot, linear, growth: factors.x, stretches: true });
}

/** What is hidden goes along, or it would be out of place when shown. */
export const goesWithFolder = ({ locked }: Filed): boolean => !locked;

/** The positions that a transform of this object would change. */
export function positionsOf(scene: Scene, { kind, id }: ObjectRef): Point[] {
  if (kind === 'paths') return findById(scene.paths, id)?.waypoints ?? [];
  if (kind === 'roads') {
    const road = findById(scene.roads, id);
    return road ? ENDS.map((end) => nodeAt(scene, road[end]).position) : [];
  }
  if (kind === 'lines')
    return findById(scene.lines, id)?.stops.map((stop) => findById(scene.stops, stop)!.position) ?? [];
  if (kind === 'spawners' || kind === 'vehicleTypes' || kind === 'roadTypes') return [];
  if (kind === 'folders')
    return contentsOf(scene, id).flatMap((member) =>
      member.kind !== 'folders' && goesWithFolder(member.record) ? positionsOf(scene, member) : [],
    );
  if (kind === 'cues' || kind === 'variants') return [];
  if (kind === 'heroes') return scene.heroes.flatMap((hero) => (hero.id === id ? pointsOfProp(hero) : []));
  const position =
    kind === 'waypoints'
      ? findWaypoint(scene, id)?.waypoint
      : findById<{ id: string; position: Point }>(scene[kind], id)?.position;
  return position ? [position] : [];
}

function stretched(building: Building, linear: Transform['linear']): Building {
  const { outline, heading, height } = building;
  const store = (metres: number) => clampedTo(tidy(metres), LIMITS.buildingReach);
  return {
    ...building,
    outline: outline.map(([x, z]) => {
      const corner = turned(linear(turned({ x, y: 0, z }, heading)), -heading);
      return [store(corner.x), store(corner.z)];
    }),
    height: clampedTo(tidy(linear({ x: 0, y: height, z: 0 }).y), LIMITS.buildingHeight),
  };
}

function transform(scene: Scene, refs: readonly ObjectRef[], change: Transform): Scene {
  const { pivot, linear, shift = origin(), turn = 0, growth = 1, stretches } = change;
  const chosen = new Set(
    withContents(scene, refs, goesWithFolder)
      .filter(({ kind }) => kind !== 'vehicleTypes' && kind !== 'roadTypes')
      .map(({ id }) => id),
  );
  const place = (point: Point) => storable(plus(plus(pivot, shift), linear(minus(point, pivot))));
  const face = (heading: number) => (turn === 0 ? heading : tidy(wrapDegrees(heading + turn)));
  const pose = ({ position, heading }: { position: Point; heading: number }) => ({
    position: place(position),
    heading: face(heading),
  });
  const resize = (size: Point, heading: number): Point => {
    const side = (along: Point) =>
      clampedTo(tidy(distanceBetween(origin(), linear(turned(along, heading)))), LIMITS.volumeSide);
    return {
      x: side({ ...origin(), x: size.x }),
      y: side({ ...origin(), y: size.y }),
      z: side({ ...origin(), z: size.z }),
    };
  };
  const moveWaypoint = (waypoint: Waypoint): Waypoint => ({
    ...waypoint,
    ...place(waypoint),
    ...(waypoint.handle && { handle: storable(linear(waypoint.handle)) }),
  });
  const grown = (size: number) => (growth === 1 ? size : Number((size * growth).toPrecision(4)));
  const changeChosen = <Item extends { id: string }>(list: Item[], changed: (item: Item) => Item): Item[] =>
    list.some(({ id }) => chosen.has(id)) ? list.map((item) => (chosen.has(item.id) ? changed(item) : item)) : list;

  const paths = scene.paths.map((path) => {
    const waypoints = chosen.has(path.id)
      ? path.waypoints.map(moveWaypoint)
      : changeChosen(path.waypoints, moveWaypoint);
    return waypoints === path.waypoints ? path : { ...path, waypoints };
  });
  const roadEnds = new Set(scene.roads.flatMap(({ id, from, to }) => (chosen.has(id) ? [from, to] : [])));
  for (const line of scene.lines) if (chosen.has(line.id)) for (const stop of line.stops) chosen.add(stop);
  const nodes = scene.nodes
    .filter(({ id, locked }) => chosen.has(id) || (roadEnds.has(id) && !locked))
    .map((node) => movedOverGround(scene, node, place(node.position)));
  return {
    ...placeNodes(scene, nodes, linear),
    paths: paths.every((path, index) => path === scene.paths[index]) ? scene.paths : paths,
    crossings: changeChosen(scene.crossings, (crossing) => ({
      ...crossing,
      ...pose(crossing),
      size: clampedTo(grown(crossing.size), LIMITS.crossingSize),
    })),
    buildings: changeChosen(scene.buildings, (building) => {
      const { position, heading } = pose(building);
      const rise =
        groundHeight(scene, position.x, position.z) - groundHeight(scene, building.position.x, building.position.z);
      const moved = { ...building, heading, position: storable({ ...position, y: position.y + rise }) };
      return stretches ? stretched(moved, linear) : moved;
    }),
    ...changedProps(scene, {
      place,
      face,
      resize: stretches ? resize : undefined,
      isChosen: ({ id }) => chosen.has(id),
    }),
    stops: changeChosen(scene.stops, (stop) => ({ ...stop, position: place(stop.position) })),
    backdrops: changeChosen(scene.backdrops, (backdrop) => ({
      ...backdrop,
      ...pose(backdrop),
      scale: clampedTo(grown(backdrop.scale), LIMITS.modelScale),
    })),
  };
}
