// Strips that run along a curve.
import { directionAt, pointAt } from '../network/curve';
import type { Curve } from '../network/layout-types';
import { distanceBetween, offset } from '../maths/vectors';
import { placement, type Finish, type Mesh, type Vertex } from './mesh';

/** A cross-section: maps (left, up, ahead) there into the world. */
export type Station = (vertex: Vertex) => Vertex;

/** How far a strip may stray from its curve, in metres. */
const TOLERANCE = 0.03;
/** A ramp is cut finer, since what holds it up changes with its height. */
const LONGEST_STRETCH = { level: 100, sloping: 8 };
/** Lanes that meet in a bend end at slightly different angles; overlapping them closes the wedge between. */
const OVERLAP = 0.25;

export function stationAt(curve: Curve, distance: number): Station {
  const half = curve.spacing / 2;
  const direction = offset(directionAt(curve, distance - half), directionAt(curve, distance + half));
  return placement(pointAt(curve, distance), direction);
}

/** Few on a straight and many in a bend. */
export function stationsOf(curve: Curve, from = 0, to = curve.length): Station[] {
  const distances = [from - OVERLAP];
  let heading = directionAt(curve, from);
  const last = Math.round(to / curve.spacing);
  for (let cell = Math.floor(from / curve.spacing) + 1; cell < last; cell++) {
    const distance = cell * curve.spacing;
    const stretch = distance - distances.at(-1)!;
    const direction = directionAt(curve, distance + curve.spacing / 2);
    const longest = LONGEST_STRETCH[Math.abs(direction.y) < 0.005 ? 'level' : 'sloping'];
    if (stretch < longest && distanceBetween(direction, heading) * stretch < TOLERANCE) continue;
    distances.push(distance);
    heading = direction;
  }
  return [...distances, to + OVERLAP].map((distance) => stationAt(curve, distance));
}

export function eachStretch(stations: Station[], visit: (from: Station, to: Station) => void): void {
  for (let index = 1; index < stations.length; index++) visit(stations[index - 1], stations[index]);
}

/** A level strip between two distances left of the centre line. */
export function addStrip(mesh: Mesh, finish: Finish, stations: Station[], right: number, left: number): void {
  eachStretch(stations, (from, to) =>
    mesh.floor(finish, from([right, 0, 0]), to([right, 0, 0]), to([left, 0, 0]), from([left, 0, 0])),
  );
}

/** Paints a convex shape, given as (left, ahead) pairs, on the ground. */
export function addDecal(mesh: Mesh, finish: Finish, station: Station, ...shape: [number, number][]): void {
  mesh.floor(finish, ...shape.map(([left, ahead]) => station([left, 0, ahead])));
}

export function addPatch(
  mesh: Mesh,
  finish: Finish,
  station: Station,
  [right, left]: [number, number],
  [back, front]: [number, number],
): void {
  addDecal(mesh, finish, station, [right, back], [right, front], [left, front], [left, back]);
}

/** A "^" that points ahead, with its tip at `tip`. */
export function addChevron(mesh: Mesh, finish: Finish, station: Station, half: number, tip: number): void {
  const [sweep, stroke] = [half * 0.7, half * 0.55];
  for (const side of [-half, half]) {
    addDecal(mesh, finish, station, [0, tip], [side, tip - sweep], [side, tip - sweep - stroke], [0, tip - stroke]);
  }
}
