// Sending people out on foot. Whoever owns one finds its number in `state.walking.arrived` when the walk ends.
import { hash, uniform } from '../../app/maths/random';
import type { Bounds } from '../../app/scene/limits';
import { WALKING_SPEED } from '../../app/scene/pedestrians';
import type { Point } from '../../app/scene/types';
import type { World } from '../state/state';
import { NONE, takeSlot } from '../state/table';
import { moveOnto } from './crosswalks';
import { asideOf, enterWay, face, placeAlong, pointOnWay, putAt, WALK_DRAW } from './legs';
import { planBetween, type WalkPlan } from './plan';
import { walkMapOf } from './walk-map';

export type { WalkPlan };

/** Between the nearest walkways. It changes no state. */
export const planWalk = (world: World, from: Point, to: Point): WalkPlan | undefined =>
  planBetween(walkMapOf(world), from, to);

export function startWalk(world: World, plan: WalkPlan, owner: number): void {
  const { scene, state } = world;
  const fresh = plan.stamp === walkMapOf(world).stamp ? plan : planWalk(world, plan.from.position, plan.to.position);
  if (!fresh) state.walking.cutShort.push(owner);
  else addWalker(world, fresh, { owner, spawner: NONE, seed: hash(scene.settings.seed, owner), speed: WALKING_SPEED });
}

export function ownerOfWalker({ state: { walking } }: World, bodyId: number): number | undefined {
  const walker = walking.walkers.id.indexOf(bodyId);
  return walker === NONE || walking.walkers.owner[walker] === NONE ? undefined : walking.walkers.owner[walker];
}

interface Person {
  owner: number;
  spawner: number;
  seed: number;
  speed: Bounds;
}

export function addWalker(world: World, plan: WalkPlan, { owner, spawner, seed, speed }: Person): number {
  const { state } = world;
  const { walkers } = state.walking;
  const walker = takeSlot(walkers);
  state.walking.count++;
  walkers.id[walker] = ++state.lastId;
  walkers.owner[walker] = owner;
  walkers.spawner[walker] = spawner;
  walkers.seed[walker] = seed;
  walkers.pace[walker] = speed.min + (speed.max - speed.min) * uniform(seed, WALK_DRAW.pace);
  walkers.expiresAt[walker] = Infinity;
  walkers.crosswalk[walker] = NONE;
  walkers.walked[walker] = walkers.speed[walker] = 0;
  setOut(world, walker, plan);
  return walker;
}

/** Puts a walker at the start of a plan. */
export function setOut(world: World, walker: number, plan: WalkPlan): void {
  const { walkers } = world.state.walking;
  const map = walkMapOf(world);
  const [way, aside] = [plan.ways[0], asideOf(world, walker)];
  const place = placeAlong(map, way, plan.from.distance);
  follow(world, walker, plan, place);
  putAt(walkers, walker, pointOnWay(map, way, place, aside), world.state.step);
  face(walkers, walker, pointOnWay(map, way, Math.floor(place) + 1, aside));
  walkers.faced[walker] = walkers.heading[walker];
}

export function follow(world: World, walker: number, { ways, to }: WalkPlan, place: number): void {
  const { walkers, routes } = world.state.walking;
  routes[walker] = ways;
  walkers.goal[walker] = to.distance;
  walkers.goalX[walker] = to.position.x;
  walkers.goalY[walker] = to.position.y;
  walkers.goalZ[walker] = to.position.z;
  enterWay(world, walkMapOf(world), walker, 0, place);
}

/** Not for one who is listed as waiting. */
export function endWalk(world: World, walker: number, news = world.state.walking.arrived): void {
  const { walking, spawners } = world.state;
  const { walkers } = walking;
  moveOnto(world, walker, NONE);
  if (walkers.owner[walker] !== NONE) news.push(walkers.owner[walker]);
  if (walkers.spawner[walker] !== NONE) spawners[walkers.spawner[walker]].alive--;
  walkers.id[walker] = 0;
  walkers.dueAt[walker] = walkers.expiresAt[walker] = Infinity;
  walkers.free.push(walker);
  walking.routes[walker] = undefined;
  if (--walking.count === 0) walking.turns.clear();
}
