// After an edit each walker keeps what is left of its route. One whose walkway has changed moves to the nearest.
import { addTo } from '../../app/maths/lists';
import { origin } from '../../app/maths/vectors';
import { nearestOnPosts } from '../../app/walkways/posts';
import { walkSpotNear } from '../../app/walkways/spots';
import type { WalkSpot } from '../../app/walkways/types';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { moveOnto } from './crosswalks';
import { crosswalkAt, placeAlong, putAt } from './legs';
import { districtOf, planFrom, spotInDistrict } from './plan';
import { placeOfWalker, walkersOut } from './poses';
import { endWalk, follow, setOut } from './trips';
import { walkMapOf, type WalkMap } from './walk-map';

const FURTHEST_MOVE = 30;

export function carryWalkers(world: World, before: WalkMap, newSpawner: (number | undefined)[]): void {
  const { walking } = world.state;
  const { walkers } = walking;
  const everyone = walkersOut(walkers);
  for (const walker of everyone) walkers.spawner[walker] = newSpawner[walkers.spawner[walker]] ?? NONE;
  const map = walkMapOf(world);
  if (map.stamp === before.stamp) return;
  const indexOf = new Map(map.marks.map((mark, walkway) => [mark, walkway]));
  const newWalkway = before.marks.map((mark) => indexOf.get(mark) ?? NONE);
  const newCrosswalk = before.crosswalks.map(({ walkway }) => map.walkways[newWalkway[walkway]]?.crosswalk ?? NONE);
  const waited = [...walking.waiting.values()].flat();
  for (const each of [walking.waiting, walking.crossing, walking.turns]) each.clear();
  for (const walker of everyone) {
    const crosswalk = newCrosswalk[walkers.crosswalk[walker]] ?? NONE;
    walkers.crosswalk[walker] = NONE;
    moveOnto(world, walker, crosswalk);
    const rest = walking.routes[walker]!.subarray(walkers.hop[walker]);
    const ways = rest.map((way) => (newWalkway[way >> 1] === NONE ? NONE : 2 * newWalkway[way >> 1] + (way & 1)));
    walkers.hop[walker] = 0;
    walking.routes[walker] = ways;
    if (ways.includes(NONE) && !replan(world, map, walker, ways[0])) endWalk(world, walker, walking.cutShort);
  }
  for (const walker of waited) {
    if (walkers.id[walker] === 0 || walkers.dueAt[walker] < Infinity) continue;
    const crosswalk = crosswalkAt(map, walking.routes[walker]!, 1);
    addTo(walking.waiting, crosswalk, walker);
  }
}

/** `way` is the one that it is on, if that is still there. */
function replan(world: World, map: WalkMap, walker: number, way: number): boolean {
  const { walking, step } = world.state;
  const { walkers } = walking;
  const position = placeOfWalker(walkers, walker, step, origin());
  const from: WalkSpot | undefined =
    way === NONE
      ? walkSpotNear(map.network, position, undefined, FURTHEST_MOVE)
      : { walkway: way >> 1, distance: nearestOnPosts(map.walkways[way >> 1].posts, position).distance, position };
  const goal = { x: walkers.goalX[walker], y: walkers.goalY[walker], z: walkers.goalZ[walker] };
  const to = from && spotInDistrict(map, goal, districtOf(map, from.walkway));
  const isCrossing = way !== NONE && map.walkways[way >> 1].crosswalk !== NONE;
  const plan = to && planFrom(map, from, to, isCrossing ? way : NONE);
  if (!plan) return false;
  if (way === NONE) {
    moveOnto(world, walker, NONE);
    setOut(world, walker, plan);
  } else {
    follow(world, walker, plan, placeAlong(map, plan.ways[0], from.distance));
    putAt(walkers, walker, position, step);
  }
  return true;
}
