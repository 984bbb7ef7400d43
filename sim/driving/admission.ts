// Asking to pass a gate. A driver claims it, and every further gate that it would have to enter to get its tail clear,
// under one ticket. The claims stand only if the lights allow and it is sure of room beyond the last: so nobody stands
// in a junction, everyone waits only for earlier tickets, and no circle of waiting can form inside one.
import type { Gate } from '../../app/network/types';
import { toSteps } from '../../app/signals/plan';
import { judgeLight } from '../signals/obey';
import { dropFrom, enter, lastEntryPast } from '../state/ledger';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { CAUSE } from '../state/vehicles';
import { takesLastPlace } from './last-place';
import { lookAhead } from './look-ahead';
import { DOZE_STEPS, LINE_GAP, outlook } from './outlook';
import { entersFullRing } from './rings';
import { spacingFor, standingLimit } from './rivals';
import { aimAtGate, findNextGate } from './route';

const LONGEST_CHAIN = 64;
/** After standing this long a driver stops waiting for a gap, or for a second light just past the first. */
const PATIENCE = toSteps(40);
/** A driver lets in one who has waited longer for the same room, for up to this long. */
const COURTESY = toSteps(20);
const COURTESY_THRESHOLD = toSteps(4);
/** Someone turning across traffic commits only this near, so as not to get in before the oncoming stream. */
const COMMITTING_SECONDS = 1.5;
/** Claims are given up only by a driver who can stop this gently. */
const GENTLE_STOP = 3;
const STOP_SIGN_STEPS = toSteps(0.8);
/** A gate this near before a line is there only for buses that swing wide, and counts as part of that line. */
const SWING_RANGE = 10;
/** Waiting inside a junction must take the nose at least this far past its line. */
const INSIDE = 2.5;
const ROOM_TOLERANCE = 0.5;

/** Why the last request was refused. */
export const refusal = { cause: CAUSE.signal, blocker: NONE };

/** The outlook must be this vehicle's, and is again afterwards. */
export function askToPass(world: World, vehicle: number): boolean {
  const { vehicles, places } = world.state;
  if (!lightAllows(world, vehicle)) return refuse(CAUSE.signal, NONE);
  if (outlook.room < vehicles.nextLine[vehicle] - vehicles.odometer[vehicle]) {
    return refuse(CAUSE['no-room'], outlook.roomBlocker);
  }

  const first = claimChain(world, vehicle);
  if (first === NONE) return false;
  const waitFrom = checkChain(world, vehicle, first);
  if (waitFrom !== NONE) withdraw(world, vehicle, waitFrom);
  if (waitFrom === first) return false;
  if (waitFrom !== NONE) places.claims.entries.needed[first] = vehicles.nextLine[vehicle] - LINE_GAP;
  world.state.lastTicket++;
  return true;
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
      refuse(verdict === 'stop' ? CAUSE.signal : CAUSE['no-room'], NONE);
      const canStopSooner = outlook.speed * outlook.speed < 2 * GENTLE_STOP * toStop;
      withdraw(world, vehicle, canStopSooner ? chainStart : claim);
      break;
    }
    if (verdict === 'hopeful') doubt = Math.min(doubt, toStop - LINE_GAP);
  }
  return doubt;
}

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
  claims.entries.light[claim] = vehicles.nextLight[vehicle];
  vehicles.nextBoundary[vehicle] = Math.min(vehicles.nextBoundary[vehicle], vehicles.nextLine[vehicle]);
  findNextGate(world, vehicle);
  return claim;
}

function refuse(cause: number, blocker: number): false {
  refusal.cause = cause;
  refusal.blocker = blocker;
  return false;
}

function lightAllows(world: World, vehicle: number): boolean {
  const { odometer, nextLine, nextLight } = world.state.vehicles;
  const light = nextLight[vehicle];
  return light === NONE || judgeLight(world, light, nextLine[vehicle] - odometer[vehicle]) !== 'stop';
}

/** Returns the first claim, which records how far the nose must get; or NONE, with no claims made, for a red light. */
function claimChain(world: World, vehicle: number): number {
  const { vehicles, places, lastTicket } = world.state;
  let first = NONE;
  let needed = -Infinity;
  let passesALight = false;
  for (let count = 0; count < LONGEST_CHAIN && vehicles.nextGate[vehicle] !== NONE; count++) {
    if (count > 0 && vehicles.nextLine[vehicle] - LINE_GAP >= needed) break;
    const gate = world.network.gates[vehicles.nextGate[vehicle]];
    if (count > 0 && !lightAllows(world, vehicle)) {
      if (passesALight && vehicles.standingSteps[vehicle] > PATIENCE) break;
      refuse(CAUSE.signal, NONE);
      withdraw(world, vehicle, first);
      return NONE;
    }
    passesALight ||= gate.lights.length > 0;
    needed = Math.max(needed, vehicles.nextGateOrigin[vehicle] + gate.end + vehicles.length[vehicle] + ROOM_TOLERANCE);
    const claim = claimNextGate(world, vehicle, lastTicket + 1);
    if (count === 0) first = claim;
  }
  const stopsAt = vehicles.nextGate[vehicle] === NONE ? Infinity : vehicles.nextLine[vehicle] - LINE_GAP;
  places.claims.entries.needed[first] = Math.min(needed, stopsAt);
  return first;
}

