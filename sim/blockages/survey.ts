// Keeps the lanes' blockages in step with the closures, the player markers and a game's obstacles.
import { addTo } from '../../app/maths/lists';
import { largestBody } from '../../app/network/bodies';
import { closedStretches } from '../../app/network/closed-stretches';
import { findById } from '../../app/scene/lookup';
import type { Closure, ObjectRef } from '../../app/scene/types';
import { isGentle } from '../lane-changing/gap';
import { allowsChanges } from '../routing/fixed-costs';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { divertAll } from './divert';
import { footprintOf } from './footprint';
import { obstaclesOf } from './players';
import type { Blockage, Obstacle } from './state';

/** The road before a blockage that must be straight enough to change lanes on. */
const APPROACH = 45;

export const isClosed = ({ state }: World, { id, closed }: Closure): boolean =>
  state.blockages.ordered.get(id) ?? closed;

/** It waits for `heedOrders`, so that drivers think again only once, however many lanes close. */
export function setClosed({ state: { blockages } }: World, closureId: string, closed: boolean): void {
  blockages.ordered.set(closureId, closed);
  blockages.hasNewOrders = true;
}

/** Comes before anyone drives or is placed. */
export function heedOrders(world: World): void {
  if (world.state.blockages.hasNewOrders) surveyBlockages(world);
}

/** Undefined takes it away. */
export function setObstacle(world: World, name: string, obstacle: Obstacle | undefined): void {
  const { obstacles } = world.state.blockages;
  if (obstacle) obstacles.set(name, structuredClone(obstacle));
  else obstacles.delete(name);
  surveyBlockages(world);
}

/** In place of all that a game had. They are not copied, so they must not change. */
export function setObstacles(world: World, obstacles: Map<string, Obstacle>): void {
  world.state.blockages.obstacles = new Map(obstacles);
  surveyBlockages(world);
}

/** A closure that the designer has switched, or deleted, no longer heeds an earlier cue. */
export function forgetOrders({ scene, state }: World, before: Closure[]): void {
  for (const { id, closed } of before) {
    if (findById(scene.closures, id)?.closed !== closed) state.blockages.ordered.delete(id);
  }
}

export function surveyBlockages(world: World): void {
  const { scene, network, state } = world;
  const { blockages } = state;
  const byLane = new Map<number, Blockage[]>();
  const add = ({ lane, ...blockage }: Omit<Blockage, 'hasWayRound'> & { lane: number }) =>
    addTo(byLane, lane, { ...blockage, hasWayRound: false });
  for (const closure of scene.closures.filter((each) => isClosed(world, each))) {
    const object: ObjectRef = { kind: 'closures', id: closure.id };
    for (const stretch of closedStretches(network.lanes, closure))
      add({ ...stretch, cause: 'closure', speed: 0, object });
  }
  const longest = largestBody(scene.vehicleTypes).length;
  for (const obstacle of obstaclesOf(world)) {
    for (const stretch of footprintOf(network.lanes, obstacle, longest))
      add({ ...stretch, cause: 'obstacle', object: obstacle.object });
  }

  const shutBefore = [...blockages.shut].join();
  for (const lane of new Set([...blockages.byLane.keys(), ...byLane.keys()])) alertDrivers(world, lane);
  blockages.hasNewOrders = false;
  blockages.byLane = byLane;
  blockages.shut = new Set();
  for (const [lane, list] of byLane) for (const blockage of list) findWayRound(world, lane, blockage);
  if ([...blockages.shut].join() !== shutBefore) divertAll(world);
}

function findWayRound({ network, state: { blockages } }: World, index: number, blockage: Blockage): void {
  if (blockage.isLargeOnly) return;
  const lane = network.lanes[index];
  const abreast = lane.road?.abreast ?? [index];
  const isShutBy = (cause?: Blockage['cause']) => (other: number) =>
    blockages.byLane
      .get(other)
      ?.some(
        (each) =>
          !each.isLargeOnly &&
          each.cause === (cause ?? each.cause) &&
          each.from < blockage.to + APPROACH &&
          each.to > blockage.from - APPROACH,
      );
  blockage.hasWayRound =
    allowsChanges(lane) && isGentle(lane, blockage.from - APPROACH, blockage.from) && !abreast.every(isShutBy());
  const isDeadEnd = blockage.cause === 'closure' && (!allowsChanges(lane) || abreast.every(isShutBy('closure')));
  if (isDeadEnd) blockages.shut.add(index);
}

function alertDrivers({ state: { vehicles, places, step } }: World, lane: number): void {
  const { entries, front } = places.visits;
  for (let visit = front[lane]; visit !== NONE; visit = entries.behind[visit])
    vehicles.decidesAt[entries.vehicle[visit]] = step;
}
