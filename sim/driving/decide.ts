// Drivers decide from where everything was at the start of the step. One who is braking or close behind something
// decides at every step, and the others less often.
import { stopAtHalt } from '../errands/halts';
import { stopAtDeadEnd } from '../focus/dead-ends';
import { STEP_SECONDS } from '../protocol/frame';
import { keepToAuthority, prepareWay } from '../rail/drive';
import { replanNow } from '../routing/replan';
import { listDue } from '../state/due';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { CAUSE, HERO, type Vehicles } from '../state/vehicles';
import { DETAIL, NOTED_SPEED } from '../state/waits';
import { askToPass } from './admission';
import { nextDecisionAt, waitsOnAtRed } from './attention';
import { refusal, refuse, reviewClaims } from './claims';
import { lookAhead } from './look-ahead';
import { askingDistance, EMERGENCY_BRAKING, LINE_GAP, outlook } from './outlook';
import { findNextGate } from './route';

/** Left to itself the model would close the last centimetres for ever. */
const CREEPING = 0.1;
const WORTH_MOVING = 0.15;

const RECOVERED_SHARE = 0.97;
const HOLDING_BRAKING = 3.2;

export function decideAll(world: World): void {
  const { vehicles, step } = world.state;
  const due = listDue(vehicles.decidesAt, vehicles.top, step);
  for (let each = 0; each < due.length; each++) {
    const vehicle = due[each];
    if (vehicles.id[vehicle] !== 0 && !waitsOnAtRed(world, vehicle)) decide(world, vehicle);
  }
}

export function decide(world: World, vehicle: number): void {
  const { vehicles } = world.state;
  const odometer = vehicles.odometer[vehicle];
  const before = vehicles.acceleration[vehicle];
  const toDoubtfulLight = vehicles.isTrain[vehicle] ? watchTrack(world, vehicle) : watchRoad(world, vehicle);
  if (vehicles.haltAt[vehicle] < Infinity) stopAtHalt(world, vehicle);
  if (world.state.focus.watched.size > 0) stopAtDeadEnd(world, vehicle);

  const comesToRest = outlook.speed < CREEPING && outlook.acceleration < WORTH_MOVING && outlook.cause > CAUSE.bend;
  vehicles.acceleration[vehicle] = comesToRest
    ? -CREEPING / STEP_SECONDS
    : Math.max(-EMERGENCY_BRAKING, outlook.acceleration);
  vehicles.clearance[vehicle] = outlook.clearance;
  vehicles.reach[vehicle] = odometer + Math.max(0, outlook.room);
  vehicles.roomBlocker[vehicle] = outlook.roomBlocker;
  vehicles.freeSpeed[vehicle] = outlook.freeSpeed;
  vehicles.cause[vehicle] = outlook.cause;
  // Speeding up out of a bend is part of free flow; speeding up after being held is not.
  if (outlook.cause > CAUSE.bend) vehicles.isDelayed[vehicle] = outlook.cause === CAUSE.halting ? 0 : 1;
  else if (outlook.speed > RECOVERED_SHARE * outlook.freeSpeed) vehicles.isDelayed[vehicle] = 0;
  // A red light must not hide what a driver was already stuck behind, or a gridlock would go unseen.
  if (outlook.cause !== CAUSE.signal || outlook.speed > 0) vehicles.blocker[vehicle] = outlook.blocker;
  if (outlook.speed < NOTED_SPEED) noteGrounds(vehicles, vehicle, world.state.step);
  const staysAtRest = outlook.speed === 0 && comesToRest;
  const isAtLight =
    staysAtRest && outlook.detail === DETAIL.light && world.state.places.claims.oldest[vehicle] === NONE;
  vehicles.restsAtLight[vehicle] = isAtLight ? outlook.subject : NONE;
  const decidesAt = nextDecisionAt(world, vehicle, staysAtRest, before);
  vehicles.decidesAt[vehicle] = toDoubtfulLight < Infinity && !staysAtRest ? world.state.step + 1 : decidesAt;
}

function noteGrounds(vehicles: Vehicles, vehicle: number, step: number): void {
  vehicles.notedAt[vehicle] = step;
  vehicles.detail[vehicle] = outlook.detail;
  vehicles.subject[vehicle] = outlook.detail === DETAIL.none ? outlook.blocker : outlook.subject;
}

