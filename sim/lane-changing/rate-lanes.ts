// Which lanes of its road suit a driver, as bits by place from the kerb. They are worked out once for each road.
import { placeInRoute, scoreLanes } from '../routing/follow';
import { allowsChanges } from '../routing/fixed-costs';
import type { World } from '../state/state';
import { NONE } from '../state/table';

/** A driver takes a detour that costs less than this rather than stop and wait for a gap. */
export const WORTH_WAITING_POINTS = 400;

export function rateLanes(world: World, vehicle: number, index: number): void {
  const { network, router, scene, state } = world;
  const { vehicles } = state;
  const lane = network.lanes[index];
  vehicles.openLanes[vehicle] = 0;
  if (index >= router.nodes || !allowsChanges(lane)) return;
  const { abreast, place } = lane.road!;
  const type = vehicles.type[vehicle];
  let [inner, outer] = [place, place];
  while (inner > 0 && router.isOpen(network.lanes[abreast[inner - 1]], type)) inner--;
  while (outer < abreast.length - 1 && router.isOpen(network.lanes[abreast[outer + 1]], type)) outer++;

  const at = placeInRoute(world, vehicle, index, vehicles.hop[vehicle]);
  const route = state.routing.routes[vehicle]!;
  const isArriving = vehicles.destination[vehicle] === lane.endNode;
  const halts = vehicles.owner[vehicle] !== NONE;
  const scores =
    at !== NONE && (halts || at < route.length - 1) ? scoreLanes(world, type, route, at, halts) : undefined;
  const { first } = router.segmentsFor(type);
  // A driver with no route only wants a lane that goes on.
  const scoreOf = (each: number) =>
    scores ? scores[each] : isArriving || first[abreast[each]] < first[abreast[each] + 1] ? 0 : Infinity;
  let best = Infinity;
  for (let each = inner; each <= outer; each++) best = Math.min(best, scoreOf(each));
  const tolerated = 2 * scene.settings.routing.laneChange + 10;
  let [open, good, usable] = [0, 0, 0];
  for (let each = inner; each <= outer; each++) {
    open |= 1 << each;
    if (scoreOf(each) <= best + tolerated) good |= 1 << each;
    if (scoreOf(each) <= best + Math.max(tolerated, WORTH_WAITING_POINTS)) usable |= 1 << each;
  }
  const barred = router.isOpen(lane, type) || inner === outer ? 0 : 1 << place;
  vehicles.openLanes[vehicle] = open;
  vehicles.goodLanes[vehicle] = good & ~barred || open & ~barred;
  vehicles.usableLanes[vehicle] = usable;
}

/** The place of the good lane that is nearest to `place`. */
export function nearestGood(goodLanes: number, place: number): number {
  for (let away = 0; ; away++) {
    if (away <= place && goodLanes & (1 << (place - away))) return place - away;
    if (goodLanes & (1 << (place + away))) return place + away;
  }
}
