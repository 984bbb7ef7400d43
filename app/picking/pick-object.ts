import type { Square } from '../edits/crossings';
import { minus, plus, turned } from '../maths/vectors';
import { controlPoints } from '../network/legs';
import { findById } from '../scene/lookup';
import type { Crossing, ObjectRef, Point, Scene, Spawner } from '../scene/types';
import { atHeight, isSlicedOff, lowest, pixelsFrom, projectLine, type Aim, type Lens, type Pixel } from './lens';
import { pathIndex } from './path-index';
import { buildingsInView, pickBuilding } from './pick-building';
import { isPickable, PICK_PIXELS, pickPath } from './pick-path';
import { propsUnder, propsWhere } from './pick-prop';
import { pickNode, pickRoad, roadIndex } from './pick-road';
import { pickStop } from './pick-stop';
import { segmentsInView, type Piece, type SegmentIndex } from './segment-index';

/** The radius of a spawner's marker, in metres. */
export const SPAWNER_RADIUS = 3;

export function spawnerPosition(scene: Scene, { on }: Pick<Spawner, 'on'>): Point | undefined {
  const path = findById(scene.paths, on);
  return path ? controlPoints(scene, path).at(0) : findById(scene.nodes, on)?.position;
}

export function cornersOf({ position, heading, size }: Square): Point[] {
  return [0, 90, 180, 270].map((turn) => plus(position, turned({ x: size / 2, y: 0, z: size / 2 }, heading + turn)));
}

export function squareHolds({ position, heading, size }: Square, point: Point): boolean {
  const { x, z } = turned(minus(point, position), -heading);
  return Math.max(Math.abs(x), Math.abs(z)) <= size / 2;
}

/** Several may share a path's start. */
function spawnersUnder(scene: Scene, aim: Aim): Spawner[] {
  return scene.spawners.filter(isPickable).filter((spawner) => {
    const position = spawnerPosition(scene, spawner);
    if (!position) return false;
    const radius = Math.max(PICK_PIXELS, SPAWNER_RADIUS / aim.lens.metresPerPixel(position));
    // Its pad, and the gate above.
    return [0, SPAWNER_RADIUS].some((up) => pixelsFrom(aim, { ...position, y: position.y + up }) <= radius);
  });
}

function pickCrossing(scene: Scene, aim: Aim): Crossing | undefined {
  const isUnder = (crossing: Crossing) => {
    const point = atHeight(aim.ray, crossing.position.y);
    return (point && squareHolds(crossing, point)) || pixelsFrom(aim, crossing.position) <= PICK_PIXELS;
  };
  return lowest(
    scene.crossings.filter(
      (crossing) => isPickable(crossing) && !isSlicedOff(aim.lens, crossing.position) && isUnder(crossing),
    ),
    ({ size }) => size,
  );
}

/** What lies under the cursor, topmost first: props, spawners, a stop and its lines, a node, a crossing, a path and, away from its nodes, a road. */
export function objectsUnder(scene: Scene, aim: Aim): ObjectRef[] {
  const ref = (kind: ObjectRef['kind'], record: { id: string } | undefined) =>
    record ? [{ kind, id: record.id }] : [];
  const node = pickNode(scene, aim, isPickable);
  const stop = pickStop(scene, aim);
  const lines = stop ? scene.lines.filter(({ stops }) => stops.includes(stop.id)) : [];
  const traffic = [
    ...propsUnder(scene, aim),
    ...spawnersUnder(scene, aim).flatMap((spawner) => ref('spawners', spawner)),
    ...ref('stops', stop),
    ...refs('lines', lines),
    ...ref('nodes', node),
    ...ref('crossings', pickCrossing(scene, aim)),
    ...ref('paths', pickPath(scene, aim, isPickable)?.path),
    ...ref('roads', node ? undefined : pickRoad(scene, aim, isPickable)?.road),
  ];
  // A building is in front of any road that shows under the same pixel, but a node or a stop stays in reach.
  const building = ref('buildings', pickBuilding(scene, aim, isPickable));
  return node || stop ? [...traffic, ...building] : [...building, ...traffic];
}

export interface Box {
  from: Pixel;
  to: Pixel;
}

/** Whether any of a straight line lies in the box: what is left of it, once cut to each pair of sides. */
function boxTouches(box: Box, start: Pixel, end: Pixel): boolean {
  let [enter, leave] = [0, 1];
  for (const axis of ['x', 'y'] as const) {
    const shares = [box.from, box.to].map((side) => (side[axis] - start[axis]) / (end[axis] - start[axis] || 1e-9));
    enter = Math.max(enter, Math.min(...shares));
    leave = Math.min(leave, Math.max(...shares));
  }
  return enter <= leave;
}

export function boxHolds(box: Box, lens: Lens, point: Point | undefined): boolean {
  return (
    point !== undefined &&
    !isSlicedOff(lens, point) &&
    lens.depthOf(point) >= 0 &&
    boxTouches(box, lens.project(point), lens.project(point))
  );
}

const refs = (kind: ObjectRef['kind'], records: { id: string; hidden?: boolean; locked?: boolean }[]): ObjectRef[] =>
  records.filter(isPickable).map(({ id }) => ({ kind, id }));

/**
 * Buildings count only in a box that holds nothing else, or they would drown the roads. Backdrops are left out: every
 * box drawn on a level would touch it.
 */
export function objectsInBox(scene: Scene, lens: Lens, box: Box): ObjectRef[] {
  const traffic = trafficInBox(scene, lens, box);
  if (traffic.length > 0) return traffic;
  const near = buildingsInView(scene, lens, box.from, box.to);
  return refs(
    'buildings',
    near.filter(({ position }) => boxHolds(box, lens, position)),
  );
}

function trafficInBox(scene: Scene, lens: Lens, box: Box): ObjectRef[] {
  const touched = <Item extends Piece>(index: SegmentIndex<Item>) =>
    segmentsInView(index, lens, box.from, box.to).filter(
      ({ from, to }) =>
        !(isSlicedOff(lens, from) && isSlicedOff(lens, to)) &&
        projectLine(lens, [from, to]).some(([start, end]) => boxTouches(box, start, end)),
    );
  const pathIds = new Set(touched(pathIndex(scene)).map(({ pathId }) => pathId));
  const nodes = scene.nodes.filter(({ position }) => boxHolds(box, lens, position));
  const held = new Set(nodes.map(({ id }) => id));
  // A box round a junction means the junction, not the roads that lead out of the box.
  const roads = [...new Set(touched(roadIndex(scene)).map(({ road }) => road))].filter(
    ({ from, to }) => held.has(from) === held.has(to),
  );
  return [
    ...refs('roads', roads),
    ...propsWhere(scene, ({ position }) => boxHolds(box, lens, position)),
    ...refs('nodes', nodes),
    ...refs(
      'stops',
      scene.stops.filter(({ position }) => boxHolds(box, lens, position)),
    ),
    ...refs(
      'paths',
      scene.paths.filter(({ id }) => pathIds.has(id)),
    ),
    ...refs(
      'spawners',
      scene.spawners.filter((spawner) => boxHolds(box, lens, spawnerPosition(scene, spawner))),
    ),
    ...refs(
      'crossings',
      scene.crossings.filter(({ position }) => boxHolds(box, lens, position)),
    ),
  ];
}
