// The lanes round the viewers, as evenly spaced spots sorted into wedges. They are taken round the nearest point of a
// coarse grid, so that they last while a viewer moves a little, yet follow from where it is and not from how it came.
import isEqual from 'fast-deep-equal';
import { origin } from '../../app/maths/vectors';
import { pointAt } from '../../app/network/curve';
import { boxAround, searchOf } from '../../app/network/lane-index';
import { endsAhead, isOnTour } from '../../app/network/tours';
import type { NetworkLane } from '../../app/network/types';
import type { Point } from '../../app/scene/types';
import type { World } from '../state/state';
import { metresTo, nearestOf, type View } from './view';

/** Metres of lane that each spot stands for. */
export const SPOT_LENGTH = 10;
const CELLS_IN_RADIUS = 12;
const WEDGES = 8;

export interface Spot {
  lane: number;
  distance: number;
}

export interface Surroundings {
  lanes: NetworkLane[];
  radius: number;
  centres: Point[];
  wedges: Spot[][];
  /** Of the spots in all wedges. */
  count: number;
  /** The lanes that are part of a tour. With none, traffic has to use the ends of roads, in sight or not. */
  touring: number[];
}

const latest = new WeakMap<World, Surroundings>();

export function surroundingsOf(world: World, { viewers, radius }: View): Surroundings {
  const cell = radius / CELLS_IN_RADIUS;
  const centres = viewers.map(({ eye }) => ({
    x: Math.round(eye.x / cell) * cell,
    y: 0,
    z: Math.round(eye.z / cell) * cell,
  }));
  const last = latest.get(world);
  if (last?.lanes !== world.network.lanes || last.radius !== radius || !isEqual(last.centres, centres))
    latest.set(world, survey(world, centres, radius));
  return latest.get(world)!;
}

export function wedgeOf(centres: Point[], point: Point): number {
  const nearest = nearestOf(centres, point);
  const east = point.x - centres[nearest].x;
  const south = point.z - centres[nearest].z;
  return WEDGES * nearest + (east > 0 ? 4 : 0) + (south > 0 ? 2 : 0) + (Math.abs(east) > Math.abs(south) ? 1 : 0);
}

/** Whether a driver on this lane may have to leave the road within the radius. */
export const endsNearby = ({ network }: World, centres: Point[], radius: number, lane: number): boolean =>
  endsAhead(network, lane).some((end) => metresTo(centres, end) < radius);

function survey(world: World, centres: Point[], radius: number): Surroundings {
  const { network } = world;
  const { lanes } = network;
  const found = new Set(centres.flatMap((centre) => searchOf(lanes)(boxAround(centre), radius)));
  const near = [...found].filter((lane) => !lanes[lane].turn && !lanes[lane].isRail);
  const touring = near.filter((lane) => isOnTour(network, lane));
  const wedges = Array.from({ length: WEDGES * centres.length }, (): Spot[] => []);
  const point = origin();
  let count = 0;
  for (const lane of near) {
    if (touring.length > 0 && endsNearby(world, centres, radius, lane)) continue;
    const { curve, length } = lanes[lane];
    for (let distance = 0; distance < length - SPOT_LENGTH / 2; distance += SPOT_LENGTH) {
      const beyond = metresTo(centres, pointAt(curve, distance, point)) - radius;
      if (beyond > 0) distance += SPOT_LENGTH * Math.floor(beyond / SPOT_LENGTH);
      else {
        wedges[wedgeOf(centres, point)].push({ lane, distance });
        count++;
      }
    }
  }
  return { lanes, radius, centres, wedges, count, touring };
}
