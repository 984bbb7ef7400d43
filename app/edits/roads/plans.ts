// The lines that a road can be drawn along, seen from above.
import { cosDegrees, DEGREES_PER_RADIAN, sinDegrees, wrapDegrees } from '../../maths/angles';
import { between, groundDistance, headingOf, minus, offset } from '../../maths/vectors';
import { curveThrough } from '../../network/curve';
import type { Curve } from '../../network/layout-types';
import { bezierBetween } from '../../network/roads/centre-line';
import type { Point } from '../../scene/types';
import { courseOn, degreesApart, facing, level, lineAlong, type Course } from './lines';

export interface Plan extends Course {
  curve: Curve;
}

/** Half of the most that an arc turns: enough for the loop of a cloverleaf. */
const WIDEST_HALF_TURN = 150;

export const straightPlan = (from: Point, to: Point): Plan =>
  lineAlong(bezierBetween(level(from), level(to), {}), true);

/** Leaves toward `bend` and arrives from it. With two equal legs it is an arc. */
export function curvedPlan(start: Point, bend: Point, end: Point): Plan {
  const [from, corner, to] = [start, bend, end].map(level);
  const cosine = cosDegrees(degreesApart(minus(corner, from), minus(to, corner)) / 2);
  const share = ((4 / 3) * cosine) / (1 + cosine);
  return lineAlong([from, between(from, corner, share), between(to, corner, share), to]);
}

export const blendedPlan = (from: Point, leaving: Point, to: Point, arriving: Point): Plan =>
  lineAlong(bezierBetween(level(from), level(to), { startDirection: level(leaving), endDirection: level(arriving) }));

/** The arc that leaves in a direction and reaches a point. Undefined if that lies nearly straight behind. */
export function arcPlan(from: Point, leaving: Point, to: Point): Plan | undefined {
  const halfTurn = wrapDegrees(headingOf(minus(to, from)) - headingOf(leaving));
  if (Math.abs(halfTurn) < 0.05) return straightPlan(from, to);
  if (Math.abs(halfTurn) > WIDEST_HALF_TURN) return undefined;
  const radius = groundDistance(from, to) / 2 / Math.abs(sinDegrees(halfTurn));
  const bearing = headingOf(leaving) - Math.sign(halfTurn) * 90;
  return circlePlan(offset(from, facing(bearing), -radius), radius, bearing, 2 * halfTurn);
}

/** From the point at a bearing from the centre. A positive turn is anticlockwise from above. */
export function circlePlan(centre: Point, radius: number, bearing: number, turn: number): Plan {
  const steps = Math.max(8, Math.ceil((2 * radius * Math.abs(turn)) / DEGREES_PER_RADIAN));
  const curve = curveThrough(
    Array.from({ length: steps + 1 }, (_, step) =>
      offset(level(centre), facing(bearing + (turn * step) / steps), radius),
    ),
  );
  const heading = bearing + Math.sign(turn) * 90;
  return { curve, ...courseOn(curve, facing(heading), facing(heading + turn)) };
}
