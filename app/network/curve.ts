import { clamp, distanceBetween, dot, norm, offset, origin } from '../maths/vectors';
import type { Point } from '../scene/types';
import type { Curve } from './layout-types';
import { Polyline } from './polyline';

export const sameCurve = (a: Curve, b: Curve): boolean =>
  a === b ||
  (a.isStraight === b.isStraight &&
    a.values.length === b.values.length &&
    a.values.every((value, at) => value === b.values[at]));

/** The stretch between two samples that holds this distance. */
export function cellAt(curve: Curve, distance: number): number {
  return clamp(Math.floor(distance / curve.spacing), 0, curve.cells - 1);
}

/** Beyond either end the curve carries straight on. */
export function pointAt(curve: Curve, distance: number, out: Point = origin()): Point {
  const cell = cellAt(curve, distance);
  const share = distance / curve.spacing - cell;
  const ends = curve.endsOf(cell);
  out.x = ends[0] + (ends[3] - ends[0]) * share;
  out.y = ends[1] + (ends[4] - ends[1]) * share;
  out.z = ends[2] + (ends[5] - ends[2]) * share;
  return out;
}

/** A unit vector. */
export function directionAt(curve: Curve, distance: number, out: Point = origin()): Point {
  const ends = curve.endsOf(cellAt(curve, distance));
  const x = ends[3] - ends[0];
  const y = ends[4] - ends[1];
  const z = ends[5] - ends[2];
  const length = norm(x, y, z);
  // A path that doubles back on itself has no direction at its tip.
  out.x = length ? x / length : 0;
  out.y = length ? y / length : 0;
  out.z = length ? z / length : 1;
  return out;
}

/** How far the unit direction moves at a sample, which is about its turn in radians. A change of slope counts `upward` times. */
export function bendAt({ points }: Curve, sample: number, upward: 0 | 1): number {
  const at = sample * 3;
  const x0 = points[at] - points[at - 3];
  const y0 = points[at + 1] - points[at - 2];
  const z0 = points[at + 2] - points[at - 1];
  const x1 = points[at + 3] - points[at];
  const y1 = points[at + 4] - points[at + 1];
  const z1 = points[at + 5] - points[at + 2];
  const before = 1 / (norm(x0, y0, z0) || 1);
  const after = 1 / (norm(x1, y1, z1) || 1);
  return norm(x1 * after - x0 * before, (y1 * after - y0 * before) * upward, z1 * after - z0 * before);
}

/** Seen from above: how far along the curve its nearest point lies, and how far away it is. */
export function nearestOnCurve(
  curve: Curve,
  { x, z }: Pick<Point, 'x' | 'z'>,
  from = 0,
  to = curve.length,
): { distance: number; gap: number } {
  let distance = 0;
  let gap = Infinity;
  for (let cell = cellAt(curve, from), last = cellAt(curve, to); cell <= last; cell++) {
    const ends = curve.endsOf(cell);
    const alongX = ends[3] - ends[0];
    const alongZ = ends[5] - ends[2];
    const toX = x - ends[0];
    const toZ = z - ends[2];
    const share = clamp((toX * alongX + toZ * alongZ) / (alongX * alongX + alongZ * alongZ || 1), 0, 1);
    const cellGap = norm(toX - alongX * share, toZ - alongZ * share);
    if (cellGap < gap) {
      gap = cellGap;
      distance = (cell + share) * curve.spacing;
    }
  }
  return { distance, gap };
}

const line = new Polyline();

/** Samples a line through `corners` evenly. */
export const curveThrough = (corners: Point[], maxSpacing?: number): Curve =>
  line.clear().addCorners(corners).curve(maxSpacing);

export const straightBetween = (from: Point, to: Point): Curve => line.clear().addCorners([from, to]).straightCurve();

/** The corners of the part of a curve between two distances. */
export function cornersBetween(curve: Curve, from: number, to: number): Point[] {
  const corners = [pointAt(curve, from)];
  for (let sample = cellAt(curve, from) + 1, last = cellAt(curve, to); sample <= last; sample++) {
    corners.push(pointAt(curve, sample * curve.spacing));
  }
  corners.push(pointAt(curve, to));
  return corners;
}

/** Corners about half a metre apart along a cubic Bézier. */
export const bezierCorners = (...controls: Bezier): Point[] =>
  line
    .clear()
    .addBezier(...controls)
    .corners();

export const curveAlong = (controls: Bezier, maxSpacing?: number): Curve =>
  line
    .clear()
    .addBezier(...controls)
    .curve(maxSpacing);

export type Bezier = [Point, Point, Point, Point];

/** The cubic nearest to a circular arc that leaves and arrives in these directions, which are unit vectors. */
export function arcControls(start: Point, leaving: Point, end: Point, arriving: Point): Bezier {
  const halfAngleCosine = Math.sqrt(Math.max(0, 1 + dot(leaving, arriving)) / 2);
  const reach = (2 * distanceBetween(start, end)) / (3 * (1 + halfAngleCosine));
  return [start, offset(start, leaving, reach), offset(end, arriving, -reach), end];
}

export const arcBetween = (...ends: Parameters<typeof arcControls>): Point[] => bezierCorners(...arcControls(...ends));
