// The ground that bodies cover on a lane, as a rectangle for each cell. In a bend a body's middle cuts inside the
// line and its ends swing outside, so the rectangles widen there: by little for a car, and by metres for a bus.
import { distanceBetween, norm, origin } from '../../maths/vectors';
import type { Point } from '../../scene/types';
import { CAR, OVERHANG_SHARE, type BodySize } from '../bodies';
import { cellCount, directionAt, pointAt } from '../curve';
import type { Curve, Lane } from '../layout-types';
import { Memo, serialOf } from '../memo';

const SIDE_MARGIN = 0.1;
/** Places along a body, from nose to tail, at which its distance from the line is measured. */
const BODY_STATIONS = [0, 0.25, 0.5, 0.75, 1];
const MOST_ROUTES = 8;

/** Offsets in `Sweep.cells`. Each size has a sideways shift of the centre, a half width and a half length. */
export const CELL = { x: 0, y: 1, z: 2, alongX: 3, alongZ: 4, car: 5, large: 8, stride: 11 } as const;

export interface Sweep {
  count: number;
  cellLength: number;
  cells: Float32Array;
}

/** A lane with one of the routes that lead into it, nearest lane first, and one of those that lead out. */
interface Context {
  behind: Curve[];
  ahead: Curve[];
}

const sweeps = new Memo<Sweep>();

export function sweepLanes(lanes: Lane[], large: BodySize): Sweep[] {
  const result = lanes.map((lane) => {
    const behind = routesFrom(lanes, lane, ({ previous }) => previous, large.length);
    const ahead = routesFrom(lanes, lane, ({ next }) => next.map((choice) => choice.lane), large.length);
    const key = `${serialOf(lane.curve)} ${spell(behind)} ${spell(ahead)} ${large.length} ${large.width}`;
    const contexts = () => behind.flatMap((back) => ahead.map((on) => ({ behind: back, ahead: on })));
    return sweeps.get(key, () => sweep(lane.curve, contexts(), large));
  });
  sweeps.finishCompile();
  return result;
}

const spell = (routes: Curve[][]) => routes.map((route) => route.map(serialOf).join()).join(';');

function routesFrom(lanes: Lane[], lane: Lane, neighbours: (lane: Lane) => number[], metres: number): Curve[][] {
  const routes: Curve[][] = [];
  const extend = (route: Curve[], from: Lane, left: number) => {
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

function pointInContext(curve: Curve, { behind, ahead }: Context, distance: number, out: Point): Point {
  if (distance < 0) {
    for (let index = 0; index < behind.length && distance < 0; index++) distance += (curve = behind[index]).length;
  } else {
    for (let index = 0; index < ahead.length && distance > curve.length; index++) {
      distance -= curve.length;
      curve = ahead[index];
    }
  }
  return pointAt(curve, distance, out);
}

const [centre, along, front, rear] = [origin(), origin(), origin(), origin()];

function sweep(curve: Curve, contexts: Context[], large: BodySize): Sweep {
  const count = cellCount(curve);
  const cells = new Float32Array(count * CELL.stride);
  const anyContext = contexts.slice(0, 1);
  for (let cell = 0; cell < count; cell++) {
    const distance = (cell + 0.5) * curve.spacing;
    const at = cell * CELL.stride;
    const bend = distanceBetween(
      directionAt(curve, distance - curve.spacing, front),
      directionAt(curve, distance + curve.spacing, rear),
    );
    pointAt(curve, distance, centre);
    directionAt(curve, distance, along);
    const flat = norm(along.x, along.z) || 1;
    cells[at + CELL.x] = centre.x;
    cells[at + CELL.y] = centre.y;
    cells[at + CELL.z] = centre.z;
    cells[at + CELL.alongX] = along.x /= flat;
    cells[at + CELL.alongZ] = along.z /= flat;
    const nearAnEnd = distance < large.length || distance > curve.length - large.length;
    measureCell(cells, at + CELL.car, curve, nearAnEnd ? contexts : anyContext, distance, bend, CAR);
    measureCell(cells, at + CELL.large, curve, nearAnEnd ? contexts : anyContext, distance, bend, large);
    coverCar(cells, at);
  }
  return { count, cellLength: curve.spacing, cells };
}

function measureCell(
  cells: Float32Array,
  at: number,
  curve: Curve,
  contexts: Context[],
  distance: number,
  bend: number,
  { length, width }: BodySize,
): void {
  let least = 0;
  let most = 0;
  for (const context of contexts) {
    pointInContext(curve, context, distance + length, front);
    pointInContext(curve, context, distance - length, rear);
    if (distanceBetween(front, rear) > 2 * length - 1e-4) continue;
    for (const station of BODY_STATIONS) {
      const nose = distance + station * length;
      pointInContext(curve, context, nose - OVERHANG_SHARE * length, front);
      pointInContext(curve, context, nose - (1 - OVERHANG_SHARE) * length, rear);
      const forward = ((0.5 - station) * length) / (norm(front.x - rear.x, front.z - rear.z) || 1);
      const x = (front.x + rear.x) / 2 + (front.x - rear.x) * forward - centre.x;
      const z = (front.z + rear.z) / 2 + (front.z - rear.z) * forward - centre.z;
      least = Math.min(least, x * along.z - z * along.x);
      most = Math.max(most, x * along.z - z * along.x);
    }
  }
  cells[at] = (most + least) / 2;
  cells[at + 1] = (most - least + width) / 2 + SIDE_MARGIN;
  // Cells fan out round a bend; lengthening them closes the wedges between.
  cells[at + 2] = curve.spacing / 2 + ((Math.max(most, -least) + width / 2) * bend) / 4 + 0.01;
}

/** A car follows the line more closely than a bus, which may leave it altogether; the large size must hold both. */
function coverCar(cells: Float32Array, at: number): void {
  const [car, large] = [at + CELL.car, at + CELL.large];
  const least = Math.min(cells[car] - cells[car + 1], cells[large] - cells[large + 1]);
  const most = Math.max(cells[car] + cells[car + 1], cells[large] + cells[large + 1]);
  cells[large] = (most + least) / 2;
  cells[large + 1] = (most - least) / 2;
}
