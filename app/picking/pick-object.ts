import type { Square } from '../edits/crossings';
import { minus, plus, turned } from '../maths/vectors';
import { controlPoints } from '../network/legs';
import { findById } from '../scene/lookup';
import type { Crossing, ObjectRef, Point, Scene, Spawner } from '../scene/types';
import { atHeight, isSlicedOff, lowest, pixelsFrom, type Aim } from './lens';
import { pickBuilding } from './pick-building';
import { isPickable, PICK_PIXELS, pickPath } from './pick-path';
import { propsUnder } from './pick-prop';
import { pickNode, pickRoad } from './pick-road';
import { pickStop } from './pick-stop';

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
    ...pickableRefs('lines', lines),
    ...ref('nodes', node),
    ...ref('crossings', pickCrossing(scene, aim)),
    ...ref('paths', pickPath(scene, aim, isPickable)?.path),
    ...ref('roads', node ? undefined : pickRoad(scene, aim, isPickable)?.road),
  ];
  // A building is in front of any road that shows under the same pixel, but a node or a stop stays in reach.
  const building = ref('buildings', pickBuilding(scene, aim, isPickable));
  return node || stop ? [...traffic, ...building] : [...building, ...traffic];
}

export const pickableRefs = (
  kind: ObjectRef['kind'],
  records: { id: string; hidden?: boolean; locked?: boolean }[],
): ObjectRef[] => records.filter(isPickable).map(({ id }) => ({ kind, id }));
