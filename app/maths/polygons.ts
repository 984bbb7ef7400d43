import type { Point } from '../scene/types';

/** Seen from above. */
export const isInside = ({ x, z }: Point, outline: Point[]): boolean => encloses(flattened(outline), x, z);

/** The x and z of each corner, for asking about many points. */
export function flattened(outline: Point[]): number[] {
  const corners: number[] = [];
  for (const { x, z } of outline) corners.push(x, z);
  return corners;
}

export function encloses(corners: number[], x: number, z: number): boolean {
  let inside = false;
  for (let b = 0, a = corners.length - 2; b < corners.length; a = b, b += 2) {
    if (corners[a + 1] > z === corners[b + 1] > z) continue;
    if (x < corners[a] + ((z - corners[a + 1]) * (corners[b] - corners[a])) / (corners[b + 1] - corners[a + 1]))
      inside = !inside;
  }
  return inside;
}
