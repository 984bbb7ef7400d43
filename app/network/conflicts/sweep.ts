// The ground that bodies cover on a lane, as a rectangle for each cell. In a bend a body's middle cuts inside the
// line and its ends swing outside, so the rectangles widen there: by little for a car, and by metres for a bus.
import { norm } from '../../maths/vectors';
import { CAR, OVERHANG_SHARE, type BodySize } from '../bodies';
import { cellCount } from '../curve';
import { lanesAfter, lanesBefore } from '../lane-changes';
import type { Curve, Lane } from '../layout-types';
import { pooled } from '../pool';
import { ALONG_X, ALONG_Z, enclose, HALF_LENGTH, HALF_WIDTH, RECTANGLE, X, Z } from './rectangles';

const SIDE_MARGIN = 0.1;
/** A body's distance from the line is measured at its nose, at its tail, and at the places that cut it into this many. */
const BODY_PARTS = 4;
const MOST_ROUTES = 8;
/** How many rectangles of one level are enclosed by each of the next. */
export const BRANCHES = 4;

export interface Sweep {
  curve: Curve;
  count: number;
  /** A car's for each cell; then the largest vehicle's; then level upon level round those, up to one round all. */
  rectangles: Float64Array;
  /** Where each level begins, from the largest vehicle's cells up, and where the last ends. */
  levels: number[];
}

/** The lanes that lead into a lane or out of it, the nearest first. */
type Route = Curve[];

export function sweepOf(lanes: Lane[], lane: Lane, large: BodySize): Sweep {
  const { curve } = lane;
  const behind = routesFrom(lanes, lane, lanesBefore, large.length);
  const ahead = routesFrom(lanes, lane, lanesAfter, large.length);
  const count = cellCount(curve);
  const levels = [count * RECTANGLE, 2 * count * RECTANGLE];
  for (let size = count; size > 1 || levels.length < 3; ) {
    size = Math.ceil(size / BRANCHES);
    levels.push(levels[levels.length - 1] + size * RECTANGLE);
  }
  const rectangles = pooled(Float64Array, levels[levels.length - 1]);
  const sweep = { curve, count, rectangles, levels };
  alignCells(sweep);
  measureCells(sweep, 0, behind, ahead, CAR);
  measureCells(sweep, levels[0], behind, ahead, large);
  placeCells(sweep);
  for (let level = 1; level < levels.length - 1; level++) {
    for (let at = levels[level], first = levels[level - 1]; at < levels[level + 1]; at += RECTANGLE) {
      const end = Math.min(first + BRANCHES * RECTANGLE, levels[level]);
      enclose(rectangles, first, end - RECTANGLE, at);
      first = end;
    }
  }
  return sweep;
}

