// Putting a driver's question to the search: where it can still choose from, and where it wants to get to.
import { SHORTEST_LANE_CHANGE } from '../../app/network/roads/shapes';
import { COMFORTABLE_BRAKING } from '../driving/outlook';
import { nextLane } from '../driving/route';
import { hasPassed } from '../errands/halts';
import { lastSignalHop } from '../rail/holds';
import { noseOf } from '../state/nose';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { changePoints } from './fixed-costs';
import { placeInRoute } from './follow';
import { aversionOf } from './live-costs';
import { search, type Found, type Query } from './search';
import { forEachWayOut } from './segments';

const MOST_COMMITTED_LANES = 256;

/** One that has overshot its halt by less than this stops where it is. */
const ROLLING_ON = 2;

export interface Driver {
  type: number;
  seed: number;
}

/** A query with no goals yet. */
export type Departure = Pick<Query, 'starts' | 'startPoints' | 'aversion' | 'redPoints' | 'redReach' | 'goesOn'>;

/** From any of these lanes, with `left` metres of it to change lanes in. */
export function departure(world: World, { type, seed }: Driver, lanes: number[], left = Infinity): Departure {
  const { network, router, scene } = world;
  const [starts, startPoints]: number[][] = [[], []];
  for (const start of lanes) {
    const room = { length: Math.min(left, network.lanes[start].length), speedLimit: network.lanes[start].speedLimit };
    const add = (end: number) => {
      starts.push(end);
      startPoints.push(changePoints(room, Math.abs(end - start), scene.settings.routing));
    };
    if (left < SHORTEST_LANE_CHANGE) add(start);
    else forEachWayOut(network.lanes, start, (lane) => router.isOpen(lane, type), add);
  }
  const { redPoints, redReach } = router.lookAheadOf(type);
  return { starts, startPoints, aversion: aversionOf(seed), redPoints, redReach, goesOn: false };
}

/** Spelt out, so that every query has one shape and the search stays optimised. */
export const queryTo = (from: Departure, goals: number[], present?: Query['present'], shunned = NONE): Query => ({
  starts: from.starts,
  startPoints: from.startPoints,
  aversion: from.aversion,
  redPoints: from.redPoints,
  redReach: from.redReach,
  goesOn: from.goesOn,
  goals,
  present,
  shunned,
});

export const searchNow = ({ router, state }: World, type: number, query: Query): Found | undefined =>
  search(router.segmentsFor(type), state.routing.live, query);

/** The lanes that a driver is bound to take, from its own to the first at whose end it can still choose. */
export interface Commitment {
  lanes: number[];
  /** Metres from its nose to the end of the last. */
  left: number;
}

/** Metres that a driver needs to slow for a turn that it hears of in some seconds' time. */
export function noticeFor({ state: { vehicles } }: World, vehicle: number, seconds = 0): number {
  const speed = vehicles.speed[vehicle];
  return (speed * speed) / (2 * COMFORTABLE_BRAKING) + seconds * speed;
}

/** It is bound by its claims, by the signals cleared for it, for `notice` metres, and to `hop` at least. */
export function commitmentOf(world: World, vehicle: number, notice: number, hop = 0): Commitment {
  const { vehicles, places } = world.state;
  const { visits, claims } = places;
  if (vehicles.isTrain[vehicle]) hop = Math.max(hop, lastSignalHop(world, vehicle));
  const lastHop = Math.max(hop, claims.newest[vehicle] === NONE ? 0 : claims.entries.hop[claims.newest[vehicle]]);
  let lane = visits.entries.place[visits.newest[vehicle]];
  let left = visits.entries.origin[visits.newest[vehicle]] - vehicles.odometer[vehicle];
  const lanes: number[] = [];
  for (hop = vehicles.hop[vehicle]; lane !== NONE; lane = nextLane(world, vehicle, lane, hop++)) {
    lanes.push(lane);
    left += world.laneTable.length[lane];
    const haltsHere = vehicles.haltAt[vehicle] - vehicles.odometer[vehicle] <= left;
    const isFree = (hop >= lastHop && (left >= notice || haltsHere)) || lanes.length > MOST_COMMITTED_LANES;
    if (isFree && lane < world.router.nodes) break;
  }
  return { lanes, left };
}

export function departureOf(world: World, vehicle: number, { lanes, left }: Commitment): Departure {
  const { type, seed, length } = world.state.vehicles;
  const from = departure(world, { type: type[vehicle], seed: seed[vehicle] }, lanes.slice(-1), left);
  const halts = world.state.errands.halts[vehicle];
  if (halts && lanes.length === 1) {
    const nose = noseOf(world.state, vehicle);
    from.goesOn = hasPassed(world, halts, lanes[0], nose - ROLLING_ON, length[vehicle]);
  }
  return from;
}

/** Its destination's lanes, its halts' or, on an ambient trip within the network, those of the road on which its route ends. */
export function goalsOf({ network, router, state }: World, vehicle: number): number[] {
  const destination = state.vehicles.destination[vehicle];
  if (destination !== NONE) return router.arrivals[destination];
  const halts = state.errands.halts[vehicle];
  if (halts) return halts.map(({ lane }) => lane);
  const last = state.routing.routes[vehicle]?.at(-1);
  return last === undefined ? [] : (network.lanes[last].road?.abreast ?? [last]);
}

/** For a route to the same goal that is better than its own by `gain`. Any is, if the commitment leads off its own. */
export function queryToBeat(world: World, vehicle: number, commitment: Commitment, gain: number): Query {
  const { vehicles, routing } = world.state;
  const at = placeInRoute(
    world,
    vehicle,
    commitment.lanes.at(-1)!,
    vehicles.hop[vehicle] + commitment.lanes.length - 1,
  );
  const present = at === NONE ? undefined : { lanes: routing.routes[vehicle]!.subarray(at), gain };
  return queryTo(departureOf(world, vehicle, commitment), goalsOf(world, vehicle), present);
}

/** A route whose first lane is `lane`, which may be a turn. */
export function routeTo(world: World, driver: Driver, lane: number, destination: number): Int32Array | undefined {
  if (destination === NONE) return undefined;
  const turn = lane < world.router.nodes ? [] : [lane];
  const from = departure(world, driver, [turn.length ? world.network.lanes[lane].next[0].lane : lane]);
  const found = searchNow(world, driver.type, queryTo(from, world.router.arrivals[destination]));
  return found && Int32Array.of(...turn, ...found.lanes);
}