/** Returns the claim before whose gate the driver must wait, or NONE if it may pass them all. */
function checkChain(world: World, vehicle: number, first: number): number {
  const { vehicles, places, step } = world.state;
  const { entries } = places.claims;
  const stood = vehicles.standingSteps[vehicle];
  if (step <= vehicles.pushesInUntil[vehicle]) {
    // It needs only to get its tail off its own lane, which lets the circle that it is stuck in turn.
    entries.needed[first] = Math.min(entries.needed[first], entries.line[first] + vehicles.length[vehicle]);
  } else if (entersFullRing(world, vehicle, first)) {
    refuse(CAUSE['no-room'], NONE);
    return first;
  }
  lookAhead(world, vehicle);
  if (vehicles.odometer[vehicle] + outlook.room < entries.needed[first]) {
    for (let claim = first; claim !== NONE; claim = entries.later[claim]) {
      if (places.refusedAt[entries.place[claim]] === step) continue;
      places.refusedAt[entries.place[claim]] = step;
      places.refusedAfter[entries.place[claim]] = stood;
    }
    refuse(CAUSE['no-room'], outlook.roomBlocker);
    return first;
  }
  if (step > vehicles.pushesInUntil[vehicle] && takesLastPlace(world, vehicle, first)) {
    refuse(CAUSE['no-room'], outlook.roomBlocker);
    return first;
  }
  let entered = Infinity;
  for (let claim = first; claim !== NONE; claim = entries.later[claim]) {
    const gate = world.network.gates[entries.place[claim]];
    if (gate.mustStop && !hasStopped(world, vehicle, entries.line[first], entries.line[claim])) {
      refuse(CAUSE['stop-sign'], NONE);
      return first;
    }
    if (stood < COURTESY && someoneWaitedLonger(world, gate, stood)) {
      refuse(CAUSE['giving-way'], NONE);
      return first;
    }
    const waitsAt = entries.line[claim] > entered + INSIDE ? claim : first;
    if (stood < PATIENCE && gate.yields.length > 0 && mustGiveWay(world, vehicle, waitsAt, gate)) return waitsAt;
    if (gate.lights.length > 0 || (gate.line === 0 && entered === Infinity)) entered = entries.line[claim];
  }
  return NONE;
}

/** A sign further on than the first line of a chain is passed without a second stop, which would block the first. */
function hasStopped({ state: { vehicles } }: World, vehicle: number, firstLine: number, sign: number): boolean {
  const isAtLine = firstLine - vehicles.odometer[vehicle] < 3 * LINE_GAP;
  return sign - firstLine > SWING_RANGE || (vehicles.standingSteps[vehicle] >= STOP_SIGN_STEPS && isAtLine);
}

function someoneWaitedLonger({ state: { places, step } }: World, { conflicts }: Gate, stood: number): boolean {
  for (const { alongside, rival } of conflicts) {
    if (!alongside || rival.gate === NONE || places.refusedAt[rival.gate] < step - DOZE_STEPS) continue;
    if (places.refusedAfter[rival.gate] > stood + COURTESY_THRESHOLD) return true;
  }
  return false;
}

/** Oncoming drivers claim some seconds before they arrive, so no claim outstanding means a gap long enough. */
function mustGiveWay({ state: { vehicles, places } }: World, vehicle: number, claim: number, gate: Gate): boolean {
  const { entries, back } = places.claims;
  refuse(CAUSE['giving-way'], NONE);
  const distance = entries.line[claim] - vehicles.odometer[vehicle];
  if (distance > 1.5 * LINE_GAP + COMMITTING_SECONDS * vehicles.speed[vehicle]) return true;
  for (const { rival } of gate.yields) {
    for (let other = back[rival.gate]; other !== NONE; other = entries.ahead[other]) {
      const oncoming = entries.vehicle[other];
      const meetsAt = standingLimit(spacingFor(rival, vehicles, oncoming, vehicle), -Infinity);
      if (meetsAt === Infinity || vehicles.odometer[oncoming] - entries.origin[other] > meetsAt) continue;
      refusal.blocker = oncoming;
      return true;
    }
  }
  return false;
}

/** Drops a claim and all later ones, and looks ahead again. */
export function withdraw(world: World, vehicle: number, claim: number): void {
  const { claims } = world.state.places;
  const { place, origin, hop } = claims.entries;
  aimAtGate(world, vehicle, world.network.gates[place[claim]], origin[claim], hop[claim]);
  dropFrom(claims, vehicle, claim);
  lookAhead(world, vehicle);
}
