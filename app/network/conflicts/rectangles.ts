// Rectangles at any angle, six numbers each in a flat array.
import { norm } from '../../maths/vectors';

export const X = 0;
export const Z = 1;
export const ALONG_X = 2;
export const ALONG_Z = 3;
export const HALF_WIDTH = 4;
export const HALF_LENGTH = 5;
export const RECTANGLE = 6;

/** Two rectangles overlap unless one of their four axes separates them. */
export function overlap(a: Float64Array, atA: number, b: Float64Array, atB: number): boolean {
  const ax = a[atA + ALONG_X];
  const az = a[atA + ALONG_Z];
  const bx = b[atB + ALONG_X];
  const bz = b[atB + ALONG_Z];
  const x = b[atB + X] - a[atA + X];
  const z = b[atB + Z] - a[atA + Z];
  const cos = Math.abs(ax * bx + az * bz);
  const sin = Math.abs(ax * bz - az * bx);
  const widthA = a[atA + HALF_WIDTH];
  const lengthA = a[atA + HALF_LENGTH];
  const widthB = b[atB + HALF_WIDTH];
  const lengthB = b[atB + HALF_LENGTH];
  return (
    Math.abs(x * ax + z * az) < lengthA + lengthB * cos + widthB * sin &&
    Math.abs(x * bx + z * bz) < lengthB + lengthA * cos + widthA * sin &&
    Math.abs(x * az - z * ax) < widthA + lengthB * sin + widthB * cos &&
    Math.abs(x * bz - z * bx) < widthB + lengthA * sin + widthA * cos
  );
}

/** Writes at `to` a rectangle round those from `first` to `last`, lying along the line between those two. */
export function enclose(values: Float64Array, first: number, last: number, to: number): void {
  const [x, z] = [values[first + X], values[first + Z]];
  const chord = norm(values[last + X] - x, values[last + Z] - z);
  const alongX = chord > 0 ? (values[last + X] - x) / chord : 1;
  const alongZ = chord > 0 ? (values[last + Z] - z) / chord : 0;
  let back = 0;
  let front = 0;
  let left = 0;
  let right = 0;
  for (let at = first; at <= last; at += RECTANGLE) {
    const cos = Math.abs(values[at + ALONG_X] * alongX + values[at + ALONG_Z] * alongZ);
    const sin = Math.abs(values[at + ALONG_X] * alongZ - values[at + ALONG_Z] * alongX);
    const along = (values[at + X] - x) * alongX + (values[at + Z] - z) * alongZ;
    const across = (values[at + X] - x) * alongZ - (values[at + Z] - z) * alongX;
    const length = values[at + HALF_LENGTH] * cos + values[at + HALF_WIDTH] * sin;
    const width = values[at + HALF_LENGTH] * sin + values[at + HALF_WIDTH] * cos;
    if (along - length < back) back = along - length;
    if (along + length > front) front = along + length;
    if (across - width < left) left = across - width;
    if (across + width > right) right = across + width;
  }
  values[to + X] = x + (alongX * (back + front) + alongZ * (left + right)) / 2;
  values[to + Z] = z + (alongZ * (back + front) - alongX * (left + right)) / 2;
  values[to + ALONG_X] = alongX;
  values[to + ALONG_Z] = alongZ;
  values[to + HALF_WIDTH] = (right - left) / 2;
  values[to + HALF_LENGTH] = (front - back) / 2;
}
