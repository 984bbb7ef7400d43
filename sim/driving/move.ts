// Moves every vehicle by what its driver decided, and keeps the ledgers in step.
import { STEP_SECONDS } from '../protocol/frame';
import { reconsiderRoute } from '../routing/reconsider';
import { arrive, remove } from '../spawning/lifecycle';
import { dropOldest, enter } from '../state/ledger';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { CAUSE } from '../state/vehicles';
import { changeRingLoad } from './rings';
import { planOnward } from './route';

const STANDING_SPEED = 0.3;
const TOUCHING = 0.02;
const RECOVERED_SHARE = 0.97;
const HALTING = CAUSE.halting;
const LAST_UNHINDERED_CAUSE = CAUSE.bend;

export function moveAll(world: World): void {
  const { vehicles, totals, step } = world.state;
  const { id, speed, odometer, acceleration, clearance, standingSteps, isDelayed, freeSpeed, cause } = vehicles;
  const { nextBoundary, expiresAt, top } = vehicles;
  let lostSteps = 0;
  totals.vehicleUpdates += totals.active;
  for (let vehicle = 0; vehicle < top; vehicle++) {
    if (id[vehicle] === 0) continue;
    const before = speed[vehicle];
    let next = before + acceleration[vehicle] * STEP_SECONDS;
    if (next < 0) next = 0;
    if (before + next > 0) {
      let distance = ((before + next) / 2) * STEP_SECONDS;
      if (distance > clearance[vehicle] - TOUCHING) {
        distance = Math.max(0, clearance[vehicle] - TOUCHING);
        next = Math.min(next, distance / STEP_SECONDS);
      }
      speed[vehicle] = next;
      odometer[vehicle] += distance;
      clearance[vehicle] -= distance;
    }
    standingSteps[vehicle] = next < STANDING_SPEED ? standingSteps[vehicle] + 1 : 0;

    // Speeding up out of a bend is part of free flow; speeding up after being held is not.
    if (cause[vehicle] > LAST_UNHINDERED_CAUSE) isDelayed[vehicle] = cause[vehicle] === HALTING ? 0 : 1;
    else if (next > RECOVERED_SHARE * freeSpeed[vehicle]) isDelayed[vehicle] = 0;
    if (isDelayed[vehicle] && next < freeSpeed[vehicle]) lostSteps += 1 - next / freeSpeed[vehicle];

    const staysOnRoad = odometer[vehicle] < nextBoundary[vehicle] || followRoute(world, vehicle);
    if (!staysOnRoad || (step >= expiresAt[vehicle] && vehicles.owner[vehicle] !== NONE)) leaveRoad(world, vehicle);
    else if (step >= expiresAt[vehicle]) arrive(world, vehicle);
  }
  totals.delay += lostSteps * STEP_SECONDS;
}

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
