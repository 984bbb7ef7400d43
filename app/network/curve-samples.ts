// A curve's samples are most of a city's memory. A straight one keeps only the few corners that it was drawn through,
// and works out a sample when it is asked for one.
import type { Box } from './layout-types';
import { pooled } from './pool';

/** x, y, z, and the distance from the first corner. */
export const CORNER = 4;

const ends = new Float64Array(6);

/** A centre line, sampled at even distances of at most a metre. Unchanged geometry keeps its object across edits. */
export class Curve {
  // Declared only, as a field that starts out undefined would never be stored as a plain number.
  declare readonly length: number;
  /** The distance between samples. */
  declare readonly spacing: number;
  declare readonly cells: number;
  /** Whether it is known to be straight. Others may be so too. */
  declare readonly isStraight: boolean;
  declare readonly box: Box;
  /** Its corners if it is straight, or else its samples. */
  declare readonly values: Float64Array;
  #points: Float64Array | undefined;

  /** Of `corners`, it reads as far as `end`. */
  constructor(corners: Float64Array, end: number, maxSpacing: number, isStraight: boolean) {
    this.length = Math.max(1e-6, corners[end - 1]);
    this.cells = Math.max(1, Math.ceil(this.length / maxSpacing - 1e-6));
    this.spacing = this.length / this.cells;
    this.isStraight = isStraight;
    this.values = pooled(Float64Array, isStraight ? end : this.size);
    if (isStraight) for (let at = 0; at < end; at++) this.values[at] = corners[at];
    else this.#points = this.sample(corners, end - CORNER, this.values);
    this.box = boxRound(this.values, isStraight ? CORNER : 3);
  }

  /** x, y, z of each sample, both ends included. They are then kept, so what reads every lane should ask otherwise. */
  get points(): Float64Array {
    return (this.#points ??= this.copyPoints(pooled(Float64Array, this.size)));
  }

  /** Enough of them to give its shape: if it is straight, the first and the last. */
  get shapePoints(): Float64Array {
    const { values } = this;
    if (!this.isStraight) return values;
    const last = values.length - CORNER;
    return Float64Array.of(values[0], values[1], values[2], values[last], values[last + 1], values[last + 2]);
  }

  /** How many numbers `points` has. */
  get size(): number {
    return 3 * (this.cells + 1);
  }

  copyPoints(to: Float64Array): Float64Array {
    if (!this.#points) return this.sample(this.values, this.values.length - CORNER, to);
    to.set(this.#points);
    return to;
  }

  /** The samples at both ends of a cell, in an array that the next call writes over. */
  endsOf(cell: number): Float64Array {
    const points = this.#points;
    if (points) {
      for (let at = 0; at < 6; at++) ends[at] = points[cell * 3 + at];
      return ends;
    }
    const { values } = this;
    const last = values.length - CORNER;
    let from = Math.floor((cell * (last / CORNER)) / this.cells) * CORNER;
    while (from > 0 && values[from + 3] >= cell * this.spacing) from -= CORNER;
    from = this.place(values, last, from, cell, ends, 0);
    this.place(values, last, from, cell + 1, ends, 3);
    return ends;
  }

  private sample(corners: Float64Array, last: number, to: Float64Array): Float64Array {
    for (let sample = 0, from = 0; sample <= this.cells; sample++) {
      from = this.place(corners, last, from, sample, to, sample * 3);
    }
    return to;
  }

  /** Writes a sample that lies past the corner at `from`, and returns where the last corner before it is. */
  private place(corners: Float64Array, last: number, from: number, sample: number, to: Float64Array, at: number) {
    // The ends are kept exactly, so curves that meet share a point.
    if (sample === this.cells) {
      for (let axis = 0; axis < 3; axis++) to[at + axis] = corners[last + axis];
      return from;
    }
    const distance = sample * this.spacing;
    while (from + CORNER < last && corners[from + CORNER + 3] < distance) from += CORNER;
    const next = Math.min(last, from + CORNER);
    const side = corners[next + 3] - corners[from + 3];
    const share = side > 0 ? (distance - corners[from + 3]) / side : 0;
    to[at] = corners[from] + (corners[next] - corners[from]) * share;
    to[at + 1] = corners[from + 1] + (corners[next + 1] - corners[from + 1]) * share;
    to[at + 2] = corners[from + 2] + (corners[next + 2] - corners[from + 2]) * share;
    return from;
  }
}

function boxRound(points: Float64Array, stride: number): Box {
  let minX = Infinity;
  let minZ = Infinity;
  let maxX = -Infinity;
  let maxZ = -Infinity;
  for (let at = 0; at < points.length; at += stride) {
    if (points[at] < minX) minX = points[at];
    if (points[at] > maxX) maxX = points[at];
    if (points[at + 2] < minZ) minZ = points[at + 2];
    if (points[at + 2] > maxZ) maxZ = points[at + 2];
  }
  return { minX, minZ, maxX, maxZ };
}
