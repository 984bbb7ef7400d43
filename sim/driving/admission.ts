// Asking to pass a gate. A driver claims it, and every further gate that it would have to enter to get its tail clear,
// under one ticket. The claims stand only if the lights allow and it is sure of room beyond the last: so nobody stands
// in a junction, everyone waits only for earlier tickets, and no circle of waiting can form inside one.
import type { Gate } from '../../app/network/types';
import { toSteps } from '../../app/signals/plan';
import { MANNER } from '../cast/manners';
import { isBarred } from '../rail/level-crossings';
import { judgeLight, PATIENCE } from '../signals/obey';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { CAUSE } from '../state/vehicles';
import { DETAIL } from '../state/waits';
import { crosswalkInWay } from '../walking/crosswalks';
import { claimNextGate, refuse, ROOM_TOLERANCE, withdraw } from './claims';
import { takesLastPlace } from './last-place';
import { lookAhead } from './look-ahead';
import { LINE_GAP, outlook } from './outlook';
import { hasStopped, mustGiveWay, noteWaitingForRoom, whoGoesFirst } from './right-of-way';
import { entersFullRing } from './rings';
import { noteRefusal, refusalStands } from './standing-refusal';

const LONGEST_CHAIN = 64;
/** Slower than this, a driver who must give way asks anyway, since it may be let wait inside the junction. */
const ROLLING_SPEED = 3;
/** Waiting inside a junction must take the nose at least this far past its line. */
const INSIDE = 2.5;

/** The outlook must be this vehicle's, and is again afterwards. */
export function askToPass(world: World, vehicle: number): boolean {
  const { vehicles, places } = world.state;
  if (!lightAllows(world, vehicle)) return false;
  if (outlook.room < vehicles.nextLine[vehicle] - vehicles.odometer[vehicle]) {
    return refuse(CAUSE['no-room'], outlook.roomBlocker, DETAIL.queueAtLine);
  }
  if (waitsWithoutAsking(world, vehicle) || refusalStands(world, vehicle)) return false;

  const first = claimChain(world, vehicle);
  const waitFrom = first === NONE ? NONE : checkChain(world, vehicle, first);
  if (waitFrom !== NONE) withdraw(world, vehicle, waitFrom);
  if (waitFrom === first) {
    noteRefusal(world, vehicle);
    return false;
  }
  if (waitFrom !== NONE) places.claims.entries.needed[first] = vehicles.nextLine[vehicle] - LINE_GAP;
  world.state.lastTicket++;
  return true;
}

/** Saves claiming and withdrawing, for one who must give way and is already inside a junction or still rolling up. */
function waitsWithoutAsking(world: World, vehicle: number): boolean {
  const { vehicles, places } = world.state;
  if (places.claims.oldest[vehicle] === NONE && outlook.speed < ROLLING_SPEED) return false;
  return waitsForGap(world, vehicle, world.network.gates[vehicles.nextGate[vehicle]], vehicles.nextLine[vehicle]);
}

function waitsForGap(world: World, vehicle: number, gate: Gate, line: number): boolean {
  const isPatient =
    gate.yields.length > 0 && world.state.vehicles.standingSteps[vehicle] < toSteps(MANNER[outlook.driver].patience);
  return isPatient && mustGiveWay(world, vehicle, line, gate);
}

/** Leaves the refusal if it does not. */
function lightAllows(world: World, vehicle: number): boolean {
  const { odometer, nextGate, nextLine, nextLight } = world.state.vehicles;
  if (world.state.barriers.shut.size > 0 && isBarred(world, nextGate[vehicle])) {
    return refuse(CAUSE.signal, NONE, DETAIL.barrier, world.laneTable.gateLane[nextGate[vehicle]]);
  }
  const light = nextLight[vehicle];
  if (light === NONE || judgeLight(world, light, nextLine[vehicle] - odometer[vehicle]) !== 'stop') return true;
  return refuse(CAUSE.signal, NONE, DETAIL.light, light);
}

