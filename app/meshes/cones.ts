// A closure's cones. They all stand within the closed stretch, since drivers merge right up to its start.
import { between, distanceBetween, dot, minus, offset, rightOf } from '../maths/vectors';
import type { ClosedStretch } from '../network/closed-stretches';
import { directionAt, nearestOnCurve, pointAt } from '../network/curve';
import type { Lane } from '../network/layout-types';
import type { Point } from '../scene/types';
import { Mesh, placement, vertexOf, type Vertex } from './mesh';

/** From a lane's middle to its cones, which leaves a bus beside them room. */
const EDGE = 1.35;
const TAPER_PER_LANE = 14;
const SPACING = { along: 4, taper: 2.2, across: 1.1 };
/** A long closure spaces its cones out, so that dragging one stays smooth. */
const MOST_IN_ROW = 200;
const [ORANGE, WHITE, BLACK, RED] = [0xff6a1a, 0xffffff, 0x2b2e33, 0xe23b2e].map((colour) => ({ colour, tag: 0 }));
/** Each band's top as height and radius. They are a little larger than life, to show from the editor's distance. */
const BANDS = [
  [0.08, 0.33, ORANGE],
  [0.45, 0.23, ORANGE],
  [0.72, 0.16, WHITE],
  [1.05, 0.06, ORANGE],
] as const;
const WASH = { colour: ORANGE.colour, tag: 34 };

interface Strip {
  length: number;
  /** `across` runs from 0 at the kerb's side to 1. */
  at: (metres: number, across: number) => Point;
  isOpen: [kerbSide: boolean, farSide: boolean];
}

function stripOf(lanes: Lane[], stretches: readonly ClosedStretch[]): Strip {
  const [first, last] = [stretches[0], stretches.at(-1)!];
  const { road, curve } = lanes[first.lane];
  const abreast = road?.abreast ?? [first.lane];
  const start = pointAt(curve, first.from);
  const [inner, outer] = [abreast[0], abreast.at(-1)!].map((lane) =>
    pointAt(lanes[lane].curve, nearestOnCurve(lanes[lane].curve, start).distance),
  );
  const outward = Math.sign(dot(minus(outer, inner), rightOf(directionAt(curve, first.from)))) || 1;
  const length = first.to - first.from;
  const edge = ({ lane, from, to }: ClosedStretch, metres: number, side: number) => {
    const distance = from + ((to - from) * metres) / length;
    return offset(pointAt(lanes[lane].curve, distance), rightOf(directionAt(lanes[lane].curve, distance)), side * EDGE);
  };
  return {
    length,
    at: (metres, across) => between(edge(first, metres, -outward), edge(last, metres, outward), across),
    isOpen: [first.lane !== abreast[0], last.lane !== abreast.at(-1)],
  };
}

/** Evenly from 0 to 1, both included. */
function shares(length: number, spacing: number): number[] {
  const gaps = Math.max(1, Math.round(length / spacing));
  return Array.from({ length: gaps + 1 }, (_, at) => at / gaps);
}

const taperOf = ({ length, isOpen }: Strip, lanes: number): number =>
  isOpen.includes(true) ? Math.min(TAPER_PER_LANE * lanes, 0.6 * length) : 0;

/** A taper toward each side that stays open and a row along it; with neither open, a fence all round. */
export function conePlaces(lanes: Lane[], stretches: readonly ClosedStretch[]): Point[] {
  const strip = stripOf(lanes, stretches);
  const { length, at, isOpen } = strip;
  const taper = taperOf(strip, stretches.length);
  const sides = [0, 1].filter((side) => isOpen[side] || taper === 0);
  const nose = sides.length === 2 ? 0.5 : 1 - sides[0];
  const across = (metres: number) =>
    shares(distanceBetween(at(0, 0), at(0, 1)), SPACING.across).map((share) => at(metres, share));
  const tapering = (side: number) =>
    shares(taper, SPACING.taper).map((share) => at(share * taper, nose + share * (side - nose)));
  const row = (side: number) =>
    shares(length - taper, Math.max(SPACING.along, length / MOST_IN_ROW)).map((share) =>
      at(taper + share * (length - taper), side),
    );
  return [
    ...(taper > 0 ? sides.flatMap((side, nth) => tapering(side).slice(nth)) : across(0)),
    ...sides.flatMap((side) => row(side).slice(1, -1)),
    ...across(length),
  ];
}

function addCone(mesh: Mesh, { x, y, z }: Point): void {
  const ring = ([up, radius]: (typeof BANDS)[number]) =>
    Array.from({ length: 6 }, (_, corner): Vertex => {
      const angle = (corner * Math.PI) / 3;
      return [x + radius * Math.sin(angle), y + up, z + radius * Math.cos(angle)];
    });
  mesh.box(BLACK, [x, y + 0.05, z], [0.72, 0.1, 0.72]);
  BANDS.slice(1).forEach((band, below) => mesh.loft(band[2], [ring(BANDS[below]), ring(band)]));
}

function addBarrier(mesh: Mesh, { at, length }: Strip, metres: number): void {
  const place = placement(at(metres, 0.5), minus(at(Math.min(length, metres + 1), 0.5), at(metres, 0.5)));
  const width = distanceBetween(at(metres, 0), at(metres, 1)) - 0.6;
  const stripes = 2 * Math.round(width) + 1;
  for (const side of [-1, 1]) mesh.box(BLACK, [side * (width / 2 - 0.2), 0.75, 0.12], [0.12, 1.5, 0.12], place);
  for (let stripe = 0; stripe < stripes; stripe++) {
    const left = width * ((stripe + 0.5) / stripes - 0.5);
    mesh.box(stripe % 2 ? WHITE : RED, [left, 1.2, 0], [width / stripes, 0.55, 0.1], place);
  }
}

/** The cones with their barrier, and a wash of colour on the road, whose tags are opacities. */
export function closureMeshes(lanes: Lane[], stretches: readonly ClosedStretch[]): { cones: Mesh; wash: Mesh } {
  const [strip, cones, wash] = [stripOf(lanes, stretches), new Mesh(), new Mesh()];
  const { length, at } = strip;
  for (const point of conePlaces(lanes, stretches)) addCone(cones, point);
  addBarrier(cones, strip, Math.min(taperOf(strip, stretches.length) + 1.5, 0.8 * length));
  const rungs = shares(length, 2).map((share) => [0, 1].map((side) => vertexOf(at(share * length, side))));
  rungs.slice(1).forEach((rung, before) => wash.floor(WASH, ...rungs[before], rung[1], rung[0]));
  return { cones, wash };
}

export function loneCone(point: Point): Mesh {
  const mesh = new Mesh();
  addCone(mesh, point);
  return mesh;
}
