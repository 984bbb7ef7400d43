// Reasons to hold back at a gate that the lights and the room beyond would allow.
import type { Gate } from '../../app/network/types';
import { toSteps } from '../../app/signals/plan';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { CAUSE } from '../state/vehicles';
import { refuse, SWING_RANGE } from './claims';
import { LINE_GAP, outlook, STANDING_GAP } from './outlook';
import { spacingFor, standingLimit } from './rivals';
import { STANDS_FOR_STEPS } from './standing-refusal';

/** A driver lets in one who has waited this much longer for the same room, until it has itself stood this long. */
const COURTESY = { lead: toSteps(4), lasts: toSteps(20) };
/** One who has stood this long keeps its turn, even through a red, or those on green would take the place each time. */
const STARVING = { after: toSteps(50), lasts: toSteps(100) };
/** Someone turning across traffic commits only this near, so as not to get in before the oncoming stream. */
const COMMITTING_SECONDS = 1.5;
const STOP_SIGN_STEPS = toSteps(0.8);

export function noteWaitingForRoom({ state: { places, step } }: World, vehicle: number, first: number): void {
  const { place, later } = places.claims.entries;
  for (let claim = first; claim !== NONE; claim = later[claim]) {
    // The first to ask in a step is at the head of the queue.
    if (places.refusedAt[place[claim]] === step) continue;
    places.refusedAt[place[claim]] = step;
    places.refused[place[claim]] = vehicle;
  }
}

/** For the driver in the outlook, whose nose must get to `needed`: the one that it lets go first, or NONE. */
export function whoGoesFirst(
  { state: { vehicles, places, step } }: World,
  vehicle: number,
  gate: Gate,
  needed: number,
): number {
  const stood = vehicles.standingSteps[vehicle];
  for (let index = 0; index < gate.rivalGates.length; index++) {
    const rivalGate = gate.rivalGates[index];
    if (rivalGate === NONE || step - places.refusedAt[rivalGate] > STARVING.lasts) continue;
    const [waiter, since] = [places.refused[rivalGate], step - places.refusedAt[rivalGate]];
    const waited = vehicles.id[waiter] === 0 ? 0 : vehicles.standingSteps[waiter];
    if (waited < since || waited <= stood + COURTESY.lead || !gate.conflicts[index].alongside) continue;
    if (since <= STANDS_FOR_STEPS && stood < COURTESY.lasts) return waiter;
    const spare =
      vehicles.odometer[vehicle] +
      Math.min(outlook.room, vehicles.nextLine[vehicle] - vehicles.odometer[vehicle]) -
      needed;
    if (waited > STARVING.after && stood < STARVING.lasts && spare < vehicles.length[waiter] + 2 * STANDING_GAP)
      return waiter;
  }
  return NONE;
}

/** A sign further on than the first line of a chain is passed without a second stop, which would block the first. */
export function hasStopped({ state: { vehicles } }: World, vehicle: number, firstLine: number, sign: number): boolean {
  const isAtLine = firstLine - vehicles.odometer[vehicle] < 3 * LINE_GAP;
  return sign - firstLine > SWING_RANGE || (vehicles.standingSteps[vehicle] >= STOP_SIGN_STEPS && isAtLine);
}

/** Oncoming drivers claim some seconds before they arrive, so no claim outstanding means a gap long enough. */
export function mustGiveWay(
  { state: { vehicles, places } }: World,
  vehicle: number,
  line: number,
  gate: Gate,
): boolean {
  const { entries, back } = places.claims;
  refuse(CAUSE['giving-way'], NONE);
  const distance = line - vehicles.odometer[vehicle];
  if (distance > 1.5 * LINE_GAP + COMMITTING_SECONDS * vehicles.speed[vehicle]) return true;
  for (const place of gate.yields) {
    for (let other = back[gate.rivalGates[place]]; other !== NONE; other = entries.ahead[other]) {
      const oncoming = entries.vehicle[other];
      const meetsAt = standingLimit(spacingFor(gate.conflicts[place].rival, vehicles, oncoming, vehicle), -Infinity);
      if (meetsAt === Infinity || vehicles.odometer[oncoming] - entries.origin[other] > meetsAt) continue;
      refuse(CAUSE['giving-way'], oncoming);
      return true;
    }
  }
  return false;
}
