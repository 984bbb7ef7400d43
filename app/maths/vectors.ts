import type { Point } from '../scene/types';
import { arcTangent, cosDegrees, DEGREES_PER_RADIAN, sinDegrees } from './angles';

export const origin = (): Point => ({ x: 0, y: 0, z: 0 });

/** a + b · scale */
export const offset = (a: Point, b: Point, scale = 1): Point => ({
  x: a.x + b.x * scale,
  y: a.y + b.y * scale,
  z: a.z + b.z * scale,
});

export const plus = (a: Point, b: Point): Point => offset(a, b);

export const minus = (a: Point, b: Point): Point => offset(a, b, -1);

export const scaled = (a: Point, by: number): Point => offset(origin(), a, by);

export const between = (a: Point, b: Point, share: number): Point => offset(a, minus(b, a), share);

export const dot = (a: Point, b: Point): number => a.x * b.x + a.y * b.y + a.z * b.z;

export const norm = (x: number, y: number, z = 0): number => Math.sqrt(x * x + y * y + z * z);

export const distanceBetween = (a: Point, b: Point): number => norm(a.x - b.x, a.y - b.y, a.z - b.z);

export const groundDistance = (a: Point, b: Point): number => norm(a.x - b.x, a.z - b.z);

/** A metre of height counts for this many on the ground, so that a bridge overhead is not taken for the street. */
const HEIGHT_WEIGHT = 4;
/** How far off something is when the nearest is sought, from how far it is on the ground and how far above. */
export const remoteness = (onGround: number, above: number): number => norm(onGround, HEIGHT_WEIGHT * above);

export const clamp = (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value));

/** Never negative, unlike `%`. */
export const modulo = (value: number, size: number): number => ((value % size) + size) % size;

export const lengthOf = ({ x, y, z }: Point): number => norm(x, y, z);

export const headingOf = ({ x, z }: Point): number => arcTangent(x, z) * DEGREES_PER_RADIAN;

/** Turns about +Y, the way that headings grow. */
export function turned({ x, y, z }: Point, degrees: number): Point {
  const [sin, cos] = [sinDegrees(degrees), cosDegrees(degrees)];
  return { x: x * cos + z * sin, y, z: z * cos - x * sin };
}

/** The opposite corners of the box round some points. */
export function boundsOf(points: readonly Point[]): { min: Point; max: Point } {
  const min = { x: Infinity, y: Infinity, z: Infinity };
  const max = scaled(min, -1);
  for (const { x, y, z } of points) {
    min.x = Math.min(min.x, x);
    min.y = Math.min(min.y, y);
    min.z = Math.min(min.z, z);
    max.x = Math.max(max.x, x);
    max.y = Math.max(max.y, y);
    max.z = Math.max(max.z, z);
  }
  return { min, max };
}

export const unit = (vector: Point): Point => offset(origin(), vector, 1 / (norm(vector.x, vector.y, vector.z) || 1));

/** Level, of length 1, and to the right of someone who faces along `direction`. */
export const rightOf = ({ x, z }: Point): Point => unit({ x: -z, y: 0, z: x });
