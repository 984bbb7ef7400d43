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
    if (isCrossed(corners, a, b, x, z)) inside = !inside;
  }
  return inside;
}

const SIDES_IN_A_RUN = 12;

/** `encloses`, for very many points. It passes over each run of sides that lies wholly north or south of the point. */
export function enclosureOf(corners: number[]): (x: number, z: number) => boolean {
  const closed = [...corners.slice(-2), ...corners];
  const spans: number[] = [];
  for (let first = 0; first < corners.length; first += 2 * SIDES_IN_A_RUN) {
    let least = Infinity;
    let most = -Infinity;
    for (let at = first; at <= Math.min(corners.length, first + 2 * SIDES_IN_A_RUN); at += 2) {
      least = Math.min(least, closed[at + 1]);
      most = Math.max(most, closed[at + 1]);
    }
    spans.push(least, most);
  }
  return (x, z) => {
    let inside = false;
    for (let run = 0; run < spans.length; run += 2) {
      if (z < spans[run] || z >= spans[run + 1]) continue;
      const end = Math.min(corners.length, (run + 2) * SIDES_IN_A_RUN);
      for (let a = run * SIDES_IN_A_RUN; a < end; a += 2) if (isCrossed(closed, a, a + 2, x, z)) inside = !inside;
    }
    return inside;
  };
}

/** Whether a side lies across the way east from a point. */
const isCrossed = (corners: number[], a: number, b: number, x: number, z: number) =>
  corners[a + 1] > z !== corners[b + 1] > z &&
  x < corners[a] + ((z - corners[a + 1]) * (corners[b] - corners[a])) / (corners[b + 1] - corners[a + 1]);
