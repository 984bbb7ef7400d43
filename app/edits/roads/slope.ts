// The terrain is cut away round a road, but a designer's level cannot be. So on a level's slopes a road stands as high
// as the ground at its uphill edge.
import type { Point } from '../../scene/types';

/** Segments stray this far from the line that they follow, in metres. */
const SPARE = 0.25;

/** The level's height below a point, or up to `stepUp` above it. */
type LevelUnder = (point: Point, stepUp: number) => number | undefined;

export function clearOfSlope(levelUnder: LevelUnder, ground: Point, halfWidth: number): Point {
  const [eastward, southward] = (['x', 'z'] as const).map((axis) => {
    const sides = [-halfWidth, halfWidth].map(
      (reach) => (levelUnder({ ...ground, [axis]: ground[axis] + reach }, halfWidth) ?? ground.y) - ground.y,
    );
    // A slope falls on one side about as much as it rises on the other. A kerb, a wall or a tree does not.
    return Math.max(0, Math.min(Math.max(...sides), -2 * Math.min(...sides)));
  });
  const rise = Math.hypot(eastward, southward);
  return { ...ground, y: ground.y + rise + Math.min(rise, SPARE) };
}
