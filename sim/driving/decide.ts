// Every driver decides, from where everything was at the start of the step. Going down each lane from its front means
// that a follower hears at once how far its leader is sure to get.
import { STEP_SECONDS } from '../protocol/frame';
import { replanNow } from '../routing/replan';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { CAUSE } from '../state/vehicles';
import { askToPass } from './admission';
import { refusal, refuse, reviewClaims } from './claims';
import { lookAhead } from './look-ahead';
import { DOZE_STEPS, EMERGENCY_BRAKING, LINE_GAP, outlook } from './outlook';
import { findNextGate } from './route';

/** Left to itself the model would close the last centimetres for ever. */
const CREEPING = 0.1;
const WORTH_MOVING = 0.15;

const HOLDING_BRAKING = 3.2;

/** A driver asks to pass just before it would have to ease off for the line. */
const askingDistance = (speed: number): number => (speed * speed) / 3.6 + 8;

export function decideAll(world: World): void {
  const { speed, standingSteps } = world.state.vehicles;
  const { visits, claims } = world.state.places;
  const { vehicle, behind, later } = visits.entries;
  const { front } = visits;
  for (let lane = 0; lane < front.length; lane++) {
    for (let visit = front[lane]; visit !== NONE; visit = behind[visit]) {
      const driver = vehicle[visit];
      const isDozing =
        speed[driver] === 0 && standingSteps[driver] % DOZE_STEPS !== 0 && claims.oldest[driver] === NONE;
      if (later[visit] === NONE && !isDozing) decide(world, driver);
    }
  }
}

export function decide(world: World, vehicle: number): void {
  const { vehicles } = world.state;
  const odometer = vehicles.odometer[vehicle];
  lookAhead(world, vehicle);
  const isInWrongLane = vehicles.holdAt[vehicle] < vehicles.nextLine[vehicle];
  if (!isInWrongLane && vehicles.nextLine[vehicle] - odometer < outlook.horizon) approachGate(world, vehicle);
  if (world.state.places.claims.oldest[vehicle] !== NONE) outlook.limitRoom(reviewClaims(world, vehicle), NONE);
  if (isInWrongLane) waitForGap(world, vehicle);
  if (vehicles.nextGate[vehicle] !== NONE) stopAtLine(world, vehicle);

  const comesToRest = outlook.speed < CREEPING && outlook.acceleration < WORTH_MOVING && outlook.cause > CAUSE.bend;
  vehicles.acceleration[vehicle] = comesToRest
    ? -CREEPING / STEP_SECONDS
    : Math.max(-EMERGENCY_BRAKING, outlook.acceleration);
  vehicles.clearance[vehicle] = outlook.clearance;
  vehicles.reach[vehicle] = odometer + Math.max(0, outlook.room);
  vehicles.roomBlocker[vehicle] = outlook.roomBlocker;
  vehicles.freeSpeed[vehicle] = outlook.freeSpeed;
  vehicles.cause[vehicle] = outlook.cause;
  // A red light must not hide what a driver was already stuck behind, or a gridlock would go unseen.
  if (outlook.cause !== CAUSE.signal || outlook.speed > 0) vehicles.blocker[vehicle] = outlook.blocker;
}

function approachGate(world: World, vehicle: number): void {
  const { vehicles } = world.state;
  if (vehicles.nextGate[vehicle] === NONE) findNextGate(world, vehicle);
  const range = vehicles.odometer[vehicle] + askingDistance(outlook.speed);
  while (vehicles.nextGate[vehicle] !== NONE) {
    if (vehicles.nextLine[vehicle] > range) {
      refusal.cause = vehicles.nextLight[vehicle] === NONE ? CAUSE['giving-way'] : CAUSE.signal;
      refusal.blocker = NONE;
      return;
    }
    if (vehicles.isAstray[vehicle] && !giveUpLane(world, vehicle)) return;
    if (!askToPass(world, vehicle)) return;
  }
}

/** A driver who is still in the wrong lane takes what turn it can. One that has yet to reach that lane holds back. */
function giveUpLane(world: World, vehicle: number): boolean {
  const { vehicles, places } = world.state;
  const { place } = places.visits.entries;
  const isThere =
    place[places.visits.newest[vehicle]] < world.router.nodes &&
    vehicles.nextGateHop[vehicle] <= vehicles.hop[vehicle] + 1;
  const stopsShort = places.claims.newest[vehicle] !== NONE && vehicles.standingSteps[vehicle] === 0;
  if (!isThere && stopsShort) return refuse(CAUSE['changing-lane'], NONE);
  replanNow(world, vehicle, { keepsLane: true });
  lookAhead(world, vehicle);
  return vehicles.nextGate[vehicle] !== NONE;
}

function waitForGap({ state: { vehicles } }: World, vehicle: number): void {
  const distance = vehicles.holdAt[vehicle] - vehicles.odometer[vehicle];
  refusal.cause = CAUSE['changing-lane'];
  refusal.blocker = NONE;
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
  if (distance <= askingDistance(outlook.speed)) outlook.limit(acceleration, refusal.cause, refusal.blocker);
}
