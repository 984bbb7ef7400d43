// The ground that bodies cover on a lane, as a rectangle for each cell. In a bend a body's middle cuts inside the
// line and its ends swing outside, so the rectangles widen there: by little for a car, and by metres for a bus.
import { norm } from '../../maths/vectors';
import { CAR, OVERHANG_SHARE, type BodySize } from '../bodies';
import { lanesAfter, lanesBefore } from '../lane-changes';
import type { Curve, Lane } from '../layout-types';
import { ALONG_X, ALONG_Z, enclose, HALF_LENGTH, HALF_WIDTH, RECTANGLE, X, Z } from './rectangles';
import { routesFrom, Trail, type Route } from './trail';

const SIDE_MARGIN = 0.1;
/** In the spare arrays of each size, between compiles. */
const KEPT_NUMBERS = 1 << 17;
/** A body's distance from the line is measured at its nose, at its tail, and at the places that cut it into this many. */
const BODY_PARTS = 4;
/** How many rectangles of one level are enclosed by each of the next. */
export const BRANCHES = 4;

export interface Sweep {
  curve: Curve;
  count: number;
  /** The curve's, and then room to spare. */
  points: Float64Array;
  /** A car's for each cell; then the largest vehicle's; then level upon level round those, up to one round all. */
  rectangles: Float64Array;
  /** Where each level begins, from the largest vehicle's cells up, and where the last ends. */
  levels: number[];
}

/** Until `placeCells`, a rectangle's two sizes hold how far the line through a body strays to either hand. */
const LEAST = HALF_WIDTH;
const MOST = HALF_LENGTH;

export function sweepOf(lanes: Lane[], lane: Lane, large: BodySize): Sweep {
  const { curve } = lane;
  const behind = routesFrom(lanes, lane, lanesBefore, large.length);
  const ahead = routesFrom(lanes, lane, lanesAfter, large.length);
  const count = curve.cells;
  const levels = [count * RECTANGLE, 2 * count * RECTANGLE];
  for (let size = count; size > 1 || levels.length < 3;) {
    size = Math.ceil(size / BRANCHES);
    levels.push(levels[levels.length - 1] + size * RECTANGLE);
  }
  const rectangles = spareArray(levels[levels.length - 1]);
  const sweep = { curve, count, points: curve.copyPoints(spareArray(curve.size)), rectangles, levels };
  alignCells(sweep);
  measureOnRoutes(sweep, behind, ahead, large);
  placeCells(sweep, large);
  for (let level = 1; level < levels.length - 1; level++) {
    for (let at = levels[level], first = levels[level - 1]; at < levels[level + 1]; at += RECTANGLE) {
      const end = Math.min(first + BRANCHES * RECTANGLE, levels[level]);
      enclose(rectangles, first, end - RECTANGLE, at);
      first = end;
    }
  }
  return sweep;
}

/** By the power of two that is their size. A city's sweeps would otherwise go through hundreds of megabytes. */
const spareArrays: Float64Array[][] = [];
const sizeClassOf = (length: number) => 32 - Math.clz32(length - 1);

const spareArray = (length: number) =>
  spareArrays[sizeClassOf(length)]?.pop() ?? new Float64Array(1 << sizeClassOf(length));

/** For a sweep that is not needed any more. */
export function recycle({ points, rectangles }: Sweep): void {
  for (const array of [points, rectangles]) (spareArrays[sizeClassOf(array.length)] ??= []).push(array);
}

/** Keeps enough for an edit: were each to make its own, they would soon set off a collection of the whole heap. */
export function trimSpareArrays(): void {
  spareArrays.forEach((arrays, sizeClass) => arrays.splice(KEPT_NUMBERS >> sizeClass));
}

/** Puts both sizes' rectangles on the line. */
function alignCells({ points, count, rectangles, levels }: Sweep): void {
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
    rectangles[car + LEAST] = rectangles[large + LEAST] = rectangles[car + MOST] = rectangles[large + MOST] = 0;
  }
}

const trail = new Trail();

