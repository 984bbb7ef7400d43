// Lines cut into straight segments and indexed by where they lie on the ground.
import Flatbush from 'flatbush';
import { between, boundsOf, clamp, distanceBetween, groundDistance, minus } from '../maths/vectors';
import type { Curve } from '../network/layout-types';
import { remembered } from '../scene/remembered';
import type { Point } from '../scene/types';
import {
  alongRay,
  atHeight,
  FARTHEST,
  isSlicedOff,
  pixelsFrom,
  stepsToRay,
  type Aim,
  type Lens,
  type Pixel,
} from './lens';

/** How far a simplified line may stray from its curve, in metres. */
const TOLERANCE = 0.03;

export interface Piece {
  from: Point;
  to: Point;
}

export interface SegmentIndex<Item extends Piece> {
  heights: { min: number; max: number };
  /** The segments whose boxes overlap the one round these points, widened by a margin. Heights are ignored. */
  near: (points: Point[], margin: number) => Item[];
}

/** Keeps only the samples that the shape needs: two for a straight of any length. */
export const simplified = remembered(
  (curve: Curve) => [curve],
  ({ shapePoints: points }): Point[] => {
    const sample = (index: number) => ({ x: points[3 * index], y: points[3 * index + 1], z: points[3 * index + 2] });
    const kept = [sample(0)];
    const keep = (first: number, last: number): void => {
      const [from, to] = [sample(first), sample(last)];
      let [worst, worstGap] = [-1, TOLERANCE];
      for (let index = first + 1; index < last; index++) {
        const gap = distanceBetween(sample(index), between(from, to, (index - first) / (last - first)));
        if (gap > worstGap) [worst, worstGap] = [index, gap];
      }
      if (worst < 0) return void kept.push(to);
      keep(first, worst);
      keep(worst, last);
    };
    // Bounded pieces keep the time and the depth of recursion linear in the length.
    const last = points.length / 3 - 1;
    for (let first = 0; first < last; first += 512) keep(first, Math.min(first + 512, last));
    return kept;
  },
);

export const piecesOf = (line: Point[]): Piece[] => line.slice(1).map((to, index) => ({ from: line[index], to }));

/** `halfWidthOf` widens each segment's box, so that its whole street is found. */
export function indexSegments<Item extends Piece>(
  segments: Item[],
  halfWidthOf: (segment: Item) => number = () => 0,
): SegmentIndex<Item> {
  if (segments.length === 0) return { heights: { min: 0, max: 0 }, near: () => [] };
  const tree = new Flatbush(segments.length);
  const heights = { min: Infinity, max: -Infinity };
  for (const segment of segments) {
    const { from, to } = segment;
    const side = halfWidthOf(segment);
    heights.min = Math.min(heights.min, from.y, to.y);
    heights.max = Math.max(heights.max, from.y, to.y);
    tree.add(
      Math.min(from.x, to.x) - side,
      Math.min(from.z, to.z) - side,
      Math.max(from.x, to.x) + side,
      Math.max(from.z, to.z) + side,
    );
  }
  tree.finish();
  const near = (points: Point[], margin: number) => {
    const { min, max } = boundsOf(points);
    return tree.search(min.x - margin, min.z - margin, max.x + margin, max.z + margin).map((index) => segments[index]);
  };
  return { heights, near };
}

/** The segments that may show in a rectangle of the screen, given by two opposite corners. */
export function segmentsInView<Item extends Piece>(
  { heights, near }: SegmentIndex<Item>,
  lens: Lens,
  a: Pixel,
  b: Pixel,
): Item[] {
  const corners = [a, b, { x: a.x, y: b.y }, { x: b.x, y: a.y }].map(lens.rayAt);
  const reached = corners.flatMap((ray) =>
    [heights.min - 1, heights.max + 1].map((y) => {
      const metres = (y - ray.origin.y) / (ray.direction.y || 1e-9);
      return alongRay(ray, clamp(metres, 0, FARTHEST));
    }),
  );
  // A rectangle that takes in the horizon reaches as far as the eye does.
  const level = corners.some(({ direction }) => direction.y >= 0) ? corners.map((ray) => alongRay(ray, FARTHEST)) : [];
  return near([...reached, ...level], 2);
}

/** Each segment whose street is under the cursor, or whose line is within a few pixels, with its nearest point. */
export function segmentsUnder<Item extends Piece>(
  index: SegmentIndex<Item>,
  aim: Aim,
  pixels: number,
  halfWidthOf: (segment: Item) => number,
): { segment: Item; point: Point }[] {
  const { pixel, ray, lens } = aim;
  const corner = (by: number) => ({ x: pixel.x + by, y: pixel.y + by });
  return segmentsInView(index, lens, corner(-pixels), corner(pixels)).flatMap((segment) => {
    const { from, to } = segment;
    const point = between(from, to, clamp(stepsToRay(from, minus(to, from), ray) ?? 0, 0, 1));
    if (isSlicedOff(lens, point)) return [];
    const beside = atHeight(ray, point.y);
    const onStreet = beside !== undefined && groundDistance(beside, point) <= halfWidthOf(segment);
    return onStreet || pixelsFrom(aim, point) <= pixels ? { segment, point } : [];
  });
}

/** Seen from above: how far along each of two segments their lines cross, as shares. Not finite if they are parallel. */
export function sharesAtCrossing(a: Piece, b: Piece): [number, number] {
  const [alongA, alongB, apart] = [minus(a.to, a.from), minus(b.to, b.from), minus(b.from, a.from)];
  const cross = (u: Point, v: Point) => u.x * v.z - u.z * v.x;
  return [cross(apart, alongB) / cross(alongA, alongB), cross(apart, alongA) / cross(alongA, alongB)];
}

export const isOnSegment = (share: number): boolean => Math.abs(share - 0.5) <= 0.500001;
