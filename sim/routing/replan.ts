// Giving a driver a route, and the searches that cannot wait: for one that has left its route or is about to.
import { replanHero } from '../cast/hero-way';
import { findNextGate, planOnward } from '../driving/route';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { AMBIENT, HERO } from '../state/vehicles';
import { findTrip } from './destinations';
import {
  commitmentOf,
  departureOf,
  goalsOf,
  noticeFor,
  queryTo,
  queryToBeat,
  searchNow,
  type Commitment,
} from './queries';
import type { Found } from './search';

/** For a vehicle whose hop on the route's first lane is its present one. */
export function setRoute(world: World, vehicle: number, route: Int32Array | undefined, pinned = 0): void {
  const { vehicles, routing } = world.state;
  routing.routes[vehicle] = route;
  vehicles.routeHop[vehicle] = vehicles.hop[vehicle];
  vehicles.pinnedHop[vehicle] = vehicles.hop[vehicle] + pinned;
  vehicles.expectedDelay[vehicle] = route ? delayAlong(world, route, pinned + 1) : 0;
}

export function delayAlong({ state }: World, route: Int32Array, from: number): number {
  const { delays } = state.routing.live;
  let points = 0;
  for (let at = from; at < route.length; at++) if (route[at] < delays.length) points += delays[route[at]];
  return points;
}

/** `found` starts on the road that the commitment ends on. With nothing found, the driver wanders on from there. */
export function adopt(world: World, vehicle: number, { lanes }: Commitment, found: Found | undefined): void {
  const route = new Int32Array(lanes.length - 1 + (found?.lanes.length ?? 1));
  route.set(lanes);
  if (found) route.set(found.lanes, lanes.length - 1);
  setRoute(world, vehicle, route, lanes.length - 1);
  planOnward(world, vehicle);
  findNextGate(world, vehicle);
}

/** Goes on without changing lanes, if that costs less than `extra` points more than the route does. */
export function takeDetour(world: World, vehicle: number, extra: number): boolean {
  const { vehicles, routing } = world.state;
  if (vehicles.spawner[vehicle] === HERO) return false;
  const commitment = { ...commitmentOf(world, vehicle, noticeFor(world, vehicle)), left: 0 };
  if (!routing.routes[vehicle] || commitment.lanes.length > 1) return false;
  const query = queryToBeat(world, vehicle, commitment, -extra);
  const found = searchNow(world, vehicles.type[vehicle], query);
  if (!found) return false;
  adopt(world, vehicle, commitment, found);
  return true;
}

/**
 * Finds the way to its destination or, failing that, to another of its spawner's. Returns false if it was sent
 * somewhere and can reach none.
 */
export function replanNow(world: World, vehicle: number, { keepsLane = false, shunned = NONE } = {}): boolean {
  const { vehicles } = world.state;
  if (vehicles.spawner[vehicle] === HERO) return replanHero(world, vehicle, keepsLane);
  const commitment = commitmentOf(world, vehicle, 0);
  if (keepsLane && commitment.lanes.length === 1) commitment.left = 0;
  const from = departureOf(world, vehicle, commitment);
  const driver = { type: vehicles.type[vehicle], seed: vehicles.seed[vehicle] };
  const found = searchNow(world, driver.type, queryTo(from, goalsOf(world, vehicle), undefined, shunned));
  if (vehicles.owner[vehicle] !== NONE) {
    adopt(world, vehicle, commitment, found);
    return found !== undefined;
  }
  const trip =
    found || vehicles.spawner[vehicle] === AMBIENT
      ? { destination: found ? vehicles.destination[vehicle] : NONE, found }
      : findTrip(world, world.scene.spawners[vehicles.spawner[vehicle]], driver, from);
  if (trip) vehicles.destination[vehicle] = trip.destination;
  adopt(world, vehicle, commitment, trip?.found);
  return trip !== undefined;
}