function routesFrom(lanes: Lane[], lane: Lane, neighbours: (lane: Lane) => number[], metres: number): Route[] {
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

/** Puts both sizes' rectangles on the line. */
function alignCells({ curve: { points }, count, rectangles, levels }: Sweep): void {
  for (let cell = 0; cell < count; cell++) {
    const x = points[cell * 3 + 3] - points[cell * 3];
    const z = points[cell * 3 + 5] - points[cell * 3 + 2];
    const length = norm(x, z);
    const car = cell * RECTANGLE;
    const large = levels[0] + car;
    rectangles[car + X] = rectangles[large + X] = points[cell * 3] + x / 2;
    rectangles[car + Z] = rectangles[large + Z] = points[cell * 3 + 2] + z / 2;
    rectangles[car + ALONG_X] = rectangles[large + ALONG_X] = length ? x / length : 0;
    rectangles[car + ALONG_Z] = rectangles[large + ALONG_Z] = length ? z / length : 1;
  }
}

const ends = new Float64Array(4);
const [FRONT, REAR] = [0, 2];

/** Finds the point some way along a lane, or before or beyond it on a route, seen from above. */
function locate(curve: Curve, route: Route, distance: number, end: number): void {
  if (distance < 0) {
    for (let index = 0; index < route.length && distance < 0; index++) distance += (curve = route[index]).length;
  } else {
    for (let index = 0; index < route.length && distance > curve.length; index++) {
      distance -= curve.length;
      curve = route[index];
    }
  }
  const { points } = curve;
  const cells = distance / curve.spacing;
  const at = Math.max(0, Math.min((cells | 0) * 3, points.length - 6));
  const share = cells - at / 3;
  ends[end] = points[at] + (points[at + 3] - points[at]) * share;
  ends[end + 1] = points[at + 2] + (points[at + 5] - points[at + 2]) * share;
}

/** Leaves how far the body's sides reach to either hand in each rectangle's two sizes, for `placeCells`. */
function measureCells(sweep: Sweep, start: number, behind: Route[], ahead: Route[], { length, width }: BodySize): void {
  const { curve, count, rectangles } = sweep;
  const reach = (1 - OVERHANG_SHARE) * length;
  for (let cell = 0, at = start; cell < count; cell++, at += RECTANGLE) {
    const distance = (cell + 0.5) * curve.spacing;
    const x = rectangles[at + X];
    const z = rectangles[at + Z];
    const alongX = rectangles[at + ALONG_X];
    const alongZ = rectangles[at + ALONG_Z];
    let least = 0;
    let most = 0;
    for (let back = 0; back < (distance < reach ? behind.length : 1); back++) {
      for (let on = 0; on < (distance + reach > curve.length ? ahead.length : 1); on++) {
        locate(curve, ahead[on], distance + reach, FRONT);
        locate(curve, behind[back], distance - reach, REAR);
        if (norm(ends[0] - ends[2], ends[1] - ends[3]) > 2 * reach - 1e-4) continue;
        for (let part = 0; part <= BODY_PARTS; part++) {
          const nose = distance + (part / BODY_PARTS) * length;
          const front = nose - OVERHANG_SHARE * length;
          locate(curve, front < 0 ? behind[back] : ahead[on], front, FRONT);
          locate(curve, nose < reach ? behind[back] : ahead[on], nose - reach, REAR);
          const bodyX = ends[0] - ends[2];
          const bodyZ = ends[1] - ends[3];
          const forward = 0.5 + ((0.5 - part / BODY_PARTS) * length) / (norm(bodyX, bodyZ) || 1);
          const aside = (ends[2] + bodyX * forward - x) * alongZ - (ends[3] + bodyZ * forward - z) * alongX;
          if (aside < least) least = aside;
          if (aside > most) most = aside;
        }
      }
    }
    rectangles[at + LEAST] = least - width / 2;
    rectangles[at + MOST] = most + width / 2;
  }
}

const [LEAST, MOST] = [HALF_WIDTH, HALF_LENGTH];

function placeCells({ curve, count, rectangles, levels }: Sweep): void {
  for (let cell = 0; cell < count; cell++) {
    const before = Math.max(0, cell - 1) * RECTANGLE;
    const after = Math.min(count - 1, cell + 1) * RECTANGLE;
    const bend = norm(
      rectangles[after + ALONG_X] - rectangles[before + ALONG_X],
      rectangles[after + ALONG_Z] - rectangles[before + ALONG_Z],
    );
    const car = cell * RECTANGLE;
    const carLeast = rectangles[car + LEAST];
    const carMost = rectangles[car + MOST];
    for (let at = car; at < levels[1]; at += levels[0]) {
      // A car follows the line more closely than a bus, which may leave it altogether; the large size must hold both.
      const least = Math.min(carLeast, rectangles[at + LEAST]);
      const most = Math.max(carMost, rectangles[at + MOST]);
      rectangles[at + X] += (rectangles[at + ALONG_Z] * (most + least)) / 2;
      rectangles[at + Z] -= (rectangles[at + ALONG_X] * (most + least)) / 2;
      rectangles[at + HALF_WIDTH] = (most - least) / 2 + SIDE_MARGIN;
      // Cells fan out round a bend; lengthening them closes the wedges between.
      rectangles[at + HALF_LENGTH] = curve.spacing / 2 + (Math.max(most, -least) * bend) / 4 + 0.01;
    }
  }
}
