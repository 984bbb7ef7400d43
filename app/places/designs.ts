// The size of a new place, by its use and by how densely its neighbourhood is built.
import { uniform } from '../maths/random';
import type { Use } from '../scene/types';

export const DENSITIES = ['low', 'medium', 'high'] as const;
export type Density = (typeof DENSITIES)[number];

export interface Design {
  use: Use;
  /** Along its road, and away from it. */
  width: number;
  depth: number;
  storeys: number;
  /** From the back of the sidewalk, and to its neighbour. */
  setback: number;
  gap: number;
}

type Sizes = [width: number, depth: number, storeys: number, setback: number, gap: number];

const SIZES: Record<Use, Record<Density, Sizes>> = {
  home: { low: [11, 9, 2, 5, 6], medium: [22, 13, 4, 3, 4], high: [24, 20, 11, 4, 8] },
  work: { low: [22, 16, 2, 4, 6], medium: [26, 19, 5, 3, 5], high: [28, 26, 15, 4, 8] },
  shop: { low: [13, 12, 1, 2, 3], medium: [18, 15, 2, 2, 2], high: [32, 26, 3, 2, 4] },
  leisure: { low: [24, 20, 1, 2, 4], medium: [38, 28, 1, 2, 4], high: [32, 26, 3, 4, 6] },
};

/** Each seed gives a slightly different one. */
export function designOf(use: Use, density: Density, seed: number): Design {
  const [width, depth, storeys, setback, gap] = SIZES[use][density];
  const varied = (size: number, by: number, draw: number) =>
    Math.round(size * (1 + by * (2 * uniform(seed, draw) - 1)));
  return {
    use,
    width: varied(width, 0.18, 0),
    depth: varied(depth, 0.12, 1),
    storeys: varied(storeys, 0.3, 2),
    setback,
    gap,
  };
}