function measureOnRoutes(sweep: Sweep, behind: Route[], ahead: Route[], large: BodySize): void {
  const { curve, count, levels } = sweep;
  const reach = (1 - OVERHANG_SHARE) * large.length;
  const endCells = Math.min(count, Math.ceil(reach / curve.spacing));
  trail.begin(curve, sweep.points, reach);
  for (let back = 0; back < behind.length; back++) {
    trail.leadIn(curve, behind[back]);
    for (let on = 0; on < ahead.length; on++) {
      // Another route makes a difference only at its own end.
      const first = on > 0 ? count - endCells : 0;
      const end = back > 0 ? endCells : count;
      if (first >= end) continue;
      trail.leadOut(curve, ahead[on]);
      measureCells(sweep, 0, first, end, CAR);
      measureCells(sweep, levels[0], first, end, large);
    }
  }
}

function measureCells({ curve, rectangles }: Sweep, start: number, first: number, end: number, body: BodySize): void {
  const { length } = body;
  const steps = length / trail.step;
  const reach = (1 - OVERHANG_SHARE) * steps;
  const straightSpan = 2 * (1 - OVERHANG_SHARE) * length - 1e-4;
  const cellSteps = curve.spacing / trail.step;
  for (let cell = first; cell < end; cell++) {
    const place = trail.margin + (cell + 0.5) * cellSteps;
    const spanX = trail.at(place + reach, 0) - trail.at(place - reach, 0);
    const spanZ = trail.at(place + reach, 1) - trail.at(place - reach, 1);
    if (spanX * spanX + spanZ * spanZ > straightSpan * straightSpan) continue;
    const at = start + cell * RECTANGLE;
    for (let station = 0; station <= 1; station += 1 / BODY_PARTS) {
      const rear = place + station * steps - reach;
      const front = place + (station - OVERHANG_SHARE) * steps;
      const rearX = trail.at(rear, 0);
      const rearZ = trail.at(rear, 1);
      const bodyX = trail.at(front, 0) - rearX;
      const bodyZ = trail.at(front, 1) - rearZ;
      const forward = 0.5 + ((0.5 - station) * length) / (Math.sqrt(bodyX * bodyX + bodyZ * bodyZ) || 1);
      const aside =
        (rearX + bodyX * forward - rectangles[at + X]) * rectangles[at + ALONG_Z] -
        (rearZ + bodyZ * forward - rectangles[at + Z]) * rectangles[at + ALONG_X];
      if (aside < rectangles[at + LEAST]) rectangles[at + LEAST] = aside;
      if (aside > rectangles[at + MOST]) rectangles[at + MOST] = aside;
    }
  }
}

function placeCells({ curve, count, rectangles, levels }: Sweep, large: BodySize): void {
  for (let cell = 0; cell < count; cell++) {
    const before = Math.max(0, cell - 1) * RECTANGLE;
    const after = Math.min(count - 1, cell + 1) * RECTANGLE;
    const bend = norm(
      rectangles[after + ALONG_X] - rectangles[before + ALONG_X],
      rectangles[after + ALONG_Z] - rectangles[before + ALONG_Z],
    );
    const car = cell * RECTANGLE;
    const carLeast = rectangles[car + LEAST] - CAR.width / 2;
    const carMost = rectangles[car + MOST] + CAR.width / 2;
    for (let at = car; at < levels[1]; at += levels[0]) {
      // A car follows the line more closely than a bus, which may leave it altogether; the large size must hold both.
      const least = at === car ? carLeast : Math.min(carLeast, rectangles[at + LEAST] - large.width / 2);
      const most = at === car ? carMost : Math.max(carMost, rectangles[at + MOST] + large.width / 2);
      rectangles[at + X] += (rectangles[at + ALONG_Z] * (most + least)) / 2;
      rectangles[at + Z] -= (rectangles[at + ALONG_X] * (most + least)) / 2;
      rectangles[at + HALF_WIDTH] = (most - least) / 2 + SIDE_MARGIN;
      // Cells fan out round a bend; lengthening them closes the wedges between.
      rectangles[at + HALF_LENGTH] = curve.spacing / 2 + (Math.max(most, -least) * bend) / 4 + 0.01;
    }
  }
}
