// A queue never leaves a vehicle's length free by itself, so a driver is asked to hang back to let one pull out.
import { toSteps } from '../../app/signals/plan';
import type { Goal } from '../../app/transit/legs';
import { COMFORTABLE_BRAKING, STANDING_GAP } from '../driving/outlook';
import type { World } from '../state/state';
import { NONE } from '../state/table';

/** It puts off its own changes of lane until it is asked again. */
const ASKED_FOR = toSteps(2);
const SPELL = toSteps(45);
const GATE_GAP = 4;

export interface Asked {
  slot: number;
  id: number;
}

/** Traffic is let by for one spell in three, so that a place which never has room cannot close its street. */
export const isTrafficsTurn = (steps: number): boolean => Math.floor(Math.abs(steps) / SPELL) % 3 === 2;

/** The metres along its lane at which to hang back for a vehicle that will stand at this place. */
export const holdLineFor = ({ distance, nose }: Goal): number => distance - (nose - distance) - 2 * STANDING_GAP;

/** Asks the first driver on a lane who can stop by `limit`, in place of the one asked `before`. Returns who holds now. */
export function askToHold(
  world: World,
  lane: number,
  limit: number,
  before: Asked | undefined,
  suits: (vehicle: number) => boolean = () => true,
): Asked | undefined {
  const { vehicles, places, step } = world.state;
  const { entries, front, newest } = places.visits;
  for (let visit = front[lane]; visit !== NONE; visit = entries.behind[visit]) {
    const slot = entries.vehicle[visit];
    const holdAt = entries.origin[visit] + limit;
    const toStop = (vehicles.speed[slot] * vehicles.speed[slot]) / (2 * COMFORTABLE_BRAKING);
    const isAsked = before?.id === vehicles.id[slot];
    if (newest[slot] !== visit || (!isAsked && vehicles.odometer[slot] + toStop > holdAt) || !suits(slot)) continue;
    if (!isAsked) letGo(world, before);
    vehicles.holdAt[slot] = Math.min(holdAt, vehicles.holdAt[slot]);
    vehicles.nextLookAt[slot] = step + ASKED_FOR;
    return { slot, id: vehicles.id[slot] };
  }
  return before;
}

export function letGo({ state: { vehicles, step } }: World, asked: Asked | undefined): void {
  if (!asked || vehicles.id[asked.slot] !== asked.id) return;
  vehicles.holdAt[asked.slot] = Infinity;
  vehicles.nextLookAt[asked.slot] = step;
}

/** Nothing can appear with its tail where it would need a claim, so it starts just beyond that, or else drives up. */
export function clearOfGates({ network }: World, place: Goal): Goal {
  const { gates, length } = network.lanes[place.lane];
  const half = place.nose - place.distance;
  const gate = gates.find(({ line, end }) => line < place.distance - half && end > place.distance - half);
  if (!gate) return place;
  const beyond = gate.end + half + GATE_GAP;
  const distance = beyond + half + GATE_GAP < length ? beyond : gate.line - half - GATE_GAP;
  return { ...place, distance, nose: distance + half };
}
