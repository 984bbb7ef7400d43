// Putting a vehicle on the road. It is tried out with its nose where its tail is to be, and appears only if it could
// drive its own length from there: so the rules that keep moving vehicles apart also decide whether there is room.
import { pairingOf } from '../../app/network/bodies';
import type { Conflict } from '../../app/network/types';
import { blockageAfter } from '../blockages/nearest';
import { isKeptClear } from '../cast/clear-way';
import { askToPass } from '../driving/admission';
import { decide } from '../driving/decide';
import { lookAhead } from '../driving/look-ahead';
import { followRoute } from '../driving/move';
import { isTooClose, LINE_GAP, outlook, STANDING_GAP } from '../driving/outlook';
import { changeRingLoad } from '../driving/rings';
import { hindmostInFront, isInFront, standingLimit } from '../driving/rivals';
import { findNextGate, planOnward } from '../driving/route';
import { pullOutTrain } from '../rail/place-train';
import { reconsiderRoute } from '../routing/reconsider';
import { setRoute } from '../routing/replan';
import { enter, lastEntryPast } from '../state/ledger';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { CAUSE, HERO } from '../state/vehicles';
import { discard, draft, launch, lift, type Newcomer } from './lifecycle';

/** A newcomer brakes no harder than this as it appears, and makes no one behind brake harder than that. */
const OWN_BRAKING = 0.5;
const FOLLOWERS_BRAKING = 2.5;
const FOLLOWERS_REACTION_SECONDS = 0.8;
const UPSTREAM_RANGE = 250;
/** Rather than crawl in behind a faster leader, it waits until it can enter at this share of the leader's speed. */
const KEEPING_UP = 0.8;

/** Returns its slot, or NONE if there is no room. */
export function tryToPlace(world: World, newcomer: Newcomer, lane: number, tail: number): number {
  if (newcomer.spawner !== HERO && isKeptClear(world, lane, tail)) return NONE;
  const vehicle = draft(world, newcomer);
  const isBlocked =
    (blockageAfter(world, lane, tail)?.from ?? Infinity) < tail + world.state.vehicles.length[vehicle] + STANDING_GAP;
  if (isBlocked || !fitIn(world, vehicle, lane, tail, newcomer.route)) {
    discard(world, vehicle);
    return NONE;
  }
  launch(world, vehicle);
  if (!newcomer.route) reconsiderRoute(world, vehicle, lane);
  decide(world, vehicle);
  return vehicle;
}

/** For a vehicle that is on no lane. If there is no room it is left so. */
export function fitIn(world: World, vehicle: number, lane: number, tail: number, route?: Int32Array): boolean {
  if (world.network.lanes[lane].gates.some(({ line, end }) => line < tail && end > tail)) return false;
  const { visits } = world.state.places;
  enter(visits, vehicle, lane, -tail, lastEntryPast(visits, world.state.vehicles, lane, tail));
  changeRingLoad(world, vehicle, lane, 1);
  setRoute(world, vehicle, route);
  planOnward(world, vehicle);
  findNextGate(world, vehicle);
  const fits = world.state.vehicles.isTrain[vehicle]
    ? pullOutTrain(world, vehicle)
    : pullOut(world, vehicle) && pickSpeed(world, vehicle) && isClearBehind(world, vehicle);
  if (!fits) lift(world, vehicle);
  return fits;
}

function pullOut(world: World, vehicle: number): boolean {
  const { vehicles } = world.state;
  const length = vehicles.length[vehicle];
  lookAhead(world, vehicle);
  while (outlook.clearance >= length + LINE_GAP) {
    if (vehicles.nextGate[vehicle] === NONE || vehicles.nextLine[vehicle] > length + 0.1) {
      vehicles.odometer[vehicle] = length;
      // On a path shorter than the vehicle, it arrives at its first step.
      followRoute(world, vehicle);
      return true;
    }
    // A newcomer cannot wait for a gap halfway out, so it takes its turn like one who has lost patience.
    vehicles.standingSteps[vehicle] = 0x7fffffff;
    const isAdmitted = askToPass(world, vehicle);
    vehicles.standingSteps[vehicle] = 0;
    if (!isAdmitted) return false;
  }
  return false;
}

