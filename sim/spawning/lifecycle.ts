// A vehicle's coming and going, and the counts that follow from them.
import { uniform } from '../../app/maths/random';
import { origin } from '../../app/maths/vectors';
import { isLarge } from '../../app/network/bodies';
import type { KerbSpot } from '../../app/network/kerb-spots';
import { ROAD_SPEED } from '../../app/scene/complete';
import { LIMITS, type Bounds } from '../../app/scene/limits';
import { findById } from '../../app/scene/lookup';
import { DRIVERS } from '../../app/scene/schema-cast';
import { bodyLengthOf, isTrain } from '../../app/scene/trains';
import { STEPS_PER_SECOND, toSteps } from '../../app/signals/plan';
import { endRole, heroOf } from '../cast/heroes';
import { drawDriver, MANNER } from '../cast/manners';
import { changeRingLoad } from '../driving/rings';
import { tallyRemoval } from '../measures/removals';
import type { Removal } from '../protocol/frame';
import { releaseAll } from '../rail/holds';
import { pointUnder } from '../run/poses';
import { dropFrom, openAccount, release } from '../state/ledger';
import { DRAW } from '../state/random';
import type { World } from '../state/state';
import { NONE, takeSlot } from '../state/table';
import { AMBIENT, CAUSE, HERO, ORPHAN } from '../state/vehicles';

const AMBIENT_PATH_SPEED = { min: 12, max: 16 };
const REMOVALS_KEPT = 100;

export interface Newcomer {
  seed: number;
  type: number;
  spawner: number;
  destination: number;
  route?: Int32Array;
  errand?: { owner: number; halts: KerbSpot[] };
}

/** Takes a slot for a vehicle that is on no lane yet, and has no id until it is launched. */
export function draft(world: World, { seed, type, spawner, destination, errand }: Newcomer): number {
  const { vehicles, places, step } = world.state;
  const vehicle = takeSlot(vehicles);
  openAccount(places.visits, vehicle);
  openAccount(places.claims, vehicle);
  vehicles.seed[vehicle] = seed;
  vehicles.type[vehicle] = type;
  vehicles.spawner[vehicle] = spawner;
  vehicles.bornAt[vehicle] = step;
  vehicles.haste[vehicle] = uniform(seed, DRAW.haste);
  vehicles.destination[vehicle] = destination;
  vehicles.owner[vehicle] = errand?.owner ?? NONE;
  world.state.errands.halts[vehicle] = errand?.halts;
  vehicles.isDelayed[vehicle] = vehicles.isHalted[vehicle] = 0;
  vehicles.ghost[vehicle] = NONE;
  takeSettings(world, vehicle);
  lift(world, vehicle);
  return vehicle;
}

/** Takes a vehicle off its lanes and gates, and clears all that it had in mind there. */
export function lift(world: World, vehicle: number): void {
  const { vehicles, places, step } = world.state;
  const visit = places.visits.newest[vehicle];
  if (visit !== NONE) changeRingLoad(world, vehicle, places.visits.entries.place[visit], -1);
  if (vehicles.ghost[vehicle] !== NONE) release(places.visits, vehicles.ghost[vehicle]);
  if (vehicles.isTrain[vehicle]) releaseAll(world, vehicle);
  world.state.cast.pauses.delete(vehicle);
  dropFrom(places.visits, vehicle, places.visits.oldest[vehicle]);
  dropFrom(places.claims, vehicle, places.claims.oldest[vehicle]);
  vehicles.odometer[vehicle] = vehicles.reach[vehicle] = vehicles.speed[vehicle] = vehicles.nextBoundary[vehicle] = 0;
  vehicles.hop[vehicle] = vehicles.standingSteps[vehicle] = vehicles.wantedSide[vehicle] = 0;
  vehicles.blocker[vehicle] =
    vehicles.roomBlocker[vehicle] =
    vehicles.ghost[vehicle] =
    vehicles.shunned[vehicle] =
      NONE;
  vehicles.detourHop[vehicle] = vehicles.restsAtLight[vehicle] = NONE;
  vehicles.cause[vehicle] = CAUSE.free;
  vehicles.nextLookAt[vehicle] = vehicles.decidesAt[vehicle] = step;
  vehicles.holdAt[vehicle] = vehicles.haltAt[vehicle] = Infinity;
  vehicles.lettingInUntil[vehicle] = vehicles.pushesInUntil[vehicle] = -Infinity;
}

