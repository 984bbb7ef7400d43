// A line that is gathered corner by corner and then sampled evenly. It holds plain numbers, as a city's lanes have
// millions of corners, and is made once and cleared for each use.
import { clamp, distanceBetween, norm } from '../maths/vectors';
import type { Point } from '../scene/types';
import { CORNER, Curve } from './curve-samples';

const LANE_SPACING = 1;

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

  curve(maxSpacing = LANE_SPACING): Curve {
    return new Curve(this.values, this.end, maxSpacing, false);
  }

  /** For corners that lie evenly along one straight line. */
  straightCurve(): Curve {
    return new Curve(this.values, this.end, LANE_SPACING, true);
  }

  private grow(): void {
    const { values } = this;
    this.values = new Float64Array(2 * values.length);
    this.values.set(values);
  }
}
