// Fits a grid of ground heights to the roads. Every corner of a triangle that a bed touches lies within one cell's
// diagonal of it, and is held at or below the bed's plane; so no ground shows through a road, however coarse the grid.
// Beyond that verge, banks lead back to the ground as it was.
import { clamp } from '../maths/vectors';
import type { Bed } from './beds';
import type { Earthwork } from './earthworks';
import type { HeightAt } from './height';

const BANK_SLOPE = 0.5;
/** Banks steepen so as to end within this distance of the verge. */
const BANK_WIDTH = 30;
/** Where roads are too close for banks, the ground between them may be this steep. */
const CLIFF_SLOPE = 1.5;

/** A square of samples, the first of them `column` and `row` steps from the origin. */
export interface Grid {
  column: number;
  row: number;
  step: number;
  side: number;
}

export interface Limits {
  grid: Grid;
  /** The lowest road, which nothing may bury. */
  road: number[];
  cutting: number[];
  embankment: number[];
  /** What holds a road up, which no other road's cutting may take away. */
  support: number[];
  /** How much of the ground a cutting may take: none over a tunnel. */
  deepestCut: number[];
}

const vergeOf = (step: number): number => step * Math.SQRT2;

/** How far from its beds an earthwork can change a grid. */
export const reachOf = (step: number): number => (vergeOf(step) + BANK_WIDTH) * Math.SQRT2;

/** The costly half of a fit, which holds whatever the ground is. */
export function limitsOf(grid: Grid, works: readonly Earthwork[]): Limits {
  const filled = (value: number) => new Array<number>(grid.side * grid.side).fill(value);
  const limits = {
    grid,
    road: filled(Infinity),
    cutting: filled(Infinity),
    embankment: filled(-Infinity),
    support: filled(-Infinity),
    deepestCut: filled(Infinity),
  };
  for (const { beds } of works) for (const bed of beds) limitBy(bed, limits);
  return limits;
}

/** Row by row. */
export function heightsWithin(limits: Limits, groundAt: HeightAt): number[] {
  const { column, row, step, side } = limits.grid;
  return limits.road.map((road, at) => {
    const ground = groundAt((column + (at % side)) * step, (row + Math.floor(at / side)) * step);
    const banked = Math.min(limits.cutting[at], Math.max(limits.embankment[at], ground));
    return Math.min(road, Math.max(banked, limits.support[at], ground - limits.deepestCut[at]));
  });
}

export const fitGrid = (grid: Grid, groundAt: HeightAt, works: readonly Earthwork[]): number[] =>
  heightsWithin(limitsOf(grid, works), groundAt);

function limitBy(bed: Bed, limits: Limits): void {
  const { column, row, step, side } = limits.grid;
  const { centre, alongX, alongZ, grade, lean, footing } = bed;
  const length = bed.halfLength + vergeOf(step);
  const width = bed.halfWidth + vergeOf(step);
  const bankWidth = bed.isInner ? 1 : BANK_WIDTH;
  const reachX = Math.abs(alongX) * length + Math.abs(alongZ) * width + bankWidth;
  const reachZ = Math.abs(alongZ) * length + Math.abs(alongX) * width + bankWidth;
  const west = Math.max(0, Math.ceil((centre.x - reachX) / step) - column);
  const east = Math.min(side - 1, Math.floor((centre.x + reachX) / step) - column);
  if (west > east) return;
  const north = Math.max(0, Math.ceil((centre.z - reachZ) / step) - row);
  const south = Math.min(side - 1, Math.floor((centre.z + reachZ) / step) - row);
  for (let down = north; down <= south; down++) {
    const z = (row + down) * step - centre.z;
    for (let across = west; across <= east; across++) {
      const x = (column + across) * step - centre.x;
      const along = x * alongX + z * alongZ;
      const aside = z * alongX - x * alongZ;
      const beyond = Math.max(0, Math.abs(along) - length);
      const beside = Math.max(0, Math.abs(aside) - width);
      const squared = beyond * beyond + beside * beside;
      if (squared >= bankWidth * bankWidth) continue;
      const at = down * side + across;
      const level = centre.y + grade * clamp(along, -length, length) + lean * clamp(aside, -width, width);
      const bank = Math.sqrt(squared) / (1 - squared / (bankWidth * bankWidth));
      if (footing === 'covered') {
        limits.deepestCut[at] = Math.min(limits.deepestCut[at], CLIFF_SLOPE * bank);
        continue;
      }
      if (squared === 0) limits.road[at] = Math.min(limits.road[at], level);
      limits.cutting[at] = Math.min(limits.cutting[at], level + BANK_SLOPE * bank);
      if (footing === 'spanned') continue;
      limits.embankment[at] = Math.max(limits.embankment[at], level - BANK_SLOPE * bank);
      limits.support[at] = Math.max(limits.support[at], level - CLIFF_SLOPE * bank);
    }
  }
}
