// A walker's legs: from post to post along each way of its route, a little to one side of the line.
import { arcTangent } from '../../app/maths/angles';
import { uniform } from '../../app/maths/random';
import { distanceBetween, norm, origin } from '../../app/maths/vectors';
import type { Point } from '../../app/scene/types';
import { STEPS_PER_SECOND } from '../../app/signals/plan';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { headingAt } from './poses';
import type { WalkMap } from './walk-map';
import type { Walkers } from './walkers';

/** Draws from a walker's seed. Those from 0 up settle where it waits at each kerb. */
export const WALK_DRAW = { pace: -1, side: -2, start: -3, goal: -4, along: -5 } as const;
/** People wait up to this far short of a crosswalk, so that they stand as a group and not in one spot. */
const LOOSE_GROUP = 2.6;
/** They keep to the side that traffic does, but for this share of the other half. */
const STRAYING = 0.3;
const HURRY = { times: 1.1, least: 1.35 };

const target = origin();

export const lastPlace = ({ firstPost }: WalkMap, way: number): number =>
  firstPost[(way >> 1) + 1] - firstPost[way >> 1] - 1;

/** The place on a way that lies `distance` metres along its walkway. */
export function placeAlong({ walkways }: WalkMap, way: number, distance: number): number {
  const { posts } = walkways[way >> 1];
  let place = posts.length - 1;
  for (let at = 1, left = Math.max(0, distance); at < posts.length; at++) {
    const length = distanceBetween(posts[at - 1], posts[at]);
    if (left < length) {
      place = at - 1 + left / length;
      break;
    }
    left -= length;
  }
  return way & 1 ? posts.length - 1 - place : place;
}

/** `aside` runs from −1 at the left edge to 1 at the right. The point is good until the next call. */
export function pointOnWay(map: WalkMap, way: number, place: number, aside: number): Point {
  const { posts, firstPost } = map;
  const at = Math.min(Math.floor(place), lastPlace(map, way) - 1);
  const a = 4 * (way & 1 ? firstPost[(way >> 1) + 1] - 1 - at : firstPost[way >> 1] + at);
  const b = way & 1 ? a - 4 : a + 4;
  const share = place - at;
  const x = posts[b] - posts[a];
  const z = posts[b + 2] - posts[a + 2];
  const toRight = (aside * (posts[a + 3] + (posts[b + 3] - posts[a + 3]) * share)) / (norm(x, z) || 1);
  target.x = posts[a] + x * share - z * toRight;
  target.y = posts[a + 1] + (posts[b + 1] - posts[a + 1]) * share;
  target.z = posts[a + 2] + z * share + x * toRight;
  return target;
}

export function asideOf({ scene, state }: World, walker: number): number {
  const share = (1 + STRAYING) * uniform(state.walking.walkers.seed[walker], WALK_DRAW.side) - STRAYING;
  return scene.settings.drivingSide === 'right' ? share : -share;
}

/** The crosswalk that a way of a route is, or NONE; also past its end. */
export const crosswalkAt = ({ crosswalkOf }: WalkMap, route: Int32Array, hop: number): number =>
  hop < route.length ? crosswalkOf[route[hop] >> 1] : NONE;

/** Puts a walker on a way of its route, and settles where it will leave that. */
export function enterWay(
  { state: { walking } }: World,
  map: WalkMap,
  walker: number,
  hop: number,
  place: number,
): void {
  const { walkers } = walking;
  const route = walking.routes[walker]!;
  const way = route[hop];
  let leavesAt = lastPlace(map, way);
  if (hop === route.length - 1) leavesAt = placeAlong(map, way, walkers.goal[walker]);
  else if (crosswalkAt(map, route, hop) === NONE && crosswalkAt(map, route, hop + 1) !== NONE) {
    const { length } = map.walkways[way >> 1];
    const short = Math.min(LOOSE_GROUP, length) * uniform(walkers.seed[walker], hop);
    leavesAt = placeAlong(map, way, way & 1 ? short : length - short);
  }
  walkers.hop[walker] = hop;
  walkers.place[walker] = place;
  walkers.leavesAt[walker] = Math.max(place, leavesAt);
}

/** From where its last leg ended to its `place`. */
export function walkToPlace(world: World, map: WalkMap, walker: number, step: number): void {
  const { walkers, routes } = world.state.walking;
  const way = routes[walker]![walkers.hop[walker]];
  const { x, y, z } = pointOnWay(map, way, walkers.place[walker], asideOf(world, walker));
  const [alongX, alongZ] = [x - walkers.toX[walker], z - walkers.toZ[walker]];
  const metres = norm(alongX, alongZ);
  const pace = walkers.pace[walker];
  stand(walkers, walker, step);
  if (metres > 0.05) walkers.heading[walker] = arcTangent(alongX, alongZ);
  walkers.speed[walker] = walkers.crosswalk[walker] === NONE ? pace : Math.max(HURRY.least, pace * HURRY.times);
  walkers.dueAt[walker] = step + (metres / walkers.speed[walker]) * STEPS_PER_SECOND;
  walkers.toX[walker] = x;
  walkers.toY[walker] = y;
  walkers.toZ[walker] = z;
}

/** At the end of its leg. */
export function stand(walkers: Walkers, walker: number, step: number): void {
  const { fromX, fromZ, toX, toZ } = walkers;
  walkers.walked[walker] += norm(toX[walker] - fromX[walker], toZ[walker] - fromZ[walker]);
  walkers.faced[walker] = headingAt(walkers, walker, step);
  fromX[walker] = toX[walker];
  walkers.fromY[walker] = walkers.toY[walker];
  fromZ[walker] = toZ[walker];
  walkers.setOutAt[walker] = step;
  walkers.dueAt[walker] = Infinity;
}

export function putAt(walkers: Walkers, walker: number, { x, y, z }: Point, step: number): void {
  walkers.fromX[walker] = walkers.toX[walker] = x;
  walkers.fromY[walker] = walkers.toY[walker] = y;
  walkers.fromZ[walker] = walkers.toZ[walker] = z;
  walkers.setOutAt[walker] = walkers.dueAt[walker] = step;
}

export function face(walkers: Walkers, walker: number, { x, z }: Point): void {
  walkers.heading[walker] = arcTangent(x - walkers.toX[walker], z - walkers.toZ[walker]);
}
