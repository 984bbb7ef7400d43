// A bus that the lights caught just before its line holds the room that its tail will swing through, and the cars that
// wait for that room may be standing in its way. While it stands straight in its own lane it takes none of it, so it
// stays where it is and lets them by.
import { toSteps } from '../../app/signals/plan';
import { isGentle } from '../lane-changing/gap';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { claimNextGate, firstHeldClaim, withdraw } from './claims';
import { lookAhead } from './look-ahead';
import { LINE_GAP } from './outlook';

const STAYS_STEPS = toSteps(10);

/** Returns whether `bus` is such a one, and a car in its circle of waiting is no longer held by anyone. */
export function waveCarsPast(world: World, bus: number, circle: number[]): boolean {
  const { vehicles, places, step } = world.state;
  const { visits, claims } = places;
  const claim = claims.oldest[bus];
  if (!vehicles.isLarge[bus] || claim === NONE || claim !== claims.newest[bus]) return false;
  const gate = world.network.gates[claims.entries.place[claim]];
  const lane = world.network.lanes[gate.lane];
  const isInItsLane =
    visits.oldest[bus] === visits.newest[bus] && visits.entries.place[visits.newest[bus]] === gate.lane;
  const isForSwing =
    gate.end > lane.length - LINE_GAP && !lane.turn && gate.conflicts.every(({ carsMeet }) => !carsMeet);
  if (!isInItsLane || !isForSwing || !isGentle(lane, gate.line - vehicles.length[bus], lane.length)) return false;

  // A driver who once finds no one before it at a gate does not look again.
  const cars = circle.filter((vehicle) => !vehicles.isLarge[vehicle] && claims.oldest[vehicle] !== NONE);
  const heldBefore = cars.filter((car) => isHeld(world, car)).length;
  const ticket = claims.entries.ticket[claim];
  withdraw(world, bus, claim);
  for (const car of cars) lookAhead(world, car);
  claimNextGate(world, bus, ticket);
  const hasFreed = cars.filter((car) => isHeld(world, car)).length < heldBefore;
  if (hasFreed) vehicles.decidesAt[bus] = step + STAYS_STEPS;
  return hasFreed;
}

const isHeld = (world: World, vehicle: number): boolean => firstHeldClaim(world, vehicle) !== NONE;
