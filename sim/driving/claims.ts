// Making, keeping and giving up claims on gates.
import { judgeLight } from '../signals/obey';
import { dropFrom, enter, lastEntryPast } from '../state/ledger';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { CAUSE } from '../state/vehicles';
import { DETAIL } from '../state/waits';
import { lookAhead } from './look-ahead';
import { LINE_GAP, outlook, type Refusal } from './outlook';
import { aimAtGate, findNextGate } from './route';

/** Claims are given up only by a driver who can stop this gently. */
const GENTLE_STOP = 3;
/** A gate this near before a line is there only for buses that swing wide, and counts as part of that line. */
export const SWING_RANGE = 10;
export const ROOM_TOLERANCE = 0.5;

/** Why the last request was refused. */
export const refusal: Refusal = { cause: CAUSE.signal, blocker: NONE, detail: DETAIL.none, subject: NONE };

/** Claims the next gate whatever the lights or the room. */
export function claimNextGate(world: World, vehicle: number, ticket: number): number {
  const { vehicles } = world.state;
  const { claims } = world.state.places;
  const gate = vehicles.nextGate[vehicle];
  const origin = vehicles.nextGateOrigin[vehicle];
  const claim = enter(
    claims,
    vehicle,
    gate,
    origin,
    lastEntryPast(claims, vehicles, gate, vehicles.odometer[vehicle] - origin),
  );
  claims.entries.hop[claim] = vehicles.nextGateHop[vehicle];
  claims.entries.ticket[claim] = ticket;
  claims.entries.needed[claim] = -Infinity;
  claims.entries.isFirst[claim] = 0;
  claims.entries.line[claim] = vehicles.nextLine[vehicle];
  claims.entries.end[claim] = origin + world.laneTable.gateEnd[gate];
  claims.entries.light[claim] = vehicles.nextLight[vehicle];
  vehicles.nextBoundary[vehicle] = Math.min(vehicles.nextBoundary[vehicle], vehicles.nextLine[vehicle]);
  findNextGate(world, vehicle);
  return claim;
}

export function refuse(cause: number, blocker: number, detail: number = DETAIL.none, subject = blocker): false {
  refusal.cause = cause;
  refusal.blocker = blocker;
  refusal.detail = detail;
  refusal.subject = subject;
  return false;
}

/** Gives up claims that no longer hold. Returns the metres to the first light that the driver is not sure to pass. */
export function reviewClaims(world: World, vehicle: number): number {
  const { entries, oldest } = world.state.places.claims;
  const odometer = world.state.vehicles.odometer[vehicle];
  let doubt = Infinity;
  let chainStart = NONE;
  for (let claim = oldest[vehicle]; claim !== NONE; claim = entries.later[claim]) {
    if (
      chainStart === NONE ||
      entries.ticket[claim] !== entries.ticket[chainStart] ||
      entries.line[claim] > entries.line[chainStart] + SWING_RANGE
    ) {
      chainStart = claim;
    }
    const distance = entries.line[claim] - odometer;
    if (distance <= 0) continue;
    const toStop = entries.line[chainStart] - odometer;
    const verdict = entries.light[claim] === NONE ? 'sure' : judgeLight(world, entries.light[claim], distance, toStop);
    const lacksRoom = odometer + outlook.room < entries.needed[claim] - ROOM_TOLERANCE;
    const canStop = outlook.speed * outlook.speed < 2 * GENTLE_STOP * Math.max(0.01, distance - LINE_GAP / 2);
    if (verdict === 'stop' || (lacksRoom && canStop)) {
      if (verdict === 'stop') refuse(CAUSE.signal, NONE, DETAIL.light, entries.light[claim]);
      else refuse(CAUSE['no-room'], NONE, DETAIL.fullExit, outlook.roomBlocker);
      const canStopSooner = outlook.speed * outlook.speed < 2 * GENTLE_STOP * toStop;
      withdraw(world, vehicle, canStopSooner ? chainStart : claim);
      break;
    }
    if (verdict === 'hopeful') doubt = Math.min(doubt, toStop - LINE_GAP);
  }
  return doubt;
}

/** The first of a vehicle's claims that has someone else's in its way, or NONE. */
export function firstHeldClaim({ state }: World, vehicle: number): number {
  const { entries, oldest } = state.places.claims;
  let claim = oldest[vehicle];
  while (claim !== NONE && entries.isFirst[claim]) claim = entries.later[claim];
  return claim;
}

/** Drops a claim and all later ones, and looks ahead again. */
export function withdraw(world: World, vehicle: number, claim: number): void {
  const { claims } = world.state.places;
  const { place, origin, hop } = claims.entries;
  aimAtGate(world, vehicle, place[claim], origin[claim], hop[claim]);
  dropFrom(claims, vehicle, claim);
  lookAhead(world, vehicle);
}
