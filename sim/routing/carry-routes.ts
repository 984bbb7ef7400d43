// After an edit a route is kept if all its lanes are still there. A broken one is replaced: at once for a vehicle that
// must get somewhere, and in its turn for an ambient one.
import { carryHalts } from '../errands/halts';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { AMBIENT } from '../state/vehicles';
import { namedDestinations } from './destinations';
import { replanNow, setRoute } from './replan';
import { requestRoute } from './requests';

/** `newLanes` gives each old lane's new index, and `lane` is the one that the vehicle is now on. */
export function carryRoute(
  world: World,
  vehicle: number,
  lane: number,
  newLanes: Int32Array,
  destinationId: string | undefined,
): void {
  const { network, router, scene, state } = world;
  const { vehicles } = state;
  const named = namedDestinations(world, scene.spawners[vehicles.spawner[vehicle]]);
  const kept = destinationId === undefined ? NONE : (network.nodeIndex.get(destinationId) ?? NONE);
  const holds = (kept !== NONE || destinationId === undefined) && (named.length === 0 || named.includes(kept));
  vehicles.destination[vehicle] = holds ? kept : NONE;

  const halts = vehicles.owner[vehicle] === NONE ? undefined : carryHalts(world, vehicle, newLanes);
  const old = state.routing.routes[vehicle];
  const from = vehicles.hop[vehicle] - vehicles.routeHop[vehicle];
  let route = holds && old && from < old.length ? old.slice(from) : undefined;
  for (let at = 0; route && at < route.length; at++) {
    if ((route[at] = newLanes[route[at]]) < 0) route = undefined;
  }
  if (halts && !halts.some((halt) => halt.lane === route?.at(-1))) route = undefined;
  const roadOf = (each: number) => router.segmentsFor(vehicles.type[vehicle]).road[each];
  const isOnIt =
    route && roadOf(route[0]) === roadOf(lane) && (kept === NONE || network.lanes[route.at(-1)!].endNode === kept);
  const pinned = Math.max(0, vehicles.pinnedHop[vehicle] - vehicles.hop[vehicle]);
  setRoute(world, vehicle, isOnIt ? route : undefined, isOnIt ? pinned : 0);
}

/** For a vehicle that is laid on its lanes again. Returns false if it was sent somewhere and has no way there. */
export function mendRoute(world: World, vehicle: number, hadDestination: boolean): boolean {
  const { vehicles, routing } = world.state;
  const isAmbient = vehicles.spawner[vehicle] === AMBIENT;
  if (vehicles.isHalted[vehicle]) return true;
  if (vehicles.owner[vehicle] !== NONE && !routing.routes[vehicle]) return replanNow(world, vehicle);
  if (world.network.nodeIds.length === 0) return true;
  // The edit may have opened a better way.
  if (routing.routes[vehicle]) requestRoute(world, vehicle, 'better');
  else if (isAmbient) requestRoute(world, vehicle, vehicles.destination[vehicle] === NONE ? 'trip' : 'better');
  else if (hadDestination || namedDestinations(world, world.scene.spawners[vehicles.spawner[vehicle]]).length > 0)
    return replanNow(world, vehicle);
  return true;
}
