// Where a vehicle is going. A spawner's goes to one of the nodes that it names, or else to an exit; an ambient one
// drives from road to road until it draws an exit. One that can reach nothing wanders by the weights of the turns.
import { hash, uniform } from '../../app/maths/random';
import { SHORTEST_TOUR } from '../../app/network/tours';
import type { Spawner } from '../../app/scene/types';
import { nearbyGoals } from '../focus/trips';
import { DRAW } from '../state/random';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { queryTo, searchNow, type Departure, type Driver } from './queries';
import type { Found } from './search';

const MOST_EXITS_TRIED = 24;
const LEAVING_SHARE = 0.5;
/** While the entrances cannot keep the number up, ambient vehicles stay. */
const KEPT_UP_SHARE = 0.97;
const ROADS_TRIED = 8;

export interface Trip {
  /** NONE is to wander. */
  destination: number;
  found: Found | undefined;
}

export const WANDERING: Trip = { destination: NONE, found: undefined };

/** The nodes that a spawner names, or NONE for any at which no lane arrives. */
export const namedDestinations = ({ network }: World, spawner: Spawner | undefined): number[] =>
  spawner?.to?.map((id) => network.nodeIndex.get(id) ?? NONE) ?? [];

/** Undefined means that the spawner names destinations and none can be reached. */
export function findTrip(
  world: World,
  spawner: Spawner | undefined,
  driver: Driver,
  from: Departure,
): Trip | undefined {
  const { network, router } = world;
  const named = namedDestinations(world, spawner);
  const home = spawner && network.nodeIndex.get(spawner.on);
  const options = named.length
    ? named.filter((node) => node !== NONE)
    : router.exitsFor(driver.type).filter((exit) => exit !== home);
  const stream = hash(driver.seed, DRAW.destination);
  for (let tries = 0; options.length > 0 && (named.length > 0 || tries < MOST_EXITS_TRIED); tries++) {
    const [destination] = options.splice(Math.floor(uniform(stream, tries) * options.length), 1);
    const found = searchNow(world, driver.type, queryTo(from, router.arrivals[destination]));
    if (found) return { destination, found };
  }
  return named.length ? undefined : WANDERING;
}

/** The next leg of an ambient trip, which may prove to be out of reach. */
export function drawLeg(world: World, vehicle: number): { destination: number; goals: number[] } {
  const { network, router, state } = world;
  const { vehicles, ambient, step } = state;
  const stream = hash(hash(vehicles.seed[vehicle], DRAW.destination), step);
  const nearby = nearbyGoals(world, vehicle, stream);
  if (nearby) return { destination: NONE, goals: nearby };
  const { nodes, isCentral } = router.segmentsFor(vehicles.type[vehicle]);
  const leaves = router.exits.length > 0 && ambient.alive >= KEPT_UP_SHARE * ambient.target;
  for (let tries = leaves && uniform(stream, -1) < LEAVING_SHARE ? ROADS_TRIED : 0; tries < ROADS_TRIED; tries++) {
    const lane = Math.floor(uniform(stream, tries) * nodes);
    const { road, ring } = network.lanes[lane];
    const isWorthStaying = router.exits.length === 0 || !(network.ringLengths[ring] < SHORTEST_TOUR);
    if (road && isCentral[lane] && isWorthStaying)
      return { destination: NONE, goals: road.abreast.filter((each) => isCentral[each]) };
  }
  const destination = router.exits.at(Math.floor(uniform(stream, -2) * router.exits.length)) ?? NONE;
  return { destination, goals: router.arrivals[destination] ?? [] };
}
