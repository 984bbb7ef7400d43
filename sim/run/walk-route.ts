import { nextLane } from '../driving/route';
import { routeAhead } from '../routing/explain';
import { laneOfNose, noseOf } from '../state/nose';
import type { World } from '../state/state';
import { NONE } from '../state/table';

/** Calls `visit` with each lane on the route and the nose's distance along it, until it returns true. */
export function walkRoute(
  world: World,
  vehicle: number,
  range: number,
  visit: (lane: number, nose: number) => boolean,
): void {
  const { vehicles } = world.state;
  let lane = laneOfNose(world.state, vehicle);
  let nose = noseOf(world.state, vehicle);
  for (let hop = vehicles.hop[vehicle]; lane !== NONE && nose > -range && !visit(lane, nose); hop++) {
    nose -= Math.max(0.01, world.network.lanes[lane].length);
    lane = nextLane(world, vehicle, lane, hop);
  }
}

/** A driver with no route may go on for ever. */
const FARTHEST_WANDER = 3000;

/** Its route or, if it has none, the way that its draws at the forks will take it, until that meets itself. */
export function lanesAhead(world: World, vehicle: number): number[] {
  const { vehicles, routing } = world.state;
  if (routing.routes[vehicle] || vehicles.destination[vehicle] !== NONE) return routeAhead(world, vehicle);
  const ahead = new Set<number>();
  walkRoute(world, vehicle, FARTHEST_WANDER, (lane) => {
    const hasComeRound = ahead.has(lane);
    ahead.add(lane);
    return hasComeRound;
  });
  return [...ahead];
}
