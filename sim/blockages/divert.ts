// Keeping traffic away from roads and paths that are closed right across. To a search they are the worst of jams, so a
// driver with no other way still goes there and waits.
import { chooseLane, findNextGate, nextLane, planOnward } from '../driving/route';
import { placeInRoute } from '../routing/follow';
import { liveCostsOf } from '../routing/live-costs';
import { commitmentOf, noticeFor } from '../routing/queries';
import { setRoute } from '../routing/replan';
import { requestRoute } from '../routing/requests';
import { vehiclesOnRoad } from '../run/poses';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { CITIZEN, HERO } from '../state/vehicles';

const MOST_LANES_AHEAD = 32;

export function divertAll(world: World): void {
  const { routing, blockages, vehicles } = world.state;
  routing.live = liveCostsOf(world);
  for (const vehicle of vehiclesOnRoad(world)) {
    // Buses and heroes keep to their routes.
    if (vehicles.spawner[vehicle] < CITIZEN || steerClear(world, vehicle)) continue;
    if (routing.routes[vehicle]?.some((lane) => blockages.shut.has(lane))) requestRoute(world, vehicle, 'better');
  }
}

/** A driver who leaves its next fork to chance is given a route just long enough to take an open branch. */
export function steerClear(world: World, vehicle: number): boolean {
  const { vehicles, routing } = world.state;
  if (vehicles.isTrain[vehicle] || vehicles.owner[vehicle] !== NONE || vehicles.spawner[vehicle] === HERO) return false;
  const { lanes } = commitmentOf(world, vehicle, noticeFor(world, vehicle));
  const [last, hop] = [lanes.at(-1)!, vehicles.hop[vehicle] + lanes.length - 1];
  const at = placeInRoute(world, vehicle, last, hop);
  if (at !== NONE && at < routing.routes[vehicle]!.length - 1) return false;
  if (!leadsToClosure(world, nextLane(world, vehicle, last, hop))) return false;
  const open = world.network.lanes[last].next.filter(
    ({ lane }) =>
      world.router.isOpen(world.network.lanes[lane], vehicles.type[vehicle]) && !leadsToClosure(world, lane),
  );
  if (open.length === 0) return false;
  lanes.push(chooseLane(open, vehicles.seed[vehicle], hop));
  const into = world.laneTable.turnsInto[lanes.at(-1)!];
  if (into !== NONE) lanes.push(into);
  setRoute(world, vehicle, Int32Array.from(lanes), lanes.length - 1);
  planOnward(world, vehicle);
  findNextGate(world, vehicle);
  return true;
}

function leadsToClosure({ network, state }: World, first: number): boolean {
  for (let lane = first, count = 0; lane !== NONE && count < MOST_LANES_AHEAD; count++) {
    if (state.blockages.shut.has(lane)) return true;
    const { next } = network.lanes[lane];
    lane = next.length === 1 ? next[0].lane : NONE;
  }
  return false;
}
