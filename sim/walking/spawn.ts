// A pedestrian spawner's people. They walk to one of its nodes; with none, to its footpath's far end or somewhere near.
import { hash, uniform } from '../../app/maths/random';
import { groundDistance, plus, turned } from '../../app/maths/vectors';
import { controlPoints } from '../../app/network/legs';
import { LIMITS } from '../../app/scene/limits';
import { findById } from '../../app/scene/lookup';
import { walkingSpeedOf } from '../../app/scene/pedestrians';
import type { Point, Spawner } from '../../app/scene/types';
import { toSteps } from '../../app/signals/plan';
import { postsBetween } from '../../app/walkways/posts';
import { FURTHEST_DETOUR, walkSpotNear, walkwaysNear } from '../../app/walkways/spots';
import type { WalkSpot } from '../../app/walkways/types';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { WALK_DRAW } from './legs';
import { districtOf, planFrom, spotInDistrict } from './plan';
import { addWalker } from './trips';
import { walkMapOf, type WalkMap } from './walk-map';

const STROLL = 250;
/** People come and go at any corner of a node: the one nearest to a point this far from its middle. */
const ROUND_NODE = 4;

/** Returns false if there is nowhere to walk from or to, or too many are out. */
export function spawnWalker(world: World, index: number): boolean {
  const { scene, state } = world;
  const [spawner, own, map] = [scene.spawners[index], state.spawners[index], walkMapOf(world)];
  const { top, free } = state.walking.walkers;
  if (top - free.length >= LIMITS.pedestrians) return false;
  const seed = hash(own.stream, own.due - own.waiting);
  const path = findById(scene.paths, spawner.on);
  const ends = path && controlPoints(scene, path);
  const start = ends ? ends.at(0) : aroundNode(world, spawner.on, seed, WALK_DRAW.start);
  const from = start && walkSpotNear(map.network, start, undefined, FURTHEST_DETOUR);
  const to = from && goalOf(world, spawner, from, seed, path?.closed ? undefined : ends?.at(-1));
  const plan = to && planFrom(map, from, to);
  if (!plan) return false;
  const walker = addWalker(world, plan, { owner: NONE, spawner: index, seed, speed: walkingSpeedOf(spawner) });
  state.walking.walkers.expiresAt[walker] = state.step + toSteps(spawner.lifetime ?? Infinity);
  own.alive++;
  return true;
}

const aroundNode = ({ scene }: World, nodeId: string, seed: number, draw: number): Point =>
  plus(findById(scene.nodes, nodeId)!.position, turned({ x: ROUND_NODE, y: 0, z: 0 }, 360 * uniform(seed, draw)));

function goalOf(world: World, { to }: Spawner, from: WalkSpot, seed: number, farEnd: Point | undefined) {
  const map = walkMapOf(world);
  const district = districtOf(map, from.walkway);
  const nodeId = to?.at(Math.floor(uniform(seed, WALK_DRAW.goal) * to.length));
  if (nodeId !== undefined) return spotInDistrict(map, aroundNode(world, nodeId, seed, WALK_DRAW.along), district);
  const end = farEnd && spotInDistrict(map, farEnd, district);
  return end && groundDistance(end.position, from.position) > 1 ? end : strollFrom(map, from, district, seed);
}

/** Every metre of walkway within reach is as likely. */
function strollFrom(map: WalkMap, from: WalkSpot, district: number, seed: number): WalkSpot {
  const near = walkwaysNear(map.network, from.position, STROLL).filter(
    (walkway) => map.walkways[walkway].crosswalk === NONE && districtOf(map, walkway) === district,
  );
  let distance = uniform(seed, WALK_DRAW.goal) * near.reduce((sum, each) => sum + map.walkways[each].length, 0);
  let at = 0;
  for (; at < near.length - 1 && distance > map.walkways[near[at]].length; at++)
    distance -= map.walkways[near[at]].length;
  return { walkway: near[at], distance, position: postsBetween(map.walkways[near[at]].posts, distance, distance)[0] };
}
