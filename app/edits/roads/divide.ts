// A segment can only be about an arc, so any other line is halved until segments follow it closely enough.
import { minus } from '../../maths/vectors';
import { bezierBetween } from '../../network/roads/centre-line';
import { isTrack } from '../../scene/trains';
import type { Point, Road, RoadNode, Scene } from '../../scene/types';
import { RAISED } from '../drape';
import { pointOnLeg } from '../waypoints-legs';
import { nearestOnLine } from '../waypoints-insert';
import { degreesApart, withDirections, type Course, type Station } from './lines';
import { standing } from './move';

/** How far a segment may stray from the line, in metres. */
const TOLERANCE = 0.25;
/** Closer joints would be more trouble than the little that they mend. */
const SHORTEST_PIECE = 14;
const WIDEST_TURN = 100;
const PROBES = [0.15, 0.3, 0.5, 0.7, 0.85];
const STEPS = Array.from({ length: 33 }, (_, step) => step / 32);

/** The distances of the joints from `from` to `to`, with the last but not the first. */
export function jointsAlong(course: Course, from: number, to: number, tolerance = TOLERANCE): number[] {
  const [first, middle, last] = [from, (from + to) / 2, to].map(course.at);
  const turn = degreesApart(first.direction, middle.direction) + degreesApart(middle.direction, last.direction);
  const bezier = bezierBetween(first.point, last.point, {
    startDirection: first.direction,
    endDirection: last.direction,
  });
  const line = STEPS.map((t) => pointOnLeg(bezier, t));
  const strays = () =>
    PROBES.some((share) => nearestOnLine(line, course.at(from + (to - from) * share).point).gap > tolerance);
  const isHalved =
    to - from >= 2 * SHORTEST_PIECE ? turn > WIDEST_TURN || strays() : turn > WIDEST_TURN && to - from > 8;
  return isHalved
    ? [...jointsAlong(course, from, (from + to) / 2, tolerance), ...jointsAlong(course, (from + to) / 2, to, tolerance)]
    : [to];
}

/** The foot of a ramp is on the ground, so that roads which branch from it follow the ground. */
export const settled = (elevation: number): number => (Math.abs(elevation) < RAISED ? 0 : elevation);

export interface Joint extends Station {
  elevation: number;
  /** Left out where a node is to be made. */
  nodeId?: string;
}

export const newNode = (id: string, point: Point, elevation: number): RoadNode =>
  standing({ id, position: point, control: 'auto' }, point, elevation);

/** Segments like `model` from joint to joint. `nodeIds` has one for each joint; `nodes` are the new ones. */
export function segmentsThrough(
  scene: Scene,
  joints: Joint[],
  model: Omit<Road, 'id' | 'from' | 'to'>,
  newId: (stem: string) => string,
): { nodeIds: string[]; nodes: RoadNode[]; roads: Road[] } {
  const nodeIds = joints.map(({ nodeId }) => nodeId ?? newId('node'));
  const nodes = joints.flatMap(({ nodeId, point, elevation }, index) =>
    nodeId ? [] : newNode(nodeIds[index], point, elevation),
  );
  const stem = isTrack(scene, model) ? 'track' : 'road';
  const roads = joints.slice(1).map((to, index) => {
    const from = joints[index];
    const road = { ...model, id: newId(stem), from: nodeIds[index], to: nodeIds[index + 1] };
    return withDirections(road, minus(to.point, from.point), from.direction, to.direction);
  });
  return { nodeIds, nodes, roads };
}
