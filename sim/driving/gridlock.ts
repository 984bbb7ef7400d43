// The last resort. Admission keeps junctions clear and rings from filling, but overlapping paths and live edits can
// still leave drivers waiting for one another in a circle. They first try other ways; then one pushes into a junction
// that it cannot clear, which makes room behind it; and only if that fails does one go back to its origin.
import { hash } from '../../app/maths/random';
import { toSteps } from '../../app/signals/plan';
import { replanNow } from '../routing/replan';
import { remove } from '../spawning/lifecycle';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { CAUSE } from '../state/vehicles';
import { findNextGate, planOnward } from './route';
import { waveCarsPast } from './wave-past';

const CHECK_INTERVAL = toSteps(2);
const REROUTE_AFTER = toSteps(8);
const PUSH_IN_AFTER = toSteps(14);
const REMOVE_AFTER = toSteps(90);

export function resolveGridlocks(world: World): void {
  const { vehicles, step } = world.state;
  if (step % CHECK_INTERVAL !== 0) return;
  for (const circle of waitingCircles(world)) {
    const atGates = circle.filter((vehicle) => vehicles.cause[vehicle] !== CAUSE.following);
    if (circle.every((vehicle) => vehicles.standingSteps[vehicle] > REMOVE_AFTER)) {
      remove(world, atGates.at(0) ?? circle[0], 'gridlock');
    } else if (atGates.length > 0 && circle.every((vehicle) => vehicles.standingSteps[vehicle] > PUSH_IN_AFTER)) {
      if (atGates.some((vehicle) => waveCarsPast(world, vehicle, circle))) continue;
      vehicles.pushesInUntil[atGates.at((step / CHECK_INTERVAL) % atGates.length)!] = step + CHECK_INTERVAL;
    } else {
      for (const vehicle of atGates) reroute(world, vehicle);
    }
  }
}

function waitingCircles({ state: { vehicles } }: World): number[][] {
  const isStuck = (vehicle: number) =>
    vehicle !== NONE && vehicles.id[vehicle] !== 0 && vehicles.standingSteps[vehicle] > REROUTE_AFTER;
  const reachedFrom = new Int32Array(vehicles.top).fill(NONE);
  const circles: number[][] = [];
  for (let start = 0; start < vehicles.top; start++) {
    let vehicle = start;
    for (; isStuck(vehicle) && reachedFrom[vehicle] === NONE; vehicle = vehicles.blocker[vehicle]) {
      reachedFrom[vehicle] = start;
    }
    if (!isStuck(vehicle) || reachedFrom[vehicle] !== start) continue;
    const circle = [vehicle];
    for (let next = vehicles.blocker[vehicle]; next !== vehicle; next = vehicles.blocker[next]) circle.push(next);
    circles.push(circle);
  }
  return circles;
}

function reroute(world: World, vehicle: number): void {
  const { vehicles, places, routing, step } = world.state;
  const claim = places.claims.newest[vehicle];
  const isCommitted = claim !== NONE && places.claims.entries.hop[claim] > vehicles.hop[vehicle];
  if (isCommitted) return;
  if (vehicles.shunned[vehicle] === NONE) vehicles.shunned[vehicle] = vehicles.onward[vehicle];
  vehicles.seed[vehicle] = hash(vehicles.seed[vehicle], step);
  if (routing.routes[vehicle]) replanNow(world, vehicle, { keepsLane: true, shunned: vehicles.shunned[vehicle] });
  planOnward(world, vehicle);
  findNextGate(world, vehicle);
}
