// How a train is driven. It sees what any driver sees, and besides brakes gently for bends, for its halt and for the
// end of the track that it holds. It never asks to pass a gate: within that track it claims them as it comes.
import { claimNextGate, refusal } from '../driving/claims';
import { outlook, type Refusal } from '../driving/outlook';
import { findNextGate, nextLane } from '../driving/route';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { CAUSE } from '../state/vehicles';
import { DETAIL } from '../state/waits';
import { endOf, releaseBehind, type Hold } from './holds';
import { callBarriers, isAllClear, isLevelCrossingLane } from './level-crossings';
import { haltsBy, lookAgain, SIGNAL_GAP, tryToTake, wayAfter } from './reserve';

const TRAIN_BRAKING = 1.2;
const HARDEST_BRAKING = 2.5;
/** A train takes a bend at this share of a car's speed. */
const BEND_SHARE = 0.65;
/** A bend's speed holds for several cells, so this misses none. */
const BEND_STRIDE = 3;
const RESPONSE_SECONDS = 1;
/** From the call for the barriers until the train would have to ease off. */
const WARNING_SECONDS = 10;

/** Further than a train goes once it begins to ease off for a stop. */
export const sightOf = (speed: number): number => (speed * speed) / (1.5 * TRAIN_BRAKING) + speed + 20;

function warningOf({ state: { vehicles } }: World, vehicle: number): number {
  const speed = vehicles.speed[vehicle];
  const gained = (vehicles.maxAcceleration[vehicle] * WARNING_SECONDS) / 2;
  const soon = Math.max(speed, Math.min(vehicles.freeSpeed[vehicle], speed + gained));
  return sightOf(soon) + WARNING_SECONDS * soon;
}

const CLEAR = { until: Infinity, cause: CAUSE.signal, blocker: NONE, detail: DETAIL.none, subject: NONE };
const HALT = { ...CLEAR, cause: CAUSE.halting };
/** Where the train last prepared must stop: the odometer at a signal or a level crossing, and why. */
const authority = { ...CLEAR };

/** Clears signals, calls for barriers and claims gates ahead. Returns the metres that the train may go. */
export function prepareWay(world: World, vehicle: number): number {
  const { vehicles, places } = world.state;
  releaseBehind(world, vehicle);
  const { holds } = places.trains.get(vehicle)!;
  const odometer = vehicles.odometer[vehicle];
  const [sight, warning] = [odometer + sightOf(vehicles.speed[vehicle]), odometer + warningOf(world, vehicle)];
  Object.assign(authority, CLEAR);
  if (!clearSignals(world, vehicle, holds, sight, warning)) places.trains.get(vehicle)!.waiting = undefined;
  passLevelCrossings(world, vehicle, holds, warning);

  const claimsTo = Math.min(sight, authority.until - SIGNAL_GAP / 2, vehicles.haltAt[vehicle]);
  if (vehicles.nextGate[vehicle] === NONE && vehicles.nextLine[vehicle] < sight) findNextGate(world, vehicle);
  while (vehicles.nextGate[vehicle] !== NONE && vehicles.nextLine[vehicle] < claimsTo)
    claimNextGate(world, vehicle, ++world.state.lastTicket);
  return authority.until - odometer;
}

/** Returns whether one was refused. */
function clearSignals(world: World, vehicle: number, holds: Hold[], sight: number, warning: number): boolean {
  for (;;) {
    const last = holds.at(-1)!;
    const next = nextLane(world, vehicle, last.lane, last.hop);
    authority.until = next === NONE ? Infinity : endOf(world, last);
    if (authority.until > warning || (world.network.lanes[next].startsBlock && haltsBy(world, vehicle, last.hop)))
      return false;
    let way = wayAfter(world, vehicle, last);
    const needsWarning = ({ lane, origin }: Hold) => origin < warning && isLevelCrossingLane(world, lane);
    if (authority.until > sight && !way.some(needsWarning)) return false;
    if (lookAgain(world, vehicle, way)) way = wayAfter(world, vehicle, last);
    if (!tryToTake(world, vehicle, way)) {
      Object.assign(authority, refusal);
      return true;
    }
    world.state.places.trains.get(vehicle)!.lookedAt = -Infinity;
  }
}

function passLevelCrossings(world: World, vehicle: number, holds: Hold[], warning: number): void {
  const { odometer, speed, haltAt } = world.state.vehicles;
  const soonestStop = odometer[vehicle] + (speed[vehicle] * speed[vehicle]) / (2 * HARDEST_BRAKING);
  for (const hold of holds) {
    if (!isLevelCrossingLane(world, hold.lane)) continue;
    const isOnIt = hold.origin < odometer[vehicle];
    if (!hold.hasCalled && (isOnIt || hold.origin < Math.min(warning, haltAt[vehicle])))
      callBarriers(world, hold, hold.origin < soonestStop);
    if (!isOnIt && hold.origin < authority.until && !isAllClear(world, hold))
      Object.assign(authority, {
        until: hold.origin,
        cause: CAUSE['giving-way'],
        blocker: NONE,
        detail: DETAIL.barrier,
        subject: hold.lane,
      });
  }
}

/** For the train in the outlook, after `prepareWay`. */
export function keepToAuthority(world: World, vehicle: number): void {
  const { vehicles } = world.state;
  const stopAt = (distance: number, why: Refusal) => {
    outlook.limitRoom(distance, NONE);
    if (distance < sightOf(outlook.speed)) outlook.limitAtLine(outlook.stopping(distance, TRAIN_BRAKING), why);
  };
  const odometer = vehicles.odometer[vehicle];
  const allowed = allowedSpeed(world, vehicle, outlook.speed);
  outlook.freeSpeed = Math.min(outlook.freeSpeed, allowed);
  outlook.limit(Math.max(-HARDEST_BRAKING, (allowed - outlook.speed) / RESPONSE_SECONDS), CAUSE.bend, NONE);
  outlook.clearance = Math.min(outlook.clearance, authority.until - odometer);
  stopAt(vehicles.haltAt[vehicle] - odometer, HALT);
  stopAt(authority.until - SIGNAL_GAP - odometer, authority);
}

/** By the limits and the bends under the whole train, and those that it must slow for ahead. */
export function allowedSpeed(world: World, vehicle: number, speed: number): number {
  const { vehicles, places } = world.state;
  const nose = vehicles.odometer[vehicle];
  const [tail, sight] = [nose - vehicles.length[vehicle], nose + sightOf(speed)];
  let least = Infinity;
  const note = (limit: number, at: number) => {
    least = Math.min(least, limit * limit + 2 * TRAIN_BRAKING * Math.max(0, at - nose - speed * RESPONSE_SECONDS));
  };
  for (const { lane, origin } of places.trains.get(vehicle)!.holds) {
    if (origin > sight) break;
    const { speedLimit, bendSpeeds, curve } = world.network.lanes[lane];
    note(speedLimit, origin);
    const last = Math.min(bendSpeeds.length, (sight - origin) / curve.spacing);
    const first = BEND_STRIDE * Math.max(0, Math.floor((tail - origin) / curve.spacing / BEND_STRIDE));
    for (let cell = first; cell < last; cell += BEND_STRIDE)
      note(BEND_SHARE * bendSpeeds[cell], origin + cell * curve.spacing);
  }
  return Math.sqrt(least);
}