/** Copies what the scene says of a vehicle into its row, as it sets out and again after each edit. */
export function takeSettings(world: World, vehicle: number): void {
  const { scene } = world;
  const { vehicles } = world.state;
  const type = scene.vehicleTypes[vehicles.type[vehicle]];
  const isOrphan = vehicles.spawner[vehicle] === ORPHAN;
  const spawner = vehicles.spawner[vehicle] < 0 ? undefined : scene.spawners[vehicles.spawner[vehicle]];
  const heroId = heroOf(world, vehicle);
  const hero = heroId === undefined ? undefined : findById(scene.heroes, heroId);
  vehicles.length[vehicle] = bodyLengthOf(type);
  vehicles.isLarge[vehicle] = Number(isLarge(type));
  vehicles.isTrain[vehicle] = Number(isTrain(type));
  if (hero) [vehicles.driver[vehicle], vehicles.haste[vehicle]] = [DRIVERS.indexOf(hero.driver), 1];
  else if (!isOrphan)
    vehicles.driver[vehicle] = drawDriver(isTrain(type) ? undefined : spawner?.drivers, vehicles.haste[vehicle]);
  const { acceleration, pace } = MANNER[vehicles.driver[vehicle]];
  vehicles.maxAcceleration[vehicle] = type.acceleration * acceleration;
  if (isOrphan) return;
  const drawn = ({ min, max }: Bounds) =>
    Math.min(type.maxSpeed, hero?.speed ?? pace * (min + vehicles.haste[vehicle] * (max - min)));
  vehicles.cruisingSpeed[vehicle] = drawn(spawner?.speed ?? ROAD_SPEED);
  vehicles.pathSpeed[vehicle] = drawn(spawner?.speed ?? AMBIENT_PATH_SPEED);
  vehicles.expiresAt[vehicle] = vehicles.bornAt[vehicle] + toSteps(spawner?.lifetime ?? Infinity) - 1;
}

export function launch({ state }: World, vehicle: number): void {
  const spawner = state.vehicles.spawner[vehicle];
  state.vehicles.id[vehicle] = ++state.lastId;
  // Each car takes the next id, and an edit may add cars.
  if (state.vehicles.isTrain[vehicle]) state.lastId += LIMITS.trainCars.max - 1;
  state.totals.spawned++;
  state.totals.active++;
  if (spawner >= AMBIENT) (spawner === AMBIENT ? state.ambient : state.spawners[spawner]).alive++;
}

export const arrive = (world: World, vehicle: number): void => retire(world, vehicle, 'arrived');

/** Sends a vehicle back to set out again from its origin. */
export function remove(
  world: World,
  vehicle: number,
  reason: Removal['reason'],
  position = pointUnder(world, vehicle, 0, origin()),
): void {
  const { removals, step } = world.state;
  if (removals.push({ time: step / STEPS_PER_SECOND, position, reason }) > REMOVALS_KEPT) removals.shift();
  tallyRemoval(world.state.removalSpots, position);
  retire(world, vehicle, 'removed');
}

function retire(world: World, vehicle: number, how: 'arrived' | 'removed'): void {
  const { totals, spawners, ambient, errands, vehicles } = world.state;
  const spawner = vehicles.spawner[vehicle];
  totals[how]++;
  totals.active--;
  if (spawner === AMBIENT) ambient.alive--;
  else if (spawner === HERO) endRole(world, vehicle, how === 'removed');
  else if (spawner < ORPHAN) {
    if (how === 'removed') errands.lost.push({ sender: spawner, owner: vehicles.owner[vehicle] });
  } else if (spawner !== ORPHAN) {
    spawners[spawner].alive--;
    if (how === 'removed') spawners[spawner].waiting++;
  }
  discard(world, vehicle);
}

export function discard(world: World, vehicle: number): void {
  lift(world, vehicle);
  world.state.routing.routes[vehicle] = world.state.errands.halts[vehicle] = undefined;
  world.state.vehicles.id[vehicle] = world.state.vehicles.request[vehicle] = 0;
  world.state.vehicles.free.push(vehicle);
}
