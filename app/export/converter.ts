import { arcTangent, DEGREES_PER_RADIAN, wrapDegrees } from '../maths/angles';
import { between, clamp, distanceBetween, dot, offset } from '../maths/vectors';
import { cellCount, directionAt, pointAt } from '../network/curve';
import type { Curve } from '../network/layout-types';
import type { Point } from '../scene/types';
import type { Axes } from './targets';

/** No exported line strays further than this from the lane. */
const TOLERANCE = 0.02;

/** Adding 0 turns −0 into 0. */
export const rounded = (value: number): number => Math.round(value * 10_000) / 10_000 + 0;

/** Puts the scene's numbers into a target's axes and units. */
export class Converter {
  constructor(private readonly axes: Axes) {}

  length(metres: number): number {
    return rounded(metres * this.axes.unitsPerMetre);
  }

  point(point: Point): Point {
    const { x, y, z } = this.axes.point(point);
    return { x: rounded(x), y: rounded(y), z: rounded(z) };
  }

  direction(direction: Point): Point {
    return this.point(offset({ x: 0, y: 0, z: 0 }, direction, 1 / this.axes.unitsPerMetre));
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

  line(curve: Curve): Point[] {
    const samples = Array.from({ length: cellCount(curve) + 1 }, (_, sample) => pointAt(curve, sample * curve.spacing));
    return thinned(samples).map((point) => this.point(point));
  }
}

/** Ramer, Douglas and Peucker: keep the point furthest from the chord, until none is far. */
function thinned(points: Point[]): Point[] {
  const kept = [0];
  const ends = [points.length - 1];
  while (ends.length > 0) {
    const [first, last] = [kept.at(-1)!, ends.at(-1)!];
    const chord = offset(points[last], points[first], -1);
    let [furthest, gap] = [-1, TOLERANCE];
    for (let index = first + 1; index < last; index++) {
      const share = clamp(dot(offset(points[index], points[first], -1), chord) / (dot(chord, chord) || 1), 0, 1);
      const away = distanceBetween(points[index], between(points[first], points[last], share));
      if (away > gap) [furthest, gap] = [index, away];
    }
    if (furthest < 0) kept.push(ends.pop()!);
    else ends.push(furthest);
  }
  return kept.map((index) => points[index]);
}
