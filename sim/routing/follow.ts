// Following a route. It lists a lane for each hop but binds the driver only to their roads: which lane to be in, and
// which of two turns into the same road to take, is worked out backward from the next road with room to change lanes.
import { hash, uniform } from '../../app/maths/random';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { isRoomy } from './fixed-costs';
import type { Segments } from './segments';

const MOST_ROADS_AHEAD = 8;
const MOST_ABREAST = 8;
/** Turns within this many points of the best are all taken by someone. */
const INDIFFERENCE = 15;

/** For each lane away from the one that a vehicle is to halt in: worth a change, but not a wait for a gap. */
const OFF_THE_HALT = 150;

/** By place from the kerb. */
let [scores, scoresBeyond] = [new Float64Array(MOST_ABREAST), new Float64Array(MOST_ABREAST)];

const roadAfter = ({ nodes }: Segments, route: Int32Array, at: number) => (route[at + 1] < nodes ? at + 1 : at + 2);

/** The place in a driver's route of a lane that is no turn, or NONE if the route is not on that road at that hop. */
export function placeInRoute({ router, state }: World, vehicle: number, lane: number, hop: number): number {
  const route = state.routing.routes[vehicle];
  const at = hop - state.vehicles.routeHop[vehicle];
  if (!route || at < 0 || at >= route.length || route[at] >= router.nodes) return NONE;
  const { road } = router.segmentsFor(state.vehicles.type[vehicle]);
  return road[route[at]] === road[lane] ? at : NONE;
}

/**
 * For each lane of the road at `at`, what it costs to carry on along the route from its end: Infinity if one cannot.
 * Only the differences mean anything, and the array is reused by the next call.
 */
export function scoreLanes(
  { network, router, scene }: World,
  type: number,
  route: Int32Array,
  at: number,
  halts = false,
): Float64Array {
  const segments = router.segmentsFor(type);
  const { first, end, points, road, nodes } = segments;
  let last = at;
  for (let roads = 0; roads < MOST_ROADS_AHEAD && last < route.length - 1; roads++) {
    const lane = network.lanes[route[(last = roadAfter(segments, route, last))]];
    if (isRoomy(lane, (lane.road?.abreast.length ?? 1) - 1)) break;
  }
  const exit = route[last];
  const change = last < route.length - 1 ? scene.settings.routing.laneChange : halts ? OFF_THE_HALT : 0;
  for (let place = 0; place < MOST_ABREAST; place++) scores[place] = change * Math.abs(road[exit] + place - exit);

  while (last > at) {
    const target = road[route[last]];
    last -= route[last - 1] < nodes ? 1 : 2;
    const spare = scoresBeyond;
    scoresBeyond = scores;
    scores = spare;
    for (let kerb = road[route[last]], lane = kerb; lane < nodes && road[lane] === kerb; lane++) {
      let best = Infinity;
      for (let segment = first[lane]; segment < first[lane + 1]; segment++) {
        if (road[end[segment]] === target) best = Math.min(best, points[segment] + scoresBeyond[end[segment] - target]);
      }
      scores[lane - kerb] = best;
    }
  }
  return scores;
}

/** The lane that takes a driver on along its route from the end of `lane`, or NONE if none does. */
export function wayOn(world: World, vehicle: number, lane: number, hop: number): number {
  const { vehicles, routing } = world.state;
  const at = placeInRoute(world, vehicle, lane, hop);
  const route = routing.routes[vehicle]!;
  if (at === NONE || at === route.length - 1) return NONE;
  if (hop < vehicles.pinnedHop[vehicle] && route[at] === lane) return route[at + 1];

  const segments = world.router.segmentsFor(vehicles.type[vehicle]);
  const { first, end, via, points, road } = segments;
  const next = roadAfter(segments, route, at);
  const target = road[route[next]];
  let best = NONE;
  let hasChoice = false;
  for (let segment = first[lane]; segment < first[lane + 1]; segment++) {
    if (road[end[segment]] !== target) continue;
    hasChoice ||= best !== NONE && best !== via[segment];
    best = via[segment];
  }
  if (!hasChoice) return best;

  const beyond = scoreLanes(world, vehicles.type[vehicle], route, next, vehicles.owner[vehicle] !== NONE);
  const stream = hash(vehicles.seed[vehicle], hop);
  let least = Infinity;
  for (let segment = first[lane]; segment < first[lane + 1]; segment++) {
    if (road[end[segment]] !== target) continue;
    const whim = INDIFFERENCE * uniform(stream, via[segment] - via[first[lane]]);
    const cost = points[segment] + beyond[end[segment] - target] + whim;
    if (cost >= least) continue;
    least = cost;
    best = via[segment];
  }
  return best;
}

/** Whether taking `lane` at this hop would leave a route that goes on. */
export function leadsAstray(world: World, vehicle: number, lane: number, hop: number): boolean {
  const { vehicles, routing } = world.state;
  if (lane >= world.router.nodes) return leadsAstray(world, vehicle, world.laneTable.turnsInto[lane], hop + 1);
  const isWithin = hop - vehicles.routeHop[vehicle] < (routing.routes[vehicle]?.length ?? -Infinity);
  return isWithin && placeInRoute(world, vehicle, lane, hop) === NONE;
}
