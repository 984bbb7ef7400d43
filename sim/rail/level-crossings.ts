// A train calls for the barriers well ahead. From then on the lights flash and nobody new is let on; the booms come
// down once the last has left, and only then may the train go on. They rise when no train calls for them.
import { railwayOf } from '../../app/network/railway';
import { toSteps } from '../../app/signals/plan';
import { BOOM_SECONDS } from '../protocol/rail';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { isAnyoneCrossing } from '../walking/crosswalks';
import type { Hold } from './holds';

const FLASHING_STEPS = toSteps(3);
/** After being shut this long a crossing takes no more trains until the road has had a turn. */
const LONGEST_SHUT = toSteps(75);
const ROADS_TURN = toSteps(20);

export interface Barrier {
  calledAt: number;
  /** When the booms began to come down, or Infinity. */
  loweredAt: number;
}

/** Both are by node: the crossings that are shut, and the step until which one stays open. */
export const createBarriers = () => ({ shut: new Map<string, Barrier>(), openUntil: new Map<string, number>() });

/** True from the first flash of the lights. */
export const isBarrierDown = ({ state }: World, nodeId: string): boolean => state.barriers.shut.has(nodeId);

export function isLevelCrossingLane({ network: { lanes } }: World, lane: number): boolean {
  const { turn } = lanes[lane];
  return turn !== undefined && railwayOf(lanes).levelCrossings.has(turn.nodeId);
}

export function isBarred(world: World, gate: number): boolean {
  const { turn } = world.network.lanes[world.network.gates[gate].lane];
  return turn !== undefined && isBarrierDown(world, turn.nodeId);
}

const nodeOf = ({ network }: World, { lane }: Hold) => network.lanes[lane].turn!.nodeId;

/** Whether nobody is on the crossing, or has been let on to it. */
export function isEmpty(world: World, hold: Hold): boolean {
  const { lanes } = world.network;
  const { visits, claims } = world.state.places;
  const { roads } = railwayOf(lanes).levelCrossings.get(nodeOf(world, hold))!;
  const isUnused = (lane: number) =>
    visits.front[lane] === NONE && lanes[lane].gates.every(({ index }) => claims.front[index] === NONE);
  return roads.every(isUnused) && !isAnyoneCrossing(world, nodeOf(world, hold));
}

/** One that `insists` cannot stop short, and does not wait for the road to have its turn. */
export function callBarriers(world: World, hold: Hold, insists: boolean): void {
  const { barriers, step } = world.state;
  const nodeId = nodeOf(world, hold);
  const barrier = barriers.shut.get(nodeId) ?? { calledAt: step, loweredAt: Infinity };
  const isRoadsTurn = step > barrier.calledAt + LONGEST_SHUT || step < (barriers.openUntil.get(nodeId) ?? -Infinity);
  if (isRoadsTurn && !insists) return;
  barriers.shut.set(nodeId, barrier);
  hold.hasCalled = true;
}

export function isAllClear(world: World, hold: Hold): boolean {
  const { barriers, step } = world.state;
  if (!hold.hasCalled) return false;
  return step >= barriers.shut.get(nodeOf(world, hold))!.loweredAt + toSteps(BOOM_SECONDS) && isEmpty(world, hold);
}

export function workBarriers(world: World): void {
  const { barriers, places, step } = world.state;
  if (barriers.shut.size === 0) return;
  const calls = new Map<string, Hold>();
  for (const { holds } of places.trains.values())
    for (const hold of holds) if (hold.hasCalled) calls.set(nodeOf(world, hold), hold);
  for (const [nodeId, barrier] of barriers.shut) {
    const call = calls.get(nodeId);
    if (!call) {
      barriers.shut.delete(nodeId);
      if (step > barrier.calledAt + LONGEST_SHUT) barriers.openUntil.set(nodeId, step + ROADS_TURN);
    } else if (barrier.loweredAt > step && step >= barrier.calledAt + FLASHING_STEPS && isEmpty(world, call)) {
      barrier.loweredAt = step;
    }
  }
}
