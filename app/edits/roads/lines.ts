// A road's centre line as the edits see it. They never lay a scene out: that would evict the viewport's layout.
import { headingOf, minus, norm, scaled, turned, unit, distanceBetween } from '../../maths/vectors';
import { bezierCorners, curveThrough, pointAt, type Bezier } from '../../network/curve';
import type { Curve } from '../../network/layout-types';
import { bezierOf, profileOf } from '../../network/roads/centre-line';
import { reversedParking, withStrip } from '../../parking/strip';
import { findById, placeOf, roadsAt } from '../../scene/lookup';
import type { Point, Road, RoadNode, RoadType, Scene } from '../../scene/types';
import { storable } from '../storable';

export type RoadEnd = 'from' | 'to';
export const ENDS = ['from', 'to'] as const;

/** A place on a line, and the unit direction of the line there. */
export interface Station {
  point: Point;
  direction: Point;
}

/** A line to be followed, by metres along it. */
export interface Course {
  length: number;
  at: (distance: number) => Station;
}

export interface RoadLine extends Course {
  bezier: Bezier;
  curve: Curve;
}

/** Directions nearer than this, as unit vectors, are the same. */
const SAME_DIRECTION = 0.002;

export const nodeAt = ({ nodes }: Pick<Scene, 'nodes'>, id: string): RoadNode => findById(nodes, id)!;
export const otherEnd = (end: RoadEnd): RoadEnd => (end === 'from' ? 'to' : 'from');
export const endAt = (road: Road, nodeId: string): RoadEnd => (road.from === nodeId ? 'from' : 'to');
export const farNode = (road: Road, nodeId: string): string => road[otherEnd(endAt(road, nodeId))];

export const level = (point: Point): Point => ({ ...point, y: 0 });
export const gradeOf = ({ x, y, z }: Point): number => y / (norm(x, z) || 1);
export const facing = (heading: number, grade = 0): Point => unit(turned({ x: 0, y: grade, z: 1 }, heading));

/** From 0 to 180, seen from above. */
export function degreesApart(a: Point, b: Point): number {
  const degrees = Math.abs(headingOf(a) - headingOf(b));
  return Math.min(degrees, 360 - degrees);
}

/** Sampled curves know their directions only roughly at their ends, so those are given. */
export function courseOn(curve: Curve, leaving: Point, arriving: Point): Course {
  const directionAt = (distance: number) => {
    const reach = Math.min(curve.spacing, distance, curve.length - distance);
    if (reach < 1e-6) return unit(distance < curve.length / 2 ? leaving : arriving);
    return unit(minus(pointAt(curve, distance + reach), pointAt(curve, distance - reach)));
  };
  return {
    length: curve.length,
    at: (distance) => ({ point: pointAt(curve, distance), direction: directionAt(distance) }),
  };
}

export function lineAlong(bezier: Bezier, isStraight = false): RoadLine {
  const curve = isStraight ? curveThrough([bezier[0], bezier[3]], Infinity) : curveThrough(bezierCorners(...bezier));
  return { bezier, curve, ...courseOn(curve, minus(bezier[1], bezier[0]), minus(bezier[3], bezier[2])) };
}

const lines = new WeakMap<Road, RoadLine>();

export function lineOf(scene: Pick<Scene, 'nodes'>, road: Road): RoadLine {
  const known = lines.get(road);
  const [from, to] = ENDS.map((end) => nodeAt(scene, road[end]).position);
  if (known?.bezier[0] === from && known.bezier[3] === to) return known;
  const line = lineAlong(bezierOf(scene, road), !road.startDirection && !road.endDirection);
  lines.set(road, line);
  return line;
}

export const chordOf = (scene: Pick<Scene, 'nodes'>, { from, to }: Road): Point =>
  minus(nodeAt(scene, to).position, nodeAt(scene, from).position);

/** The way that a road runs at one of its ends, toward `to`. */
export const directionOf = (scene: Pick<Scene, 'nodes'>, road: Road, end: RoadEnd): Point =>
  unit((end === 'from' ? road.startDirection : road.endDirection) ?? chordOf(scene, road));

export function outwardOf(scene: Pick<Scene, 'nodes'>, road: Road, nodeId: string): Point {
  const end = endAt(road, nodeId);
  return scaled(directionOf(scene, road, end), end === 'from' ? 1 : -1);
}

/** A road that comes out straight stores no directions. */
export function withDirections(road: Road, chord: Point, start: Point, end: Point): Road {
  const { startDirection: _start, endDirection: _end, ...plain } = road;
  const isStraight = [start, end].every((way) => distanceBetween(unit(way), unit(chord)) < SAME_DIRECTION);
  const [startDirection, endDirection] = [start, end].map((way) => storable(unit(way)));
  const isUpright = [startDirection, endDirection].some(({ x, z }) => x === 0 && z === 0);
  return isStraight || isUpright ? plain : { ...plain, startDirection, endDirection };
}

export const reversed = ({ startDirection, endDirection, ...road }: Road): Road => ({
  ...road,
  ...(road.parking && { parking: reversedParking(road.parking) }),
  from: road.to,
  to: road.from,
  ...(endDirection && { startDirection: scaled(endDirection, -1) }),
  ...(startDirection && { endDirection: scaled(startDirection, -1) }),
});

export const typeOf = ({ roadTypes }: Pick<Scene, 'roadTypes'>, { type }: Pick<Road, 'type'>): RoadType =>
  findById(roadTypes, type)!;

export const lanesOf = (scene: Pick<Scene, 'roadTypes'>, road: Pick<Road, 'type' | 'lanes'>): RoadType['lanes'] =>
  road.lanes ?? typeOf(scene, road).lanes;

/** Of the asphalt. */
export const halfWidthOf = (scene: Scene, road: Pick<Road, 'type' | 'lanes' | 'parking'>): number =>
  profileOf(withStrip(typeOf(scene, road), road), lanesOf(scene, road), 'right').halfWidth;

/** With the sidewalk. */
export const reachOf = (scene: Scene, road: Pick<Road, 'type' | 'lanes'>): number =>
  halfWidthOf(scene, road) + typeOf(scene, road).sidewalk;

/** Puts records in the place of those with the same ids. */
export function replaced<Item extends { id: string }>(list: Item[], changed: readonly Item[]): Item[] {
  if (changed.length === 0) return list;
  const next = list.slice();
  const places = changed.flatMap((record) => {
    const place = placeOf(list, record.id);
    if (place !== undefined) next[place] = record;
    return place ?? [];
  });
  return places.every((place) => next[place] === list[place]) ? list : next;
}

/** Of the widest road at a node. */
export const halfWidthAt = (scene: Scene, nodeId: string): number =>
  Math.max(0, ...roadsAt(scene, nodeId).map((road) => halfWidthOf(scene, road)));
