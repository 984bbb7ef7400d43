// What holds a raised street up: walls to the ground while it is low, then a slab on piers.
import { pointAt } from '../network/curve';
import type { Curve } from '../network/layout-types';
import { placement, type Mesh, type Vertex } from './mesh';
import { eachStretch, stationAt, type Station } from './ribbon';
import { FINISH } from './street-style';
import { TOWARD_SUN } from './sun';

export const PIERS_FROM_HEIGHT = 2.6;
export const RAISED_FROM_HEIGHT = 0.1;
export const SLAB = 0.9;

const heightOf = (station: Station): number => station([0, 0, 0])[1];

export function addDeck(mesh: Mesh, curve: Curve, stations: Station[], piers: number[], [right, left]: number[]): void {
  eachStretch(stations, (from, to) => {
    if (Math.max(heightOf(from), heightOf(to)) < RAISED_FROM_HEIGHT) return;
    const walled = Math.min(heightOf(from), heightOf(to)) < PIERS_FROM_HEIGHT - SLAB;
    const [near, far] = [from, to].map((station) => {
      const depth = walled ? Math.max(0, heightOf(station)) : SLAB;
      const section: Vertex[] = [
        [left, 0, 0],
        [left, -depth, 0],
        [right, -depth, 0],
        [right, 0, 0],
      ];
      return section.map(station);
    });
    for (let corner = 0; corner < 3; corner++) {
      mesh.face(FINISH.concrete, near[corner], far[corner], far[corner + 1], near[corner + 1]);
    }
    if (walled) for (const end of [near, far.toReversed()]) mesh.face(FINISH.concrete, ...end);
  });
  for (const distance of piers) addPier(mesh, curve, distance);
}

function addPier(mesh: Mesh, curve: Curve, distance: number): void {
  const point = pointAt(curve, distance);
  const [x, , z] = stationAt(curve, distance)([0, 0, 1]);
  const place = placement({ ...point, y: 0 }, { x: x - point.x, y: 0, z: z - point.z });
  const top = point.y - SLAB / 2;
  mesh.box(FINISH.concrete, [0, top / 2, 0], [1.4, top, 1.1], place);
  mesh.box(FINISH.concrete, [0, top - 0.55, 0], [4.4, 0.9, 1.4], place);
}

/** The shadow that a raised street throws on the ground. Two decks side by side throw one, with no darker seam. */
export function addDeckShadow(mesh: Mesh, stations: Station[]): void {
  const cast = ([x, y, z]: Vertex): Vertex => {
    const reach = Math.max(0, y) / TOWARD_SUN[1];
    return [x - TOWARD_SUN[0] * reach, 0, z - TOWARD_SUN[2] * reach];
  };
  eachStretch(stations, (from, to) => {
    if (Math.min(heightOf(from), heightOf(to)) < PIERS_FROM_HEIGHT) return;
    mesh.floor(FINISH.shade, ...[from([-2, 0, 0]), to([-2, 0, 0]), to([2, 0, 0]), from([2, 0, 0])].map(cast));
  });
}

const raised = new WeakMap<Curve, boolean>();

export function needsPiers(curve: Curve): boolean {
  if (!raised.has(curve)) {
    raised.set(
      curve,
      curve.shapePoints.some((value, at) => at % 3 === 1 && value >= PIERS_FROM_HEIGHT),
    );
  }
  return raised.get(curve)!;
}