function pickSpeed(world: World, vehicle: number): boolean {
  const { vehicles } = world.state;
  const toLine =
    vehicles.nextGate[vehicle] === NONE ? Infinity : vehicles.nextLine[vehicle] - vehicles.odometer[vehicle];
  if (vehicles.owner[vehicle] !== NONE || vehicles.spawner[vehicle] === HERO) return true;
  let slowest = 0;
  vehicles.speed[vehicle] = vehicles.cruisingSpeed[vehicle];
  lookAhead(world, vehicle);
  for (let speed = outlook.freeSpeed; speed >= slowest; speed = speed > 1 ? speed * 0.9 : 0) {
    vehicles.speed[vehicle] = speed;
    lookAhead(world, vehicle);
    const acceleration = isTooClose(outlook.clearance) ? -Infinity : outlook.acceleration;
    if (Math.min(acceleration, outlook.stopping(toLine - LINE_GAP)) >= -OWN_BRAKING) return true;
    if (speed === 0) break;
    if (outlook.cause === CAUSE.following && acceleration < -OWN_BRAKING) {
      slowest = KEEPING_UP * Math.min(outlook.freeSpeed, vehicles.speed[outlook.blocker]);
    }
  }
  return false;
}

function isClearBehind(world: World, vehicle: number): boolean {
  const { vehicles } = world.state;
  const { entries, oldest } = world.state.places.visits;
  for (let visit = oldest[vehicle]; visit !== NONE; visit = entries.later[visit]) {
    const lane = entries.place[visit];
    const nose = vehicles.odometer[vehicle] - entries.origin[visit];
    const tail = nose - vehicles.length[vehicle];
    if (visit === oldest[vehicle] && !canStopBefore(world, vehicle, lane, entries.behind[visit], tail, 0)) return false;
    const { alongside, lanesAlongside } = world.network.lanes[lane];
    for (const [index, conflict] of alongside.entries()) {
      if (conflict.start > nose || conflict.end < tail) continue;
      outlook.nose = nose;
      if (!isClearAlongside(world, vehicle, conflict, lanesAlongside[index], tail)) return false;
    }
  }
  return true;
}

function isClearAlongside(world: World, vehicle: number, conflict: Conflict, rivalLane: number, tail: number): boolean {
  const { vehicles } = world.state;
  const { entries, front } = world.state.places.visits;
  const { rival } = conflict;
  const limitFor = (isLarge: number) =>
    standingLimit(rival.spacing(pairingOf(isLarge, vehicles.isLarge[vehicle])), tail);
  const hindmost = hindmostInFront(world, conflict, rivalLane);
  // Where a bus would be in front, a car may still be behind.
  for (
    let visit = hindmost;
    visit !== NONE && !isInFront(vehicles, conflict, entries, visit);
    visit = entries.ahead[visit]
  ) {
    if (!canStopBefore(world, vehicle, rivalLane, visit, limitFor(0), 0)) return false;
  }
  const follower = hindmost === NONE ? front[rivalLane] : entries.behind[hindmost];
  return canStopBefore(world, vehicle, rivalLane, follower, limitFor(1), 0);
}

/** Metres beyond its nose that a vehicle has been promised, to get clear of the gates that it has claimed. */
export function promisedRoom({ state: { vehicles, places } }: World, vehicle: number): number {
  const { entries, oldest } = places.claims;
  let needed = -Infinity;
  for (let claim = oldest[vehicle]; claim !== NONE; claim = entries.later[claim])
    needed = Math.max(needed, entries.needed[claim]);
  return needed - vehicles.odometer[vehicle];
}

/** Whether whoever comes first, from `visit` back and then up the lanes before, has time to fall in behind. */
function canStopBefore(
  world: World,
  vehicle: number,
  lane: number,
  visit: number,
  distance: number,
  depth: number,
): boolean {
  const { lanes } = world.network;
  const { odometer, speed } = world.state.vehicles;
  const { entries, front } = world.state.places.visits;
  while (visit !== NONE && (entries.vehicle[visit] === vehicle || (depth > 0 && entries.later[visit] !== NONE))) {
    visit = entries.behind[visit];
  }
  if (visit !== NONE) {
    const follower = entries.vehicle[visit];
    const closing = Math.max(0, speed[follower] * speed[follower] - speed[vehicle] * speed[vehicle]);
    const braking = speed[follower] * FOLLOWERS_REACTION_SECONDS + closing / (2 * FOLLOWERS_BRAKING);
    const gap = distance - (odometer[follower] - entries.origin[visit]) - STANDING_GAP;
    return gap >= Math.max(braking, promisedRoom(world, follower));
  }
  if (distance > UPSTREAM_RANGE || depth > 12) return true;
  return lanes[lane].previous.every((before) =>
    canStopBefore(world, vehicle, before, front[before], distance + lanes[before].length, depth + 1),
  );
}
