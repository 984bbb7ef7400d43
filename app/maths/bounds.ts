import type { Point } from '../scene/types';
import { boundsOf } from './vectors';

export interface Bounds3 {
  min: Point;
  max: Point;
}

/** Seen from above. */
export const comeWithin = (a: Bounds3, b: Bounds3, margin: number): boolean =>
  a.min.x - margin <= b.max.x &&
  b.min.x - margin <= a.max.x &&
  a.min.z - margin <= b.max.z &&
  b.min.z - margin <= a.max.z;

export const boundsOfAll = (all: Bounds3[]): Bounds3 => ({
  min: boundsOf(all.map(({ min }) => min)).min,
  max: boundsOf(all.map(({ max }) => max)).max,
});
