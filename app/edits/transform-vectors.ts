// What edits and picking do with points, beyond the engine's own vector maths.
import { DEGREES_PER_RADIAN } from '../maths/angles';
import { dot } from '../maths/vectors';
import { LIMITS, type Bounds } from '../scene/limits';
import type { Point } from '../scene/types';

export const ORIGIN: Point = { x: 0, y: 0, z: 0 };

export const plus = (a: Point, b: Point): Point => ({ x: a.x + b.x, y: a.y + b.y, z: a.z + b.z });
export const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y, z: a.z - b.z });
export const scaled = ({ x, y, z }: Point, by: number): Point => ({ x: x * by + 0, y: y * by + 0, z: z * by + 0 });
export const lengthOf = (a: Point): number => Math.sqrt(dot(a, a));
export const headingOf = ({ x, z }: Point): number => Math.atan2(x, z) * DEGREES_PER_RADIAN;
export const clamp = (value: number, { min, max }: Bounds): number => Math.min(max, Math.max(min, value));

/** Turns about +Y, the way that headings grow. */
export function turned({ x, y, z }: Point, degrees: number): Point {
  const [sin, cos] = [Math.sin(degrees / DEGREES_PER_RADIAN), Math.cos(degrees / DEGREES_PER_RADIAN)];
  return { x: x * cos + z * sin, y, z: z * cos - x * sin };
}

/** The equivalent angle nearest to zero, where angles repeat every `period` degrees. */
export const wrapped = (degrees: number, period = 360): number => degrees - period * Math.round(degrees / period);

/** To thousandths, which keeps files readable. Adding zero turns −0 into 0. */
export const tidy = (value: number): number => Math.round(value * 1000) / 1000 + 0;

/** A point as a scene stores it: to the millimetre, and within the limits. */
export function storable({ x, y, z }: Point): Point {
  const store = (value: number) => clamp(tidy(value), LIMITS.coordinate);
  return { x: store(x), y: store(y), z: store(z) };
}

/** The opposite corners of the box round some points. */
export function boxOf(points: readonly Point[]): { min: Point; max: Point } {
  const min = { x: Infinity, y: Infinity, z: Infinity };
  const max = scaled(min, -1);
  for (const point of points) {
    for (const axis of ['x', 'y', 'z'] as const) {
      min[axis] = Math.min(min[axis], point[axis]);
      max[axis] = Math.max(max[axis], point[axis]);
    }
  }
  return { min, max };
}
