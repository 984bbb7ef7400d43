// What a driver makes of its route as it comes on to each road. A train looks before each switch instead.
import { hash, uniform } from '../../app/maths/random';
import { steerClear } from '../blockages/divert';
import { DRAW } from '../state/random';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { AMBIENT, TRANSIT } from '../state/vehicles';
import { placeInRoute } from './follow';
import { delayAlong, replanNow } from './replan';
import { requestRoute } from './requests';

/** An ambient driver thinks of where to go next when this few lanes of its route are left. */
const LAST_LANES = 7;
/** Measured delays wander, and those of a long route by more. */
const NOISE_SHARE = 0.35;
/** Points a road that are never worth a search: one across a city costs far more than so little could save. */
const TRIFLING_DELAY = 4;
/** Searches that are only a matter of gain are given up while this many others wait. */
const LONGEST_QUEUE = 200;

export function reconsiderRoute(world: World, vehicle: number, lane: number): void {
  const { vehicles, routing } = world.state;
  if (world.state.blockages.shut.size > 0 && lane < world.router.nodes) steerClear(world, vehicle);
  if (lane >= world.router.nodes || world.network.nodeIds.length === 0) return;
  const at = placeInRoute(world, vehicle, lane, vehicles.hop[vehicle]);
  const route = routing.routes[vehicle]!;
  const left = at === NONE ? 0 : route.length - 1 - at;
  const destination = vehicles.destination[vehicle];
  const endNode = world.laneTable.endNode[lane];
  if (vehicles.spawner[vehicle] === AMBIENT && left < (destination === NONE ? LAST_LANES : 1)) {
    if (endNode !== NONE && endNode !== destination && world.network.lanes[lane].next.length > 0)
      requestRoute(world, vehicle, 'trip');
  } else if (left === 0) {
    if (vehicles.owner[vehicle] !== NONE) {
      // Left to wander, it would keep its sender waiting for ever.
      if (vehicles.haltAt[vehicle] === Infinity && !replanNow(world, vehicle)) vehicles.expiresAt[vehicle] = -Infinity;
    } else if (destination !== NONE && destination !== endNode) replanNow(world, vehicle);
  } else if (
    vehicles.spawner[vehicle] !== TRANSIT &&
    !vehicles.isTrain[vehicle] &&
    hasGotWorse(world, vehicle, route, at)
  )
    requestRoute(world, vehicle, 'better');
}

function hasGotWorse(world: World, vehicle: number, route: Int32Array, at: number): boolean {
  const { vehicles, routing } = world.state;
  const { rerouteGain, rerouteShare } = world.scene.settings.routing;
  const { expectedDelay, hop, pinnedHop, seed } = vehicles;
  if (hop[vehicle] > pinnedHop[vehicle])
    expectedDelay[vehicle] = Math.max(0, expectedDelay[vehicle] - routing.live.delays[route[at]]);
  if (routing.queue.length > LONGEST_QUEUE || uniform(hash(seed[vehicle], DRAW.reroute), hop[vehicle]) >= rerouteShare)
    return false;
  // A delay that is no worse than the town's usual would be met on any other way too.
  const usual = Math.max(TRIFLING_DELAY, routing.live.usualPoints);
  const bearable = Math.max(expectedDelay[vehicle], (usual * (route.length - 1 - at)) / 2);
  if (delayAlong(world, route, at + 1) > (1 + NOISE_SHARE) * bearable + rerouteGain) return true;
  return redPointsAlong(world, vehicle, route, at) > rerouteGain;
}

/** The nearest red, if a fork comes first: at one that ends this very road it is too late to go another way. */
function redPointsAlong({ router, state }: World, vehicle: number, route: Int32Array, from: number): number {
  const { first, end, points, firstLight, lights } = router.segmentsFor(state.vehicles.type[vehicle]);
  const { redPoints, redReach } = router.lookAheadOf(state.vehicles.type[vehicle]);
  for (let at = from, spent = 0; at < route.length - 1 && spent < redReach;) {
    let segment = first[route[at]];
    const [last, isFirst] = [first[route[at] + 1], at === from];
    at += route[at + 1] < router.nodes ? 1 : 2;
    while (segment < last && end[segment] !== route[at]) segment++;
    if (segment === last) return 0;
    if (firstLight[segment] < firstLight[segment + 1])
      return isFirst ? 0 : state.routing.live.reds[lights[firstLight[segment]]] * (redPoints[0] ?? 0);
    spent += points[segment];
  }
  return 0;
}
