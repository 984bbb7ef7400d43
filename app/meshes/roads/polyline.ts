import { keptPoints } from '../../maths/thinning';
import { between, distanceBetween, minus, offset, plus, rightOf, unit } from '../../maths/vectors';
import type { Point } from '../../scene/types';
import type { Vertex } from '../mesh';
import type { Across } from './section';

/** A place on a line, with its direction and how much of the line lies behind it, from 0 to 1. */
export interface Post {
  point: Point;
  direction: Point;
  share: number;
}

const TOLERANCE = 0.025;

/** The fewest of the points that keep the line's shape. */
export function thinned<Item extends Point>(points: Item[], tolerance = TOLERANCE): Item[] {
  if (points.length < 3) return points;
  const line: number[] = [];
  for (const { x, y, z } of points) line.push(x, y, z);
  return keptPoints(line, tolerance).map((at) => points[at]);
}

/** The directions at the two ends are given, so that what is swept along the line meets its neighbours squarely. */
export function postsOf(points: Point[], leaving: Point, arriving: Point): Post[] {
  const lengths = [0];
  points.slice(1).forEach((point, at) => lengths.push(lengths[at] + distanceBetween(points[at], point)));
  return points.map((point, at) => {
    const share = lengths[at] / (lengths.at(-1) || 1);
    if (at === 0 || at === points.length - 1) return { point, direction: at ? arriving : leaving, share };
    const direction = plus(unit(minus(point, points[at - 1])), unit(minus(points[at + 1], point)));
    return { point, direction, share };
  });
}

export const beside = ({ point, direction }: Post, toRight: number): Point =>
  offset(point, rightOf(direction), toRight);

export const placeAt =
  (post: Post) =>
  ([toRight, up]: Across): Vertex => {
    const { x, y, z } = beside(post, toRight);
    return [x, y + up, z];
  };

export const mix = (a: number, b: number, share: number): number => a + (b - a) * share;

/** From one number to another, both included, at most `longest` apart. */
export function steps(from: number, to: number, longest: number): number[] {
  const count = Math.max(1, Math.ceil(Math.abs(to - from) / longest));
  return Array.from({ length: count + 1 }, (_, step) => mix(from, to, step / count));
}

/** The same line with no side longer than `longest`. */
export const divided = (points: Point[], longest: number): Point[] => [
  points[0],
  ...points.slice(1).flatMap((point, at) => {
    const shares = steps(0, 1, longest / distanceBetween(points[at], point));
    return shares.slice(1).map((share) => between(points[at], point, share));
  }),
];
