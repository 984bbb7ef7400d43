import type { Point } from '../scene/types';

export const origin = (): Point => ({ x: 0, y: 0, z: 0 });

/** a + b · scale */
export const offset = (a: Point, b: Point, scale = 1): Point => ({
  x: a.x + b.x * scale,
  y: a.y + b.y * scale,
  z: a.z + b.z * scale,
});

export const between = (a: Point, b: Point, share: number): Point => offset(a, offset(b, a, -1), share);

export const dot = (a: Point, b: Point): number => a.x * b.x + a.y * b.y + a.z * b.z;

export const norm = (x: number, y: number, z = 0): number => Math.sqrt(x * x + y * y + z * z);

export const distanceBetween = (a: Point, b: Point): number => norm(a.x - b.x, a.y - b.y, a.z - b.z);

export const groundDistance = (a: Point, b: Point): number => norm(a.x - b.x, a.z - b.z);

export const clamp = (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value));
