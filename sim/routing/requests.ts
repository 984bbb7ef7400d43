// Searches that can wait. A few begin at each step, on that moment's costs, and all take effect a fixed number of steps
// later: so no step stalls, and it makes no difference which thread runs them, or when.
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { HERO, type Vehicles } from '../state/vehicles';
import { drawLeg } from './destinations';
import { commitmentOf, departureOf, noticeFor, queryTo, queryToBeat } from './queries';
import { adopt, delayAlong } from './replan';
import type { Query } from './search';
import type { Answers, Job } from './searchers';

const LATENCY_STEPS = 5;
const SEARCHES_A_STEP = { least: 4, perVehicle: 1 / 500 };
/** A search starts far enough ahead that the driver can still choose when the answer comes. */
const WARNING_SECONDS = 3;

/** Values of `vehicles.request`: an ambient driver wants a new trip, and any may want a better route. */
const REQUEST = { none: 0, better: 1, trip: 2, begun: 3 } as const;

interface Asker {
  vehicle: number;
  id: number;
  type: number;
  request: number;
  query: Query;
  hop: number;
  destination: number;
}

export interface Batch {
  dueAt: number;
  live: Job['live'];
  askers: Asker[];
}

/** Not part of the state: a batch restored from a snapshot is begun again. */
const running = new WeakMap<Batch, () => Answers>();

export function requestRoute({ state }: World, vehicle: number, kind: 'better' | 'trip'): void {
  const { request, spawner } = state.vehicles;
  if (spawner[vehicle] === HERO) return;
  if (request[vehicle] === REQUEST.none) state.routing.queue.push(vehicle);
  request[vehicle] = Math.max(request[vehicle], REQUEST[kind]);
}

/** An edit outdates the searches that have begun, so they go back to the head of the queue. */
export function restartSearches({ state: { vehicles, routing } }: World): void {
  const askers = routing.batches.flatMap((batch) => batch.askers).filter((asker) => isWaiting(vehicles, asker));
  for (const { vehicle, request } of askers) vehicles.request[vehicle] = request;
  routing.queue.unshift(...askers.map(({ vehicle }) => vehicle));
  routing.batches = [];
}

const isWaiting = (vehicles: Vehicles, { vehicle, id }: Asker) =>
  vehicles.id[vehicle] === id && vehicles.request[vehicle] === REQUEST.begun;

export function serveRequests(world: World): void {
  const { routing, vehicles, totals, step } = world.state;
  if (routing.batches.length > 0 && routing.batches[0].dueAt <= step) {
    const batch = routing.batches.shift()!;
    const answers = (running.get(batch) ?? begin(world, batch))();
    batch.askers.forEach((asker, index) => answer(world, asker, answers[index]));
  }
  if (routing.queue.length === 0) return;
  const budget = Math.floor(SEARCHES_A_STEP.least + SEARCHES_A_STEP.perVehicle * totals.active);
  const askers: Asker[] = [];
  for (const vehicle of routing.queue.splice(0, budget)) {
    if (vehicles.request[vehicle] === REQUEST.none || vehicles.request[vehicle] === REQUEST.begun) continue;
    askers.push(ask(world, vehicle));
    vehicles.request[vehicle] = REQUEST.begun;
  }
  const batch = { dueAt: step + LATENCY_STEPS, live: routing.live, askers };
  routing.batches.push(batch);
  running.set(batch, begin(world, batch));
}

function begin({ router, searchers }: World, { live, askers }: Batch): () => Answers {
  return searchers({
    live,
    searches: askers.map(({ type, query }) => ({ segments: router.segmentsFor(type), query })),
  });
}

function ask(world: World, vehicle: number): Asker {
  const { vehicles } = world.state;
  const commitment = commitmentOf(world, vehicle, noticeFor(world, vehicle, WARNING_SECONDS));
  const leg = vehicles.request[vehicle] === REQUEST.trip ? drawLeg(world, vehicle) : undefined;
  const query = leg
    ? queryTo(departureOf(world, vehicle, commitment), leg.goals)
    : queryToBeat(world, vehicle, commitment, world.scene.settings.routing.rerouteGain);
  return {
    vehicle,
    id: vehicles.id[vehicle],
    type: vehicles.type[vehicle],
    request: vehicles.request[vehicle],
    query,
    hop: vehicles.hop[vehicle] + commitment.lanes.length - 1,
    destination: leg?.destination ?? vehicles.destination[vehicle],
  };
}

function answer(world: World, asker: Asker, found: Answers[number]): void {
  const { vehicle, type, hop, destination, query } = asker;
  const { vehicles, routing } = world.state;
  if (!isWaiting(vehicles, asker)) return;
  vehicles.request[vehicle] = REQUEST.none;
  if (!found) {
    const from = vehicles.hop[vehicle] - vehicles.routeHop[vehicle] + 1;
    if (query.present) vehicles.expectedDelay[vehicle] = delayAlong(world, routing.routes[vehicle]!, from);
    return;
  }
  const commitment = commitmentOf(world, vehicle, noticeFor(world, vehicle), hop);
  const { road } = world.router.segmentsFor(type);
  const last = vehicles.hop[vehicle] + commitment.lanes.length - 1 === hop ? commitment.lanes.at(-1)! : NONE;
  if (road[last] !== road[found.lanes[0]]) return;
  vehicles.destination[vehicle] = destination;
  adopt(world, vehicle, commitment, found);
}
