// The walkers' part of a step: those at the end of a leg begin the next, and those at a kerb cross when they may.
import { addTo } from '../../app/maths/lists';
import { uniform } from '../../app/maths/random';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { endDriversTurns, isVehicleComing, isWalkersTurn, moveOnto } from './crosswalks';
import { crosswalkAt, enterWay, face, lastPlace, pointOnWay, stand, walkToPlace } from './legs';
import { endWalk } from './trips';
import { walkMapOf, type WalkMap } from './walk-map';

/** Those who wait look up this often, and after a wait take up to this long to set off. */
const GLANCE_STEPS = 3;
const REACTION_STEPS = 9;

export function runWalkers(world: World): void {
  const { walking, step } = world.state;
  if (walking.arrived.length + walking.cutShort.length > 0) walking.arrived = walking.cutShort.splice(0);
  if (walking.count === 0) return;
  const map = walkMapOf(world);
  const { id, dueAt, expiresAt, top } = walking.walkers;
  for (let walker = 0; walker < top; walker++) {
    while (dueAt[walker] <= step && id[walker] !== 0) goOn(world, map, walker);
    if (expiresAt[walker] <= step && dueAt[walker] < Infinity && id[walker] !== 0) endWalk(world, walker);
  }
  if (step % GLANCE_STEPS !== 0) return;
  endDriversTurns(world, map);
  for (const crosswalk of walking.waiting.keys()) letAcross(world, map, crosswalk);
}

function goOn(world: World, map: WalkMap, walker: number): void {
  const { walkers, routes } = world.state.walking;
  const route = routes[walker]!;
  const hop = walkers.hop[walker];
  const isLast = hop === route.length - 1;
  const ahead = crosswalkAt(map, route, hop + 1);
  const next = Math.min(Math.floor(walkers.place[walker]) + 1, walkers.leavesAt[walker]);
  if (crosswalkAt(map, route, hop) === NONE) moveOnto(world, walker, NONE);
  if (walkers.place[walker] >= walkers.leavesAt[walker]) {
    if (isLast) return endWalk(world, walker);
    if (ahead !== NONE) return waitAtKerb(world, map, walker, ahead);
  }
  // It heads for the next way's first post in place of this one's last, and so rounds the corner in one go.
  if (!isLast && ahead === NONE && next >= walkers.leavesAt[walker]) enterWay(world, map, walker, hop + 1, 0);
  else walkers.place[walker] = next;
  walkToPlace(world, map, walker, walkers.dueAt[walker]);
}

function waitAtKerb(world: World, map: WalkMap, walker: number, crosswalk: number): void {
  const { walkers, waiting, routes } = world.state.walking;
  const way = routes[walker]![walkers.hop[walker] + 1];
  const arrivedAt = walkers.dueAt[walker];
  moveOnto(world, walker, NONE);
  stand(walkers, walker, arrivedAt);
  if (!waiting.has(crosswalk) && mayCross(world, map, crosswalk, walker))
    return stepOut(world, map, walker, crosswalk, arrivedAt);
  face(walkers, walker, pointOnWay(map, way, lastPlace(map, way), 0));
  addTo(waiting, crosswalk, walker);
}

function mayCross(world: World, map: WalkMap, crosswalk: number, longestWaiter: number): boolean {
  return isWalkersTurn(world, map, crosswalk, longestWaiter) && !isVehicleComing(world, map, crosswalk);
}

function letAcross(world: World, map: WalkMap, crosswalk: number): void {
  const { walking, lights, step } = world.state;
  const waiting = walking.waiting.get(crosswalk)!;
  if (map.lights[crosswalk] !== NONE) lights.demandAt[map.lights[crosswalk]] = step;
  if (!mayCross(world, map, crosswalk, waiting[0])) return;
  walking.waiting.delete(crosswalk);
  for (const walker of waiting) {
    stepOut(world, map, walker, crosswalk, step + REACTION_STEPS * uniform(walking.walkers.seed[walker], step));
  }
}

function stepOut(world: World, map: WalkMap, walker: number, crosswalk: number, step: number): void {
  moveOnto(world, walker, crosswalk);
  enterWay(world, map, walker, world.state.walking.walkers.hop[walker] + 1, 0);
  walkToPlace(world, map, walker, step);
}
