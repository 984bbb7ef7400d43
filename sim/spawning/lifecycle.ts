// A vehicle's coming and going, and the counts that follow from them.
import { isLarge } from '../../app/network/bodies';
import { toSteps } from '../../app/signals/plan';
import { changeRingLoad } from '../driving/rings';
import { dropFrom, openAccount } from '../state/ledger';
import { uniform } from '../state/random';
import type { World } from '../state/state';
import { NONE, takeSlot } from '../state/table';
import { AMBIENT, CAUSE, ORPHAN } from '../state/vehicles';

const AMBIENT_SPEED = { min: 12, max: 16 };

/** Draws from a driver's seed. Those from 0 up settle its forks. */
export const DRAW = { type: -2, haste: -3, lane: -4, place: -5 } as const;

export interface Newcomer {
  seed: number;
  type: number;
  spawner: number;
}

/** Takes a slot for a vehicle that is on no lane yet, and has no id until it is launched. */
export function draft(world: World, { seed, type, spawner }: Newcomer): number {
  const { vehicles, places, step } = world.state;
  const vehicle = takeSlot(vehicles);
  openAccount(places.visits, vehicle);
  openAccount(places.claims, vehicle);
  vehicles.seed[vehicle] = seed;
  vehicles.type[vehicle] = type;
  vehicles.spawner[vehicle] = spawner;
  vehicles.bornAt[vehicle] = step;
  vehicles.haste[vehicle] = uniform(seed, DRAW.haste);
  vehicles.odometer[vehicle] = vehicles.reach[vehicle] = vehicles.speed[vehicle] = vehicles.nextBoundary[vehicle] = 0;
  vehicles.hop[vehicle] = vehicles.standingSteps[vehicle] = vehicles.isDelayed[vehicle] = 0;
  vehicles.cause[vehicle] = CAUSE.free;
  vehicles.blocker[vehicle] = NONE;
  takeSettings(world, vehicle);
  return vehicle;
}

/** Copies what the scene says of a vehicle into its row, as it sets out and again after each edit. */
export function takeSettings({ scene, state: { vehicles } }: World, vehicle: number): void {
  const type = scene.vehicleTypes[vehicles.type[vehicle]];
  vehicles.length[vehicle] = type.length;
  vehicles.isLarge[vehicle] = Number(isLarge(type));
  vehicles.maxAcceleration[vehicle] = type.acceleration;
  if (vehicles.spawner[vehicle] === ORPHAN) return;
  const spawner = vehicles.spawner[vehicle] === AMBIENT ? undefined : scene.spawners[vehicles.spawner[vehicle]];
  const { min, max } = spawner?.speed ?? AMBIENT_SPEED;
  vehicles.cruisingSpeed[vehicle] = Math.min(type.maxSpeed, min + vehicles.haste[vehicle] * (max - min));
  vehicles.expiresAt[vehicle] = vehicles.bornAt[vehicle] + toSteps(spawner?.lifetime ?? Infinity) - 1;
}

export function launch({ state }: World, vehicle: number): void {
  const spawner = state.vehicles.spawner[vehicle];
  state.vehicles.id[vehicle] = ++state.lastId;
  state.totals.spawned++;
  state.totals.active++;
  (spawner === AMBIENT ? state.ambient : state.spawners[spawner]).alive++;
}

/** A removed vehicle sets out again from its origin. */
export function retire(world: World, vehicle: number, how: 'arrived' | 'removed'): void {
  const { totals, spawners, ambient, vehicles } = world.state;
  const spawner = vehicles.spawner[vehicle];
  totals[how]++;
  totals.active--;
  if (spawner === AMBIENT) ambient.alive--;
  else if (spawner !== ORPHAN) {
    spawners[spawner].alive--;
    if (how === 'removed') spawners[spawner].waiting++;
  }
  discard(world, vehicle);
}

export function discard(world: World, vehicle: number): void {
  const { vehicles, places } = world.state;
  const visit = places.visits.newest[vehicle];
  if (visit !== NONE) changeRingLoad(world, vehicle, places.visits.entries.place[visit], -1);
  dropFrom(places.visits, vehicle, places.visits.oldest[vehicle]);
  dropFrom(places.claims, vehicle, places.claims.oldest[vehicle]);
  vehicles.id[vehicle] = 0;
  vehicles.free.push(vehicle);
}
