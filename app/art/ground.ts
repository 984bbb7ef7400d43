// Which of a level's surfaces a point belongs on. That is the one below it, unless ground has risen over it; and
// ground is told from a roof, a bridge or a tree by how far it reaches before it ends in a drop.
import type { Point } from '../scene/types';

/** The heights at which one could stand over a spot, lowest first. */
export type Floors = (x: number, z: number) => number[];

/** A face is a wall if its unit normal rises less than this. */
export const UPRIGHT = 0.5;
/** A point this near to a floor stands on it. */
const RESTING = 0.5;
/** Nothing drives under a surface that is lower than this. */
const HEADROOM = 2.5;
/** How wide a surface must be, both ways, to be ground: one within the headroom, and one above it. */
const NARROWEST = { low: 5, high: 40 };
const STRIDE = 1.25;

/** Undersides are left out, unless there is nothing else: a sheet may have been modelled face down. */
export function floorsAmong(hits: { y: number; up: number }[]): number[] {
  const tops = hits.filter(({ up }) => up > 0);
  return (tops.length > 0 ? tops : hits)
    .filter(({ up }) => Math.abs(up) >= UPRIGHT)
    .map(({ y }) => y)
    .sort((a, b) => a - b);
}

/** Undefined where the level has no ground for the point. */
export function groundFor(floorsAt: Floors, point: Point): number | undefined {
  const floors = floorsAt(point.x, point.z);
  const below = floors.findLast((y) => y <= point.y + 0.01);
  const above = floors.find((y) => y > point.y + 0.01);
  if (above === undefined) return below;
  const [rise, fall] = [above - point.y, point.y - (below ?? -Infinity)];
  const isWide = (width: number) => reaches(floorsAt, { ...point, y: above }, width);
  const isGround =
    rise <= HEADROOM
      ? (rise <= RESTING && rise < fall) || isWide(NARROWEST.low)
      : rise < fall && isWide(NARROWEST.high);
  if (!isGround) return below;
  // A street's asphalt and paint lie a little above the land.
  return floors.findLast((y) => y >= above && y <= above + RESTING);
}

function reaches(floorsAt: Floors, start: Point, width: number): boolean {
  return (['x', 'z'] as const).every((axis) => {
    let covered = 0;
    for (const way of [-1, 1]) {
      for (const at = { ...start }; covered < width; covered += STRIDE) {
        at[axis] += way * STRIDE;
        const next = floorsAt(at.x, at.z).find((y) => y >= at.y - RESTING);
        if (next === undefined) break;
        // What stands on the ground does not end it.
        if (next <= at.y + 2 * STRIDE) at.y = next;
      }
    }
    return covered >= width;
  });
}
