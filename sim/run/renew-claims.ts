// After an edit a vehicle keeps its turn at the gates that it had claimed, and is given any that it is already in or
// could not stop for.
import { lineOf } from '../../app/network/gates';
import { claimNextGate } from '../driving/claims';
import { aimAtGate, findGateAfterNose } from '../driving/route';
import type { World } from '../state/state';
import { NONE } from '../state/table';

/** A driver who would have to brake harder than this for a line that has just appeared drives through. */
const SURPRISE_BRAKING = 4;

/** A claim by its odometer readings, which outlast the network. */
export interface HeldClaim {
  line: number;
  ticket: number;
  needed: number;
}

export function heldClaims({ state }: World, vehicle: number): HeldClaim[] {
  const { line, ticket, needed, later } = state.places.claims.entries;
  const held: HeldClaim[] = [];
  for (let claim = state.places.claims.oldest[vehicle]; claim !== NONE; claim = later[claim]) {
    held.push({ line: line[claim], ticket: ticket[claim], needed: needed[claim] });
  }
  return held;
}

export function renewClaims(world: World, vehicle: number, held: HeldClaim[]): void {
  const { vehicles, places } = world.state;
  const { entries, oldest } = places.visits;
  const [odometer, speed] = [vehicles.odometer[vehicle], vehicles.speed[vehicle]];
  const claim = () => {
    const line = vehicles.nextLine[vehicle];
    const same = held.find((old) => Math.abs(old.line - line) < 0.01);
    const ticket = (same ?? held.findLast((old) => old.line <= line) ?? held.at(0))?.ticket;
    const renewed = claimNextGate(world, vehicle, ticket ?? ++world.state.lastTicket);
    places.claims.entries.needed[renewed] = same?.needed ?? -Infinity;
  };

  const visits: number[] = [];
  for (let visit = oldest[vehicle]; visit !== NONE; visit = entries.later[visit]) visits.push(visit);
  visits.forEach((visit, index) => {
    const start = entries.origin[visit];
    for (const gate of world.network.lanes[entries.place[visit]].gates) {
      if (start + lineOf(gate, vehicles.isLarge[vehicle]) >= odometer) continue;
      if (start + gate.end <= odometer - vehicles.length[vehicle] && places.claims.newest[vehicle] === NONE) continue;
      aimAtGate(world, vehicle, gate.index, start, vehicles.hop[vehicle] - (visits.length - 1 - index));
      claim();
    }
  });
  findGateAfterNose(world, vehicle);
  // A train claims only within the track that it holds.
  if (vehicles.isTrain[vehicle]) return;
  const committedTo = Math.max(odometer + (speed * speed) / (2 * SURPRISE_BRAKING), (held.at(-1)?.line ?? 0) + 0.01);
  while (vehicles.nextGate[vehicle] !== NONE && vehicles.nextLine[vehicle] < committedTo) claim();
}
