// How long a driver keeps to what it has decided. Most of the time little is about to change for it.
import { BENDS } from '../state/lane-table';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { CAUSE } from '../state/vehicles';
import { askingDistance, CRUISE_STEPS, DOZE_STEPS, outlook } from './outlook';

/** A driver is calm with this much clearance, braking less than this, and not about to come to rest. */
const CALM = { metres: 1.5, seconds: 0.7, braking: 2.7, slowest: 1.5 };
/** It is at ease with this much, and at an acceleration within this. */
const AT_EASE = { metres: 4, seconds: 1.2, acceleration: 1 };
/** And it cruises with this much, before anything that it might have to slow for. */
const CRUISING = { metres: 15, seconds: 2.5 };
/** Behind a standing leader, who will wake it. */
const ASLEEP_STEPS = 20;
const WAKING_STEPS = 2;
/** Short enough for an actuated signal to remember it. */
const AT_RED_STEPS = 8;

/** For the driver in the outlook. Those who move all decide in the same steps, which reads their columns in one run. */
export function nextDecisionAt(world: World, vehicle: number, staysAtRest: boolean): number {
  const { step } = world.state;
  if (staysAtRest && outlook.cause === CAUSE.signal) return step + AT_RED_STEPS;
  if (staysAtRest) return step + (isBehindSleeper(world, vehicle) ? ASLEEP_STEPS : DOZE_STEPS);
  if (outlook.speed === 0) wakeFollower(world, vehicle);
  const steps = stepsOfCalm(world, vehicle);
  return (step & -steps) + steps;
}

function isBehindSleeper({ state: { vehicles, places } }: World, vehicle: number): boolean {
  if (outlook.cause !== CAUSE.following || places.claims.oldest[vehicle] !== NONE) return false;
  const { entries, newest, oldest } = places.visits;
  const ahead = entries.ahead[newest[vehicle]];
  const { blocker } = outlook;
  const isLeader = ahead !== NONE && ahead === newest[blocker] && ahead === oldest[blocker];
  return isLeader && vehicles.speed[blocker] === 0 && vehicles.acceleration[blocker] <= 0;
}

function wakeFollower({ state: { vehicles, places, step } }: World, vehicle: number): void {
  const { entries, newest } = places.visits;
  const behind = entries.behind[newest[vehicle]];
  if (behind === NONE) return;
  const follower = entries.vehicle[behind];
  vehicles.decidesAt[follower] = Math.min(vehicles.decidesAt[follower], step + WAKING_STEPS);
}

/** A power of two. */
function stepsOfCalm(world: World, vehicle: number): number {
  const { speed, acceleration, clearance, cause } = outlook;
  if (clearance < CALM.metres + CALM.seconds * speed || acceleration < -CALM.braking) return 1;
  if (acceleration < 0 && speed < CALM.slowest) return 1;
  if (cause === CAUSE.free) return hasOpenRoad(world, vehicle) ? CRUISE_STEPS : DOZE_STEPS;
  const isAtEase = clearance > AT_EASE.metres + AT_EASE.seconds * speed && acceleration > -AT_EASE.acceleration;
  return cause === CAUSE.following && isAtEase ? DOZE_STEPS : 2;
}

function hasOpenRoad({ laneTable, state: { vehicles, places } }: World, vehicle: number): boolean {
  const { entries, newest } = places.visits;
  const lane = entries.place[newest[vehicle]];
  const open = CRUISING.metres + CRUISING.seconds * outlook.speed;
  if (laneTable.traits[lane] & BENDS || outlook.clearance < open) return false;
  const end = entries.origin[newest[vehicle]] + laneTable.length[lane];
  const next = Math.min(end, vehicles.nextLine[vehicle], vehicles.holdAt[vehicle], vehicles.haltAt[vehicle]);
  return next - vehicles.odometer[vehicle] > askingDistance(outlook.speed) + outlook.speed;
}
