// Points and lines beside a strip.
import { clamp, norm } from '../../maths/vectors';
import type { Point } from '../../scene/types';
import { Polyline } from '../polyline';
import { lanesOnArm, type Strip, type StripEnd } from './strips';
import type { JunctionArm } from './types';

const STRAIGHT_STEP = 8;

/** Where `visit` last was: a point, then the direction there. Numbers, as this is done for every metre of lane. */
const spot = new Float64Array(6);

/** The direction is blended between the samples, so that lines beside a strip are smooth. */
function visit({ curve, bezier }: Strip, distance: number, toRight: number): void {
  const last = curve.cells - 1;
  const cells = distance / curve.spacing;
  const cell = clamp(Math.floor(cells), 0, last);
  const share = cells - cell;
  const blend = Math.min(1, Math.abs(share - 0.5));
  const ends = curve.endsOf(cell);
  for (let axis = 0; axis < 3; axis++) {
    spot[3 + axis] = ends[3 + axis] - ends[axis];
    spot[axis] = ends[axis] + spot[3 + axis] * share;
  }
  const other = curve.endsOf(clamp(share < 0.5 ? cell - 1 : cell + 1, 0, last));
  for (let axis = 0; axis < 3; axis++) spot[3 + axis] += (other[3 + axis] - other[axis] - spot[3 + axis]) * blend;
  if (bezier && (distance <= 0 || distance >= curve.length)) {
    const handle = distance <= 0 ? 0 : 2;
    spot[3] = bezier[handle + 1].x - bezier[handle].x;
    spot[4] = bezier[handle + 1].y - bezier[handle].y;
    spot[5] = bezier[handle + 1].z - bezier[handle].z;
  }
  const level = norm(spot[3], spot[5]) || 1;
  spot[0] -= (spot[5] / level) * toRight;
  spot[2] += (spot[3] / level) * toRight;
}

/** Corners about a metre apart along a line beside a strip, in either direction; fewer if it is straight. */
export function addBeside(line: Polyline, strip: Strip, from: number, to: number, toRight: number): Polyline {
  const steps = Math.max(1, Math.ceil(Math.abs(to - from) / (strip.isStraight ? STRAIGHT_STEP : 1)));
  for (let step = 0; step <= steps; step++) {
    visit(strip, step === steps ? to : from + ((to - from) * step) / steps, toRight);
    line.add(spot[0], spot[1], spot[2]);
  }
  return line;
}

const alongStrip = ({ strip, isStart }: StripEnd, fromNode: number) =>
  isStart ? fromNode : strip.curve.length - fromNode;

/** These measure from the node, looking outward. */
export function outwardAt(end: StripEnd, distance: number): Point {
  visit(end.strip, alongStrip(end, distance), 0);
  const scale = (end.isStart ? 1 : -1) / (norm(spot[3], spot[4], spot[5]) || 1);
  return { x: spot[3] * scale + 0, y: spot[4] * scale + 0, z: spot[5] * scale + 0 };
}

export function pointOnArm(end: StripEnd, distance: number, toRight: number): Point {
  visit(end.strip, alongStrip(end, distance), end.isStart ? toRight : -toRight);
  return { x: spot[0], y: spot[1], z: spot[2] };
}

export const addAlongArm = (line: Polyline, end: StripEnd, from: number, to: number, toRight: number): Polyline =>
  addBeside(line, end.strip, alongStrip(end, from), alongStrip(end, to), end.isStart ? toRight : -toRight);

const edge = new Polyline();

export const lineOnArm = (end: StripEnd, from: number, to: number, toRight: number): Point[] =>
  addAlongArm(edge.clear(), end, from, to, toRight).corners();

/** An arm in section, some way out from the node. */
export function mouthOf(
  end: StripEnd,
  distance: number,
): Pick<JunctionArm, 'mouth' | 'outward' | 'incoming' | 'outgoing'> {
  const { incoming, outgoing } = lanesOnArm(end);
  return {
    mouth: pointOnArm(end, distance, 0),
    outward: outwardAt(end, distance),
    incoming: incoming.map((toRight) => pointOnArm(end, distance, toRight)),
    outgoing: outgoing.map((toRight) => pointOnArm(end, distance, toRight)),
  };
}
