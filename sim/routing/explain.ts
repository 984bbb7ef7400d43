// A route's cost, term by term. The terms add up to what a search finds.
import type { RouteCost } from '../protocol/frame';
import { laneOfNose } from '../state/nose';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { changePoints, distancePoints, drivingPoints, junctionPoints, lightsOn, turnPoints } from './fixed-costs';
import { placeInRoute } from './follow';
import { aversionOf } from './live-costs';

export type { RouteCost };

/** From the end of the first lane, for a driver who is in `lane` and may still change out of it. */
export function costOf(world: World, route: ArrayLike<number>, lane: number, aversion: number, type = 0): RouteCost {
  const { lanes } = world.network;
  const { settings } = world.scene;
  const { delays, reds } = world.state.routing.live;
  const cost = { driving: 0, distance: 0, junctions: 0, turns: 0, laneChanges: 0, congestion: 0, redLights: 0 };
  const { redPoints, redReach } = world.router.lookAheadOf(type);
  let [passed, isNear] = [0, true];
  for (let at = 0; at < route.length; at++) {
    const exit = route[at];
    const each = lanes[exit];
    if (at > 0 && !lanes[route[at - 1]].turn)
      isNear = Object.values(cost).reduce((sum, points) => sum + points) < redReach;
    if (!each.turn) {
      const before = at > 0 ? lanes[route[at - 1]] : undefined;
      const entry = before?.turn ? before.next[0].lane : before ? exit : lane;
      cost.laneChanges += changePoints(each, Math.abs(exit - entry), settings.routing);
      if (at === 0) continue;
      cost.congestion += Math.trunc(delays[exit] * aversion);
    }
    cost.driving += drivingPoints(each);
    cost.distance += distancePoints(each, settings.routing);
    cost.junctions += junctionPoints(each, settings.routing);
    cost.turns += turnPoints(each, settings);
    const lights: number[] = [];
    if (isNear) lightsOn(lanes, exit, lights);
    for (const light of lights) cost.redLights += reds[light] * (redPoints[passed++] ?? 0);
  }
  return cost;
}

/** The lane that a vehicle's nose is on and, from a turn, the next; and its route from the last of those on. */
function prospectOf(world: World, vehicle: number): { lanes: number[]; rest: Int32Array | undefined } {
  const { vehicles, routing } = world.state;
  const lane = laneOfNose(world.state, vehicle);
  const lanes = lane < world.router.nodes ? [lane] : [lane, world.laneTable.turnsInto[lane]];
  const at = placeInRoute(world, vehicle, lanes.at(-1)!, vehicles.hop[vehicle] + lanes.length - 1);
  return { lanes, rest: at === NONE ? undefined : routing.routes[vehicle]!.subarray(at) };
}

/** The lanes that a vehicle is to drive, from the one that its nose is on. One with no route has only that. */
export function routeAhead(world: World, vehicle: number): number[] {
  const { lanes, rest } = prospectOf(world, vehicle);
  return rest ? [...lanes, ...rest.subarray(1)] : lanes.slice(0, 1);
}

/** From the end of the road that it is on or turning into. */
export function explainRoute(world: World, vehicle: number): RouteCost | undefined {
  const { lanes, rest } = prospectOf(world, vehicle);
  const { seed, type } = world.state.vehicles;
  return rest && rest.length > 1
    ? costOf(world, rest, lanes.at(-1)!, aversionOf(seed[vehicle]), type[vehicle])
    : undefined;
}
