// A line that is gathered corner by corner and then sampled evenly. It holds plain numbers, as a city's lanes have
// millions of corners, and is made once and cleared for each use.
import { clamp, distanceBetween, norm } from '../maths/vectors';
import type { Point } from '../scene/types';
import type { Curve } from './layout-types';
import { pooled } from './pool';

const LANE_SPACING = 1;
/** x, y, z, and the distance from the first corner. */
const CORNER = 4;

export class Polyline {
  private values = new Float64Array(256 * CORNER);
  private end = 0;

  clear(): this {
    this.end = 0;
    return this;
  }

  add(x: number, y: number, z: number): void {
    if (this.end === this.values.length) this.grow();
    const { values, end } = this;
    values[end] = x;
    values[end + 1] = y;
    values[end + 2] = z;
    values[end + 3] = end && values[end - 1] + norm(x - values[end - 4], y - values[end - 3], z - values[end - 2]);
    this.end += CORNER;
  }

  addCorners(corners: Point[]): this {
    for (const { x, y, z } of corners) this.add(x, y, z);
    return this;
  }

  /** Corners about half a metre apart along a cubic Bézier. */
  addBezier(a: Point, b: Point, c: Point, d: Point): this {
    const hull = distanceBetween(a, b) + distanceBetween(b, c) + distanceBetween(c, d);
    const steps = clamp(Math.ceil(hull * 2), 4, 4096);
    for (let step = 0; step < steps; step++) {
      const t = step / steps;
      const toB = 3 * t * (1 - t) * (1 - t);
      const toC = 3 * t * t * (1 - t);
      const toD = t * t * t;
      this.add(
        a.x + (b.x - a.x) * toB + (c.x - a.x) * toC + (d.x - a.x) * toD,
        a.y + (b.y - a.y) * toB + (c.y - a.y) * toC + (d.y - a.y) * toD,
        a.z + (b.z - a.z) * toB + (c.z - a.z) * toC + (d.z - a.z) * toD,
      );
    }
    this.add(d.x, d.y, d.z);
    return this;
  }

  dropLast(): void {
    this.end -= CORNER;
  }

  corners(): Point[] {
    const { values, end } = this;
    const corners: Point[] = [];
    for (let at = 0; at < end; at += CORNER) corners.push({ x: values[at], y: values[at + 1], z: values[at + 2] });
    return corners;
  }

  /** The ends are kept exactly, so curves that meet share a point. */
  curve(maxSpacing = LANE_SPACING): Curve {
    const { values } = this;
    const last = this.end - CORNER;
    const length = Math.max(1e-6, values[last + 3]);
    const cells = Math.max(1, Math.ceil(length / maxSpacing - 1e-6));
    const spacing = length / cells;
    const points = pooled(Float64Array, (cells + 1) * 3);
    for (let sample = 0, from = 0; sample < cells; sample++) {
      const distance = sample * spacing;
      while (from + CORNER < last && values[from + CORNER + 3] < distance) from += CORNER;
      const to = Math.min(last, from + CORNER);
      const side = values[to + 3] - values[from + 3];
      const share = side > 0 ? (distance - values[from + 3]) / side : 0;
      points[sample * 3] = values[from] + (values[to] - values[from]) * share;
      points[sample * 3 + 1] = values[from + 1] + (values[to + 1] - values[from + 1]) * share;
      points[sample * 3 + 2] = values[from + 2] + (values[to + 2] - values[from + 2]) * share;
    }
    for (let axis = 0; axis < 3; axis++) points[cells * 3 + axis] = values[last + axis];
    return { length, spacing, points, box: boxRound(points) };
  }

  private grow(): void {
    const { values } = this;
    this.values = new Float64Array(2 * values.length);
    this.values.set(values);
  }
}

function boxRound(points: Float64Array): Curve['box'] {
  let minX = Infinity;
  let minZ = Infinity;
  let maxX = -Infinity;
  let maxZ = -Infinity;
  for (let at = 0; at < points.length; at += 3) {
    if (points[at] < minX) minX = points[at];
    if (points[at] > maxX) maxX = points[at];
    if (points[at + 2] < minZ) minZ = points[at + 2];
    if (points[at + 2] > maxZ) maxZ = points[at + 2];
  }
  return { minX, minZ, maxX, maxZ };
}
