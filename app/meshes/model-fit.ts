// How a designer's model is turned, scaled and moved to stand where a built-in body would.
import type { Point, VehicleType } from '../scene/types';

export type ModelFit = Pick<NonNullable<VehicleType['model']>, 'nose' | 'scale'>;

/** Quarter turns about +Y, as [cos, sin], that bring each nose round to +Z. */
const TURNS = { '+z': [1, 0], '-z': [-1, 0], '+x': [0, -1], '-x': [0, 1] } as const;
const CAR_LENGTH = 4.6;
const PLAUSIBLE_LENGTH = { min: 3, max: 20 };

export function fittedSize(size: Point, { nose, scale }: ModelFit): Pick<VehicleType, 'length' | 'width' | 'height'> {
  const [length, width] = nose.endsWith('z') ? [size.z, size.x] : [size.x, size.z];
  return { length: length * scale, width: width * scale, height: size.y * scale };
}

/** Nose along the longer side, and the size of a car unless the model already has a vehicle's size in metres. */
export function guessFit(size: Point): ModelFit {
  const length = Math.max(size.x, size.z);
  const inMetres = length === 0 || (length >= PLAUSIBLE_LENGTH.min && length <= PLAUSIBLE_LENGTH.max);
  return { nose: size.x > size.z ? '+x' : '+z', scale: inMetres ? 1 : Number((CAR_LENGTH / length).toPrecision(3)) };
}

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
