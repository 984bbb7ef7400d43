// Sending vehicles on errands. Whoever sends one takes it from `errands.halted` when it gets there, and then sends it
// on or has it `arrive`; one that was removed on its way is listed in `errands.lost`. Both lists are emptied at the
// end of each step, so senders run last in it, and check that a halted slot is still theirs.
import type { KerbSpot } from '../../app/network/kerb-spots';
import { bodyLengthOf } from '../../app/scene/trains';
import { departure, queryTo, searchNow, type Driver } from '../routing/queries';
import { replanNow } from '../routing/replan';
import type { Found } from '../routing/search';
import { tryToPlace } from '../spawning/placement';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { hasPassed, noseAtHalt } from './halts';

export interface Errand extends Driver {
  /** CITIZEN or TRANSIT, and whatever number the sender knows it by. */
  sender: number;
  owner: number;
  from: KerbSpot;
  /** It goes to whichever is cheapest to reach, such as any platform of a station. */
  to: KerbSpot[];
}

/** Its `points` run from the end of the first road to the end of the last. */
export function routeErrand(world: World, errand: Omit<Errand, 'sender' | 'owner'>): Found | undefined {
  const { type, from, to } = errand;
  const length = bodyLengthOf(world.scene.vehicleTypes[type]);
  const nose = noseAtHalt(world, from, length);
  const start = departure(world, errand, [from.lane], world.laneTable.length[from.lane] - nose);
  start.goesOn = hasPassed(world, to, from.lane, nose, length);
  const goals = to.map(({ lane }) => lane);
  return searchNow(world, type, queryTo(start, goals));
}

/** The vehicle appears at rest at `from`. Returns its slot, or NONE if there is no room for it now. */
export function beginErrand(world: World, errand: Errand, route: Int32Array): number {
  if (world.network.buriedLane !== undefined) return NONE;
  const { type, seed, sender, owner, from, to } = errand;
  const length = bodyLengthOf(world.scene.vehicleTypes[type]);
  const newcomer = { type, seed, spawner: sender, destination: NONE, route, errand: { owner, halts: to } };
  return tryToPlace(world, newcomer, from.lane, Math.max(0, noseAtHalt(world, from, length) - length));
}

/** For one that has halted. Returns false, and leaves it halted, if there is no way to any of them. */
export function sendOn(world: World, vehicle: number, to: KerbSpot[]): boolean {
  const { vehicles, errands, step } = world.state;
  errands.halts[vehicle] = to;
  vehicles.isHalted[vehicle] = vehicles.standingSteps[vehicle] = 0;
  const hasWay = replanNow(world, vehicle);
  if (!hasWay) [vehicles.isHalted[vehicle], vehicles.haltAt[vehicle]] = [1, vehicles.odometer[vehicle]];
  vehicles.decidesAt[vehicle] = vehicles.nextLookAt[vehicle] = step;
  return hasWay;
}
