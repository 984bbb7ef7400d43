// Moves every vehicle by what its driver decided, and keeps the ledgers in step.
import { STEP_SECONDS } from '../protocol/frame';
import { reconsiderRoute } from '../routing/reconsider';
import { arrive, remove } from '../spawning/lifecycle';
import { dropOldest, enter } from '../state/ledger';
import type { State, World } from '../state/state';
import { NONE } from '../state/table';
import { changeRingLoad } from './rings';
import { planOnward } from './route';

const STANDING_SPEED = 0.3;
const TOUCHING = 0.02;

/** Those who have reached a boundary, or the end of their time, in this step. */
let eventful = new Int32Array();

export function moveAll(world: World): void {
  const { vehicles, totals, step } = world.state;
  totals.vehicleUpdates += totals.active;
  if (eventful.length < vehicles.top) eventful = new Int32Array(vehicles.capacity);
  const count = roll(world.state, eventful);
  for (let each = 0; each < count; each++) {
    const vehicle = eventful[each];
    if (vehicles.id[vehicle] === 0) continue;
    const staysOnRoad = vehicles.odometer[vehicle] < vehicles.nextBoundary[vehicle] || followRoute(world, vehicle);
    const hasExpired = step >= vehicles.expiresAt[vehicle];
    if (!staysOnRoad || (hasExpired && vehicles.owner[vehicle] !== NONE)) leaveRoad(world, vehicle);
    else if (hasExpired) arrive(world, vehicle);
  }
}

/** It calls nothing, which lets the runtime check each column once and not for every vehicle. Returns how many it listed. */
function roll({ vehicles, totals, step }: State, list: Int32Array): number {
  const { id, speed, odometer, acceleration, clearance, standingSteps, isDelayed, freeSpeed } = vehicles;
  const { nextBoundary, expiresAt, top } = vehicles;
  let lostSteps = 0;
  let count = 0;
  for (let vehicle = 0; vehicle < top; vehicle++) {
    if (id[vehicle] === 0) continue;
    const before = speed[vehicle];
    let next = atLeastZero(before + acceleration[vehicle] * STEP_SECONDS);
    let distance = (before + next) * (STEP_SECONDS / 2);
    const room = clearance[vehicle] - TOUCHING;
    if (distance > room) {
      distance = atLeastZero(room);
      next = Math.min(next, distance / STEP_SECONDS);
    }
    const reached = odometer[vehicle] + distance;
    speed[vehicle] = next;
    odometer[vehicle] = reached;
    clearance[vehicle] -= distance;
    standingSteps[vehicle] = (standingSteps[vehicle] + 1) * +(next < STANDING_SPEED);
    lostSteps += isDelayed[vehicle] * atLeastZero(1 - next / freeSpeed[vehicle]);
    if (reached >= nextBoundary[vehicle] || step >= expiresAt[vehicle]) list[count++] = vehicle;
  }
  totals.delay += lostSteps * STEP_SECONDS;
  return count;
}

/** Without a branch: who stands and who moves is all but random, and a wrong guess costs more than the arithmetic. */
const atLeastZero = (value: number) => (value + Math.abs(value)) / 2;

/** One that a spawner sent somewhere else has lost its way. */
function leaveRoad(world: World, vehicle: number): void {
  const { vehicles, places } = world.state;
  const { endNode } = world.network.lanes[places.visits.entries.place[places.visits.newest[vehicle]]];
  const wasSent = vehicles.spawner[vehicle] >= 0 && world.scene.spawners[vehicles.spawner[vehicle]].to?.length;
  if (vehicles.owner[vehicle] !== NONE || (wasSent && endNode !== vehicles.destination[vehicle]))
    remove(world, vehicle, 'no-route');
  else arrive(world, vehicle);
}

/** Enters the lanes that the nose has reached and leaves those that the tail has. False at the end of the road. */
export function followRoute(world: World, vehicle: number): boolean {
  const { vehicles } = world.state;
  const { visits, claims } = world.state.places;
  const { entries } = visits;
  const odometer = vehicles.odometer[vehicle];
  const hop = vehicles.hop[vehicle];
  let boundary: number;
  for (let visit = visits.newest[vehicle]; ;) {
    const lane = entries.place[visit];
    const end = entries.origin[visit] + world.laneTable.length[lane];
    boundary = end;
    if (odometer <= end) break;
    const next = vehicles.onward[vehicle];
    if (next === NONE) return false;
    vehicles.hop[vehicle]++;
    changeRingLoad(world, vehicle, lane, -1);
    changeRingLoad(world, vehicle, next, 1);
    visit = enter(visits, vehicle, next, end);
    if (next >= world.router.nodes) vehicles.shunned[vehicle] = NONE;
    planOnward(world, vehicle);
    vehicles.holdAt[vehicle] = Infinity;
    vehicles.nextLookAt[vehicle] = world.state.step;
  }

  const length = vehicles.length[vehicle];
  for (let next = entries.later[visits.oldest[vehicle]]; next !== NONE; next = entries.later[next]) {
    const leftAt = entries.origin[next] + length;
    if (odometer >= leftAt) dropOldest(visits, vehicle);
    else boundary = Math.min(boundary, leftAt);
  }
  for (let claim = claims.oldest[vehicle]; claim !== NONE; claim = claims.oldest[vehicle]) {
    const leftAt = claims.entries.end[claim] + length;
    if (odometer < leftAt) {
      boundary = Math.min(boundary, leftAt);
      break;
    }
    dropOldest(claims, vehicle);
  }
  vehicles.nextBoundary[vehicle] = boundary;
  if (vehicles.hop[vehicle] > hop && vehicles.id[vehicle] !== 0)
    reconsiderRoute(world, vehicle, entries.place[visits.newest[vehicle]]);
  return true;
}