/** Returns the metres to the first light that the driver is not sure to pass. */
function watchRoad(world: World, vehicle: number): number {
  const { vehicles } = world.state;
  const { claims } = world.state.places;
  const odometer = vehicles.odometer[vehicle];
  lookAhead(world, vehicle);
  const isInWrongLane = vehicles.holdAt[vehicle] < vehicles.nextLine[vehicle];
  if (!isInWrongLane && vehicles.nextLine[vehicle] - odometer < outlook.horizon) approachGate(world, vehicle);
  const toDoubtfulLight = claims.oldest[vehicle] === NONE ? Infinity : reviewClaims(world, vehicle);
  outlook.limitRoom(toDoubtfulLight, NONE);
  if (isInWrongLane) waitForGap(world, vehicle);
  if (vehicles.nextGate[vehicle] !== NONE) stopAtLine(world, vehicle);
  return toDoubtfulLight;
}

/** A signal that has been cleared for a train stays so, and is never in doubt. */
function watchTrack(world: World, vehicle: number): number {
  prepareWay(world, vehicle);
  lookAhead(world, vehicle);
  keepToAuthority(world, vehicle);
  return Infinity;
}

function approachGate(world: World, vehicle: number): void {
  const { vehicles } = world.state;
  if (vehicles.nextGate[vehicle] === NONE) findNextGate(world, vehicle);
  const range = Math.min(vehicles.haltAt[vehicle], vehicles.odometer[vehicle] + askingDistance(outlook.speed));
  while (vehicles.nextGate[vehicle] !== NONE) {
    if (vehicles.nextLine[vehicle] > range) {
      if (vehicles.nextLight[vehicle] === NONE) refuse(CAUSE['giving-way'], NONE);
      else refuse(CAUSE.signal, NONE, DETAIL.light, vehicles.nextLight[vehicle]);
      return;
    }
    if (vehicles.isAstray[vehicle] && !giveUpLane(world, vehicle)) return;
    if (!askToPass(world, vehicle)) return;
  }
}

/**
 * A driver who is still in the wrong lane takes what turn it can. One that has yet to reach that lane holds back, and a
 * hero goes on trying until it stands.
 */
function giveUpLane(world: World, vehicle: number): boolean {
  const { vehicles, places } = world.state;
  const { place } = places.visits.entries;
  const isThere =
    place[places.visits.newest[vehicle]] < world.router.nodes &&
    vehicles.nextGateHop[vehicle] <= vehicles.hop[vehicle] + 1;
  const stopsShort = places.claims.newest[vehicle] !== NONE && vehicles.standingSteps[vehicle] === 0;
  const keepsTrying = vehicles.spawner[vehicle] === HERO && vehicles.standingSteps[vehicle] === 0;
  if ((!isThere && stopsShort) || keepsTrying) return refuse(CAUSE['changing-lane'], NONE);
  replanNow(world, vehicle, { keepsLane: true });
  lookAhead(world, vehicle);
  return vehicles.nextGate[vehicle] !== NONE;
}

function waitForGap({ state: { vehicles } }: World, vehicle: number): void {
  const distance = vehicles.holdAt[vehicle] - vehicles.odometer[vehicle];
  refuse(vehicles.wantedSide[vehicle] === 0 ? CAUSE['letting-out'] : CAUSE['changing-lane'], NONE);
  outlook.limitRoom(distance, NONE);
  if (distance < askingDistance(outlook.speed)) {
    outlook.limit(Math.max(-HOLDING_BRAKING, outlook.stopping(distance)), refusal.cause, NONE);
  }
}

function stopAtLine({ state: { vehicles } }: World, vehicle: number): void {
  const distance = vehicles.nextLine[vehicle] - vehicles.odometer[vehicle];
  outlook.limitRoom(distance - LINE_GAP, NONE);
  if (distance >= outlook.horizon) return;
  outlook.clearance = Math.min(outlook.clearance, distance);
  const acceleration = outlook.stopping(distance - LINE_GAP);
  // Easing off for a line that has not been asked about yet would slow everyone at every green.
  if (distance <= askingDistance(outlook.speed)) outlook.limitAtLine(acceleration, refusal);
}
