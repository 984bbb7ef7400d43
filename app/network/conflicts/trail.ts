// A lane's line seen from above, run on at both ends along one of the routes that lead in and one of those that lead out.
import { cellAt } from '../curve';
import type { Curve, Lane } from '../layout-types';

const MOST_ROUTES = 8;
const SHORTEST_STEP = 0.5;

/** The lanes that lead into a lane or out of it, the nearest first. */
export type Route = Curve[];

export function routesFrom(lanes: Lane[], lane: Lane, neighbours: (lane: Lane) => number[], metres: number): Route[] {
  const routes: Route[] = [];
  const extend = (route: Route, from: Lane, left: number) => {
    const onward = left > 0 ? neighbours(from) : [];
    if (onward.length === 0) routes.push(route);
    for (const index of onward) {
      const { curve } = lanes[index];
      if (routes.length < MOST_ROUTES) extend([...route, curve], lanes[index], left - Math.max(curve.length, 0.25));
    }
  };
  extend([], lane, metres);
  return routes;
}

/** Evenly sampled, so that a place on it is found with no search: it is `margin` plus the distance over `step`. */
export class Trail {
  step = 1;
  /** The samples before the lane begins. */
  margin = 0;
  private values = new Float64Array(0);
  private laneSamples = 0;

  /** Makes room for `metres` beyond either end. */
  begin(curve: Curve, points: Float64Array, metres: number): void {
    this.step = Math.max(SHORTEST_STEP, curve.spacing);
    this.margin = Math.ceil(metres / this.step) + 1;
    this.laneSamples = curve.spacing < SHORTEST_STEP ? 1 : curve.cells + 1;
    const size = 2 * (this.laneSamples + 2 * this.margin);
    if (this.values.length < size) this.values = new Float64Array(2 * size);
    for (let sample = 0; sample < this.laneSamples; sample++) {
      this.values[2 * (this.margin + sample)] = points[sample * 3];
      this.values[2 * (this.margin + sample) + 1] = points[sample * 3 + 2];
    }
  }

  leadIn(curve: Curve, route: Route): void {
    for (let sample = -1, next = 0, start = 0; sample >= -this.margin; sample--) {
      while (sample * this.step < start && next < route.length) start -= (curve = route[next++]).length;
      this.take(sample, curve, sample * this.step - start);
    }
  }

  leadOut(curve: Curve, route: Route): void {
    for (let sample = this.laneSamples, next = 0, start = 0; sample < this.laneSamples + this.margin; sample++) {
      while (sample * this.step > start + curve.length && next < route.length) {
        start += curve.length;
        curve = route[next++];
      }
      this.take(sample, curve, sample * this.step - start);
    }
  }

  /** x is axis 0 and z is 1. */
  at(place: number, axis: number): number {
    const sample = place | 0;
    const here = this.values[2 * sample + axis];
    return here + (this.values[2 * sample + 2 + axis] - here) * (place - sample);
  }

  private take(sample: number, curve: Curve, distance: number): void {
    const cell = cellAt(curve, distance);
    const share = distance / curve.spacing - cell;
    const at = 2 * (this.margin + sample);
    const ends = curve.endsOf(cell);
    this.values[at] = ends[0] + (ends[3] - ends[0]) * share;
    this.values[at + 1] = ends[2] + (ends[5] - ends[2]) * share;
  }
}
