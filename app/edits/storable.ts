// Numbers and points as a scene stores them.
import { clamp } from '../maths/vectors';
import { LIMITS, type Bounds } from '../scene/limits';
import type { Point } from '../scene/types';

export const clampedTo = (value: number, { min, max }: Bounds): number => clamp(value, min, max);

/** To thousandths, which keeps files readable. Adding zero turns −0 into 0. */
export const tidy = (value: number): number => Math.round(value * 1000) / 1000 + 0;

/** To the millimetre, and within the limits. */
export function storable({ x, y, z }: Point): Point {
  const store = (value: number) => clampedTo(tidy(value), LIMITS.coordinate);
  return { x: store(x), y: store(y), z: store(z) };
}
