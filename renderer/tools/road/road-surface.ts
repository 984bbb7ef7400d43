// The terrain is cut away round a road, but a designer's level cannot be. So on a level's slopes a road stands as high
// as the ground at its uphill edge.
import type { Surface } from '../../../app/edits/drape';
import type { Point } from '../../../app/scene/types';
import { levelAt, surfaceAt } from '../surface';
import type { Pointer } from '../tool';

/** Segments stray this far from the line that they follow, in metres. */
const SPARE = 0.25;

function clearOfSlope(pointer: Pointer, ground: Point, halfWidth: number): Point {
  const [eastward, southward] = (['x', 'z'] as const).map((axis) => {
    const sides = [-halfWidth, halfWidth].map(
      (reach) => (levelAt(pointer, { ...ground, [axis]: ground[axis] + reach }, halfWidth)?.y ?? ground.y) - ground.y,
    );
    // A slope falls on one side about as much as it rises on the other. A kerb, a wall or a tree does not.
    return Math.max(0, Math.min(Math.max(...sides), -2 * Math.min(...sides)));
  });
  const rise = Math.hypot(eastward, southward);
  return { ...ground, y: ground.y + rise + Math.min(rise, SPARE) };
}

/** Where a road's end goes. A bridge or a tunnel is measured from the ground itself. */
export const endOver = (pointer: Pointer, ground: Point, elevation: number, halfWidth: number): Point =>
  elevation === 0 ? clearOfSlope(pointer, ground, halfWidth) : { ...ground, y: ground.y + elevation };

export const roadSurface =
  (pointer: Pointer, halfWidth: number): Surface =>
  (point) =>
    clearOfSlope(pointer, surfaceAt(pointer, point), halfWidth);
