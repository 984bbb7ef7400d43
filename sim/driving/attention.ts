// How long a driver keeps to what it has decided. Most of the time little is about to change for it.
import { staysRed } from '../signals/obey';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { CAUSE } from '../state/vehicles';
import { askingDistance, CRUISE_STEPS, DOZE_STEPS, outlook } from './outlook';

/** A driver is calm with this much clearance, and braking less than this. Closer than the other, it watches every step. */
const CALM = { metres: 1.5, seconds: 0.7, braking: 2.7 };
const CLOSE = { metres: 0.7, seconds: 0.45, braking: 3.5 };
/** It is at ease with this much, and at an acceleration within this. */
const AT_EASE = { metres: 2, seconds: 1.1, acceleration: 0.6 };
/** Below this speed the gap ahead opens so fast that a held decision would cost a short green a car. */
const PULLING_AWAY_SPEED = 3;
/** A driver who brakes this much harder than before is noticed by the one behind. */
const BRAKE_LIGHTS = 0.8;
/** Behind a standing leader, who will wake it. */
const ASLEEP_STEPS = 20;
/** As a power of two. */
const SLOTS_IN_A_RUN = 8;
const WAKING_STEPS = 2;
/** Short enough for an actuated signal to remember it. */
const AT_RED_STEPS = 8;

/**
 * For the driver in the outlook, whose acceleration was `before`. Neighbouring slots decide in the same steps, which
 * reads their columns in one run, and the runs take turns, which keeps the steps even.
 */
export function nextDecisionAt(world: World, vehicle: number, staysAtRest: boolean, before: number): number {
  const { step } = world.state;
  if (staysAtRest && outlook.cause === CAUSE.signal) return step + AT_RED_STEPS;
  if (staysAtRest) return step + (isBehindSleeper(world, vehicle) ? ASLEEP_STEPS : DOZE_STEPS);
  if (outlook.speed === 0 || outlook.acceleration < Math.min(0, before) - BRAKE_LIGHTS) wakeFollower(world, vehicle);
  const steps = stepsOfCalm(world, vehicle);
  const turn = vehicle >> SLOTS_IN_A_RUN;
  return ((step + turn) & -steps) + steps - turn;
}

/** One who stands at a light need look at nothing else while it stays red. */
export function waitsOnAtRed(world: World, vehicle: number): boolean {
  const { vehicles, step } = world.state;
  const light = vehicles.restsAtLight[vehicle];
  if (light === NONE || !staysRed(world, vehicle, light)) return false;
  vehicles.notedAt[vehicle] = step;
  vehicles.decidesAt[vehicle] = step + AT_RED_STEPS;
  return true;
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
  if (clearance < CLOSE.metres + CLOSE.seconds * speed || acceleration < -CLOSE.braking) return 1;
  if (clearance < CALM.metres + CALM.seconds * speed || acceleration < -CALM.braking) return 2;
  if (cause === CAUSE.following && acceleration > 0 && speed < PULLING_AWAY_SPEED) return 2;
  // A halt is a spot to stop at, with no gap beyond it to use up.
  if (cause === CAUSE.halting) return 2;
  const isSteady = cause === CAUSE.free || (cause === CAUSE.following && Math.abs(acceleration) < AT_EASE.acceleration);
  const isAtEase = isSteady && clearance > AT_EASE.metres + AT_EASE.seconds * speed;
  return isAtEase && hasOpenRoad(world, vehicle) ? CRUISE_STEPS : DOZE_STEPS;
}

function hasOpenRoad({ state: { vehicles } }: World, vehicle: number): boolean {
  const next = Math.min(vehicles.nextLine[vehicle], vehicles.holdAt[vehicle], vehicles.haltAt[vehicle]);
  return !outlook.seesBend && next - vehicles.odometer[vehicle] > askingDistance(outlook.speed) + outlook.speed;
}
