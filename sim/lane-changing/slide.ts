// A change of lane under way. The vehicle is on its new lane from the first moment, drawn to one side by an offset that
// fades along an S, and leaves a ghost on the old lane so that both lanes' traffic makes room until it is over.
import { dot, offset, origin, rightOf } from '../../app/maths/vectors';
import { OVERHANG_SHARE } from '../../app/network/bodies';
import { directionAt, nearestOnCurve, pointAt } from '../../app/network/curve';
import { changeRingLoad } from '../driving/rings';
import { findNextGate, planOnward } from '../driving/route';
import { dropFrom, enter, enterAlone, lastEntryPast, release } from '../state/ledger';
import { BENDS } from '../state/lane-table';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import type { Vehicles } from '../state/vehicles';

/** How far from a guess the place abreast is looked for, on a road's first look and from step to step. */
const SEARCH = { first: 25, again: 1.5 };

const point = origin();

/** Metres that the nose travels in a change whose S is `slide` long: the rear axle has to finish it too. */
export const travelOf = (slide: number, length: number): number => slide + (1 - 2 * OVERHANG_SHARE) * length;

/** The distance along `to` that is level with a distance along `from`. */
export function abreastOf(
  { laneTable, network }: World,
  fromLane: number,
  distance: number,
  toLane: number,
  guess?: number,
): number {
  const { traits, length } = laneTable;
  if (!((traits[fromLane] | traits[toLane]) & BENDS)) return (distance * length[toLane]) / length[fromLane];
  const [from, to] = [network.lanes[fromLane], network.lanes[toLane]];
  const [near, range] =
    guess === undefined ? [(distance * to.length) / from.length, SEARCH.first] : [guess, SEARCH.again];
  return nearestOnCurve(to.curve, pointAt(from.curve, distance, point), near - range, near + range).distance;
}

/** `nose` is where the nose comes on the new lane. */
export function beginSlide(world: World, vehicle: number, lane: number, nose: number, slide: number): void {
  const { lanes } = world.network;
  const { vehicles, places } = world.state;
  const { visits } = places;
  const [odometer, length] = [vehicles.odometer[vehicle], vehicles.length[vehicle]];
  const visit = visits.newest[vehicle];
  const [oldLane, oldOrigin] = [visits.entries.place[visit], visits.entries.origin[visit]];
  const [was, now] = [
    pointAt(lanes[oldLane].curve, odometer - oldOrigin - length / 2),
    pointAt(lanes[lane].curve, nose - length / 2),
  ];

  dropFrom(visits, vehicle, visit);
  enter(visits, vehicle, lane, odometer - nose, lastEntryPast(visits, vehicles, lane, nose));
  leaveGhost(world, vehicle, oldLane, odometer - oldOrigin);
  changeRingLoad(world, vehicle, oldLane, -1);
  changeRingLoad(world, vehicle, lane, 1);
  vehicles.sideways[vehicle] = dot(offset(was, now, -1), rightOf(directionAt(lanes[lane].curve, nose - length / 2)));
  vehicles.slideStart[vehicle] = odometer - OVERHANG_SHARE * length;
  vehicles.slideLength[vehicle] = slide;
  vehicles.nextBoundary[vehicle] = -Infinity;
  vehicles.decidesAt[vehicle] = world.state.step;
  planOnward(world, vehicle);
  findNextGate(world, vehicle);
}

export function leaveGhost({ state: { vehicles, places } }: World, vehicle: number, lane: number, nose: number): void {
  const ahead = lastEntryPast(places.visits, vehicles, lane, nose);
  vehicles.ghost[vehicle] = enterAlone(places.visits, vehicle, lane, vehicles.odometer[vehicle] - nose, ahead);
}

/** Keeps the ghost level with the body, and ends the change once the rear axle is over. */
export function continueSlide(world: World, vehicle: number): void {
  const { state } = world;
  const { vehicles } = state;
  const { visits } = state.places;
  const { place, origin } = visits.entries;
  const [ghost, visit] = [vehicles.ghost[vehicle], visits.newest[vehicle]];
  const centre = vehicles.odometer[vehicle] - vehicles.length[vehicle] / 2;
  if (sidewaysAt(vehicles, vehicle, centre - (0.5 - OVERHANG_SHARE) * vehicles.length[vehicle]) === 0) {
    release(visits, ghost);
    vehicles.ghost[vehicle] = NONE;
  } else {
    origin[ghost] =
      centre - abreastOf(world, place[visit], centre - origin[visit], place[ghost], centre - origin[ghost]);
  }
}

/** Metres to the right of its lane that the vehicle's track lies at an odometer reading. */
export function sidewaysAt(vehicles: Vehicles, vehicle: number, odometer: number): number {
  const done = Math.max(0, (odometer - vehicles.slideStart[vehicle]) / vehicles.slideLength[vehicle]);
  return done >= 1 ? 0 : vehicles.sideways[vehicle] * (1 - done * done * (3 - 2 * done));
}