/** Returns the first claim, which records how far the nose must get; or NONE, with no claims made, for a red light. */
function claimChain(world: World, vehicle: number): number {
  const { vehicles, places, lastTicket } = world.state;
  let first = NONE;
  let needed = -Infinity;
  let passesALight = false;
  for (let count = 0; count < LONGEST_CHAIN && vehicles.nextGate[vehicle] !== NONE; count++) {
    if (count > 0 && vehicles.nextLine[vehicle] - LINE_GAP >= needed) break;
    if (count > 0 && !lightAllows(world, vehicle)) {
      if (passesALight && vehicles.standingSteps[vehicle] > PATIENCE) break;
      withdraw(world, vehicle, first);
      return NONE;
    }
    passesALight ||= vehicles.nextLight[vehicle] !== NONE;
    const claim = claimNextGate(world, vehicle, lastTicket + 1);
    needed = Math.max(needed, places.claims.entries.end[claim] + vehicles.length[vehicle] + ROOM_TOLERANCE);
    if (count === 0) first = claim;
  }
  const stopsAt = vehicles.nextGate[vehicle] === NONE ? Infinity : vehicles.nextLine[vehicle] - LINE_GAP;
  places.claims.entries.needed[first] = Math.min(needed, stopsAt);
  return first;
}

/** Returns the claim before whose gate the driver must wait, or NONE if it may pass them all. */
function checkChain(world: World, vehicle: number, first: number): number {
  const { vehicles, places, walking, step } = world.state;
  const { entries } = places.claims;
  if (step <= vehicles.pushesInUntil[vehicle]) {
    // It needs only to get its tail off its own lane, which lets the circle that it is stuck in turn.
    entries.needed[first] = Math.min(entries.needed[first], entries.line[first] + vehicles.length[vehicle]);
  } else if (entersFullRing(world, vehicle, first)) {
    refuse(CAUSE['no-room'], NONE, DETAIL.fullRing);
    return first;
  }
  lookAhead(world, vehicle);
  if (vehicles.odometer[vehicle] + outlook.room < entries.needed[first]) {
    noteWaitingForRoom(world, vehicle, first);
    refuse(CAUSE['no-room'], outlook.roomBlocker, DETAIL.fullExit);
    return first;
  }
  if (step > vehicles.pushesInUntil[vehicle] && takesLastPlace(world, vehicle, first)) {
    refuse(CAUSE['no-room'], outlook.roomBlocker, DETAIL.lastPlace);
    return first;
  }
  let entered = Infinity;
  let junction: string | undefined;
  for (let claim = first; claim !== NONE; claim = entries.later[claim]) {
    const gate = world.network.gates[entries.place[claim]];
    if (gate.mustStop && !hasStopped(world, vehicle, entries.line[first], entries.line[claim])) {
      refuse(CAUSE['stop-sign'], NONE);
      return first;
    }
    const waiter = whoGoesFirst(world, vehicle, gate, entries.needed[first]);
    if (waiter !== NONE) {
      refuse(CAUSE['giving-way'], NONE, DETAIL.anothersTurn, waiter);
      return first;
    }
    // Two who each waited in one junction for a gap in the next could stand in each other's way.
    const isChained = entries.later[first] !== NONE;
    const nodeId = isChained ? world.network.lanes[gate.lane].turn?.nodeId : undefined;
    const isInNext = junction !== undefined && nodeId !== undefined && nodeId !== junction;
    const waitsAt = entries.line[claim] > entered + INSIDE && !isInNext ? claim : first;
    const toStop = entries.line[waitsAt] - vehicles.odometer[vehicle];
    const crosswalk = walking.count > 0 ? crosswalkInWay(world, vehicle, gate, toStop) : NONE;
    if (crosswalk !== NONE) {
      refuse(CAUSE.pedestrians, NONE, DETAIL.crosswalk, crosswalk);
      return waitsAt;
    }
    if (waitsForGap(world, vehicle, gate, entries.line[waitsAt])) return waitsAt;
    if (gate.lights.length > 0 || (gate.line === 0 && entered === Infinity)) entered = entries.line[claim];
    if (gate.lights.length > 0 || junction === undefined) junction = nodeId;
  }
  return NONE;
}
