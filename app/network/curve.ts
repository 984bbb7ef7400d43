import { between, clamp, distanceBetween, dot, norm, offset, origin } from '../maths/vectors';
import type { Point } from '../scene/types';
import type { Curve } from './layout-types';

const LANE_SPACING = 1;

export const cellCount = (curve: Curve): number => curve.points.length / 3 - 1;

/** The stretch between two samples that holds this distance. */
export function cellAt(curve: Curve, distance: number): number {
  return clamp(Math.floor(distance / curve.spacing), 0, cellCount(curve) - 1);
}

/** Beyond either end the curve carries straight on. */
export function pointAt(curve: Curve, distance: number, out: Point = origin()): Point {
  const { points } = curve;
  const cell = cellAt(curve, distance);
  const share = distance / curve.spacing - cell;
  const at = cell * 3;
  out.x = points[at] + (points[at + 3] - points[at]) * share;
  out.y = points[at + 1] + (points[at + 4] - points[at + 1]) * share;
  out.z = points[at + 2] + (points[at + 5] - points[at + 2]) * share;
  return out;
}

/** A unit vector. */
export function directionAt(curve: Curve, distance: number, out: Point = origin()): Point {
  const { points } = curve;
  const at = cellAt(curve, distance) * 3;
  const x = points[at + 3] - points[at];
  const y = points[at + 4] - points[at + 1];
  const z = points[at + 5] - points[at + 2];
  const length = norm(x, y, z);
  // A path that doubles back on itself has no direction at its tip.
  out.x = length ? x / length : 0;
  out.y = length ? y / length : 0;
  out.z = length ? z / length : 1;
  return out;
}

/** Seen from above: how far along the curve its nearest point lies, and how far away it is. */
export function nearestOnCurve(
  curve: Curve,
  { x, z }: Pick<Point, 'x' | 'z'>,
  from = 0,
  to = curve.length,
): { distance: number; gap: number } {
  const { points } = curve;
  let distance = 0;
  let gap = Infinity;
  for (let cell = cellAt(curve, from), last = cellAt(curve, to); cell <= last; cell++) {
    const at = cell * 3;
    const alongX = points[at + 3] - points[at];
    const alongZ = points[at + 5] - points[at + 2];
    const toX = x - points[at];
    const toZ = z - points[at + 2];
    const share = clamp((toX * alongX + toZ * alongZ) / (alongX * alongX + alongZ * alongZ || 1), 0, 1);
    const cellGap = norm(toX - alongX * share, toZ - alongZ * share);
    if (cellGap < gap) {
      gap = cellGap;
      distance = (cell + share) * curve.spacing;
    }
  }
  return { distance, gap };
}

/** Samples a line through `corners` evenly. Its ends are kept exactly, so curves that meet share a point. */
export function curveThrough(corners: Point[], maxSpacing = LANE_SPACING): Curve {
  const sides = corners.slice(1).map((corner, index) => distanceBetween(corners[index], corner));
  const length = Math.max(
    1e-6,
    sides.reduce((sum, side) => sum + side, 0),
  );
  const cells = Math.max(1, Math.ceil(length / maxSpacing - 1e-6));
  const spacing = length / cells;
  const points = new Float64Array((cells + 1) * 3);
  let side = 0;
  let sideStart = 0;
  for (let sample = 0; sample <= cells; sample++) {
    const distance = sample * spacing;
    while (side < sides.length - 1 && sideStart + sides[side] < distance) sideStart += sides[side++];
    const share = sides[side] ? (distance - sideStart) / sides[side] : 0;
    const point = sample === cells ? corners[sides.length] : between(corners[side], corners[side + 1], share);
    points[sample * 3] = point.x;
    points[sample * 3 + 1] = point.y;
    points[sample * 3 + 2] = point.z;
  }
  return { length, spacing, points };
}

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
export function bezierCorners(a: Point, b: Point, c: Point, d: Point): Point[] {
  const hull = distanceBetween(a, b) + distanceBetween(b, c) + distanceBetween(c, d);
  const steps = clamp(Math.ceil(hull * 2), 4, 4096);
  return Array.from({ length: steps + 1 }, (_, step) => {
    if (step === steps) return d;
    const t = step / steps;
    const middle = between(b, c, t);
    return between(between(between(a, b, t), middle, t), between(middle, between(c, d, t), t), t);
  });
}

export type Bezier = [Point, Point, Point, Point];

/** The cubic nearest to a circular arc that leaves and arrives in these directions, which are unit vectors. */
export function arcControls(start: Point, leaving: Point, end: Point, arriving: Point): Bezier {
  const halfAngleCosine = Math.sqrt(Math.max(0, 1 + dot(leaving, arriving)) / 2);
  const reach = (2 * distanceBetween(start, end)) / (3 * (1 + halfAngleCosine));
  return [start, offset(start, leaving, reach), offset(end, arriving, -reach), end];
}

export const arcBetween = (...ends: Parameters<typeof arcControls>): Point[] => bezierCorners(...arcControls(...ends));

export interface Box {
  minX: number;
  minZ: number;
  maxX: number;
  maxZ: number;
}

const boxes = new WeakMap<Curve, Box>();

export function boxOf(curve: Curve): Box {
  let box = boxes.get(curve);
  if (box) return box;
  box = { minX: Infinity, minZ: Infinity, maxX: -Infinity, maxZ: -Infinity };
  for (let at = 0; at < curve.points.length; at += 3) {
    box.minX = Math.min(box.minX, curve.points[at]);
    box.maxX = Math.max(box.maxX, curve.points[at]);
    box.minZ = Math.min(box.minZ, curve.points[at + 2]);
    box.maxZ = Math.max(box.maxZ, curve.points[at + 2]);
  }
  boxes.set(curve, box);
  return box;
}
