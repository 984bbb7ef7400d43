import { arcTangent, DEGREES_PER_RADIAN, wrapDegrees } from '../maths/angles';
import { keptPoints } from '../maths/thinning';
import { directionAt, pointAt } from '../network/curve';
import type { Curve } from '../network/layout-types';
import type { Point } from '../scene/types';
import type { Axes } from './targets';

/** Rounding moves a point by less than this, which the tolerance allows for. */
const MILLIMETRE = 0.001;

/** Adding 0 turns −0 into 0. */
export const rounded = (value: number): number => Math.round(value * 10_000) / 10_000 + 0;

/** Puts the scene's numbers into a target's axes and units. */
export class Converter {
  private flat = new Float64Array();

  constructor(
    private readonly axes: Axes,
    private readonly tolerance: number,
  ) {}

  length(metres: number): number {
    return this.toMillimetre(metres * this.axes.unitsPerMetre);
  }

  point(point: Point): Point {
    const { x, y, z } = this.axes.point(point);
    return { x: this.toMillimetre(x), y: this.toMillimetre(y), z: this.toMillimetre(z) };
  }

  direction(direction: Point): Point {
    const { x, y, z } = this.axes.point(direction);
    const units = this.axes.unitsPerMetre;
    return { x: rounded(x / units), y: rounded(y / units), z: rounded(z / units) };
  }

  heading(degrees: number): number {
    return rounded(wrapDegrees(this.axes.heading(degrees)));
  }

  placeOn(curve: Curve, distance: number): { position: Point; heading: number } {
    const { x, z } = directionAt(curve, distance);
    return {
      position: this.point(pointAt(curve, distance)),
      heading: this.heading(arcTangent(x, z) * DEGREES_PER_RADIAN),
    };
  }

  line({ shapePoints: points }: Curve): Point[] {
    return keptPoints(points, this.tolerance - MILLIMETRE).map((at) =>
      this.point({ x: points[at * 3], y: points[at * 3 + 1], z: points[at * 3 + 2] }),
    );
  }

  outline(corners: Point[]): Point[] {
    if (corners.length === 0) return [];
    if (this.flat.length < 3 * corners.length) this.flat = new Float64Array(6 * corners.length);
    const line = this.flat.subarray(0, 3 * corners.length);
    corners.forEach(({ x, y, z }, at) => {
      line[3 * at] = x;
      line[3 * at + 1] = y;
      line[3 * at + 2] = z;
    });
    return keptPoints(line, this.tolerance - MILLIMETRE).map((at) => this.point(corners[at]));
  }

  private toMillimetre(units: number): number {
    const steps = 1000 / this.axes.unitsPerMetre;
    return Math.round(units * steps) / steps + 0;
  }
}
