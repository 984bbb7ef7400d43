// A small kit for laying out two-way streets, for traffic that keeps to the right.
import { CatmullRomCurve3, MathUtils, Vector3 } from 'three';
import type { SceneSource } from '../../app/scene/schema';
import type { Point } from '../../app/scene/types';

export type PathSource = NonNullable<SceneSource['paths']>[number] & { waypoints: WaypointSource[] };
export type WaypointSource = Point & { id?: string; handle?: Point; stayWeight?: number };
export type Spot = [x: number, z: number];

export const LANE_OFFSET = 2;

const tidy = (value: number) => Math.round(value * 100) / 100 + 0;
export const tidyPoint = ({ x, y, z }: Point): Point => ({ x: tidy(x), y: tidy(y), z: tidy(z) });
export const slug = (name: string) => name.toLowerCase().replace(/\W+/g, '-');

/** The two lanes of a winding street through `spots`, which rises to `height` over its middle. */
export function windingLanes(spots: Spot[], legs: number, height = 0): [WaypointSource[], WaypointSource[]] {
  const centre = new CatmullRomCurve3(spots.map(([x, z]) => new Vector3(x, 0, z)));
  centre.arcLengthDivisions = 4000;
  const lane = (side: number) => {
    const at = (share: number) => {
      const along = MathUtils.clamp(share, 0, 1);
      const { x, z } = centre.getTangentAt(along);
      const rise = height * MathUtils.smoothstep(Math.min(along, 1 - along), 0, 3 / legs);
      return centre.getPointAt(along).add(new Vector3(-z * side * LANE_OFFSET, rise, x * side * LANE_OFFSET));
    };
    return Array.from({ length: legs + 1 }, (_, leg) => {
      const [from, to] = [Math.max(0, leg - 0.02), Math.min(legs, leg + 0.02)];
      const handle = at(to / legs)
        .sub(at(from / legs))
        .multiplyScalar(side / (3 * (to - from)));
      return { ...tidyPoint(at(leg / legs)), handle: tidyPoint(handle) };
    });
  };
  return [lane(1), lane(-1).reverse()];
}

const DIRECTIONS = ['North', 'East', 'South', 'West'] as const;
export type Direction = (typeof DIRECTIONS)[number];
const TURN_REACH = 11;

export interface Junction {
  name: string;
  at: Spot;
}

/** A point on the lane that heads in `direction`, `metres` past `spot` on the street's centre line. */
export function onLane([x, z]: Spot, direction: Direction, metres = 0): Point {
  const angle = (-Math.PI / 2) * DIRECTIONS.indexOf(direction);
  const point = new Vector3(LANE_OFFSET, 0, -metres).applyAxisAngle(new Vector3(0, 1, 0), angle);
  return tidyPoint(point.add({ x, y: 0, z }));
}

/** The waypoints at which a lane's turns leave and join it. */
export function through({ name, at }: Junction, direction: Direction): WaypointSource[] {
  return [
    { ...onLane(at, direction, -TURN_REACH), id: slug(`${name} ${direction} in`), stayWeight: 7 },
    { ...onLane(at, direction, TURN_REACH), id: slug(`${name} ${direction} out`) },
  ];
}

export function turnsAt({ name, at }: Junction): PathSource[] {
  return DIRECTIONS.flatMap((from, index) =>
    [1, -1].map((side) => {
      const to = DIRECTIONS[(index + side + 4) % 4];
      return {
        id: slug(`${name} ${from} to ${to}`),
        name: `${name}: ${from} to ${to}`,
        cornerRadius: TURN_REACH - side * LANE_OFFSET,
        fork: { from: slug(`${name} ${from} in`), weight: side > 0 ? 2 : 0.6 },
        join: slug(`${name} ${to} out`),
        waypoints: [onLane(at, from, -side * LANE_OFFSET)],
      };
    }),
  );
}
