// Fits a crossing's furniture to the lanes that pass through it. An arm that no lane uses is laid out as a two-way
// street, so that a crossing looks like one before it has any paths.
import { cosDegrees, sinDegrees } from '../maths/angles';
import { clamp, dot, offset } from '../maths/vectors';
import { directionAt, pointAt } from '../network/curve';
import type { Lane, StopLine } from '../network/layout-types';
import { ARMS } from '../scene/schema';
import type { Arm, Crossing, Point, Settings } from '../scene/types';
import { EDGE } from './street-style';

export interface Stop<Id = Arm> {
  point: Point;
  direction: Point;
  /** The arms that traffic from here can leave by. */
  to: Id[];
}

export interface ArmPlan<Id = Arm> {
  arm: Id;
  /** The middle of this side of the square, at the height of its lanes. */
  edge: Point;
  inward: Point;
  /** The asphalt's two edges and the signal's pole, in metres to the left of `edge` when looking in. */
  right: number;
  left: number;
  pole: number;
  /** Set under a bridge, where the head stands on its pole and not over the road. */
  isLow?: boolean;
  stops: Stop<Id>[];
}

const LANE_OFFSET = 2;

export function planCrossing(
  crossing: Crossing,
  stopLines: StopLine[],
  lanes: Lane[],
  drivingSide: Settings['drivingSide'],
): ArmPlan[] {
  const half = crossing.size / 2;
  const kerbside = drivingSide === 'left' ? 1 : -1;
  const ways = stopLines.flatMap((line) => line.ways);

  return ARMS.map((arm, index) => {
    const heading = crossing.heading - 90 * index;
    const inward = { x: sinDegrees(heading), y: 0, z: cosDegrees(heading) };
    const leftward = { x: inward.z, y: 0, z: -inward.x };
    const middle = offset(crossing.position, inward, -half);
    const leftOf = (point: Point) => dot(offset(point, middle, -1), leftward);

    const entries = stopLines
      .filter((line) => line.arm === arm)
      .map(({ lane, distance, ways }) => ({
        point: pointAt(lanes[lane].curve, distance),
        direction: directionAt(lanes[lane].curve, distance),
        to: ways.map((way) => way.to),
      }));
    const exits = ways
      .filter(({ to }) => to === arm)
      .map((way) => pointAt(lanes[way.lanes.at(-1)!].curve, way.exitDistance));
    const used = [...entries.map(({ point }) => point), ...exits];
    const edge = { ...middle, y: used.length ? used.reduce((sum, { y }) => sum + y, 0) / used.length : middle.y };

    // An arm that only leads out still shows its stop line, on a lane of its own beside the exits.
    const idleLane =
      kerbside * Math.max(LANE_OFFSET, ...exits.map((exit) => kerbside * leftOf(exit) + 2 * LANE_OFFSET));
    const idlePoint = offset(edge, leftward, clamp(idleLane, 1 - half, half - 1));
    const stops = entries.length
      ? entries
      : [{ point: idlePoint, direction: inward, to: ARMS.filter((to) => to !== arm) }];
    const centres = [...stops.map(({ point }) => leftOf(point)), ...(used.length ? used.map(leftOf) : [-idleLane])];
    const right = clamp(Math.min(...centres) - EDGE.shoulder, -half, -1);
    const left = clamp(Math.max(...centres) + EDGE.shoulder, 1, half);
    return { arm, edge, inward, right, left, pole: (kerbside > 0 ? left : right) + kerbside * 0.6, stops };
  });
}
