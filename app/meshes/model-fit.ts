// How a designer's model is turned, scaled and moved to stand where a built-in body would.
import type { Point, VehicleType } from '../scene/types';

export type ModelFit = Pick<NonNullable<VehicleType['model']>, 'nose' | 'scale'>;

/** Quarter turns about +Y, as [cos, sin], that bring each nose round to +Z. */
const TURNS = { '+z': [1, 0], '-z': [-1, 0], '+x': [0, -1], '-x': [0, 1] } as const;

/** A column-major matrix that leaves the model facing +Z, centred on the origin, with its wheels on y = 0. */
export function fitMatrix({ min, max }: { min: Point; max: Point }, { nose, scale }: ModelFit): number[] {
  const [cos, sin] = TURNS[nose].map((value) => value * scale);
  const [x, z] = [(min.x + max.x) / 2, (min.z + max.z) / 2];
  return [
    [cos, 0, -sin, 0],
    [0, scale, 0, 0],
    [sin, 0, cos, 0],
    [-x * cos - z * sin, -min.y * scale, x * sin - z * cos, 1],
  ].flat();
}
