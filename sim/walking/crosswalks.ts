// Who has a crosswalk. Nobody steps out while a vehicle with a claim has yet to pass it, and no vehicle gets a claim
// while anybody is on it or about to be: so safety never rests on a light. Without a timed light, walkers come first
// until they have held a driver up for a while; then those who come later wait while the drivers have a turn.
import type { Gate } from '../../app/network/types';
import { toSteps } from '../../app/signals/plan';
import { isBarrierDown } from '../rail/level-crossings';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { walkMapOf, type WalkMap } from './walk-map';
import type { DriversTurn } from './walkers';

const TURN = { after: toSteps(7), lasts: toSteps(15), endsUnused: toSteps(2.5), longest: toSteps(45) };
/** A driver who would have to brake harder than this goes before those who are only waiting. */
const COURTEOUS_BRAKING = 3.5;
const BEHIND_TAIL = 0.3;

const isDue = (turn: DriversTurn | undefined, step: number) =>
  turn !== undefined && step - turn.heldSince >= TURN.after;

/** Whether those who wait have the right to cross, once what is already coming has passed. */
export function isWalkersTurn(world: World, map: WalkMap, crosswalk: number, longestWaiter: number): boolean {
  const { walking, lights, step } = world.state;
  const since = walking.walkers.setOutAt[longestWaiter];
  const light = map.lights[crosswalk];
  const { nodeId, group } = map.crosswalks[crosswalk];
  if (nodeId !== undefined && isBarrierDown(world, nodeId)) return false;
  // Those who were there for the walk light keep their right, if traffic that was still clearing has used it up.
  if (light !== NONE && (step >= lights.redAt[light] || since > lights.yellowAt[light])) return false;
  if (!map.takesTurns[crosswalk]) return true;
  const turn = walking.turns.get(group);
  return !isDue(turn, step) || since <= turn!.heldSince;
}

export function isVehicleComing({ state: { vehicles, places } }: World, map: WalkMap, crosswalk: number): boolean {
  const { entries, back } = places.claims;
  for (const { gate, end, byCars } of map.crosswalks[crosswalk].guards) {
    for (let claim = back[gate]; claim !== NONE; claim = entries.ahead[claim]) {
      const vehicle = entries.vehicle[claim];
      const tail = vehicles.odometer[vehicle] - entries.origin[claim] - vehicles.length[vehicle];
      if (tail < end + BEHIND_TAIL && (byCars || vehicles.isLarge[vehicle])) return true;
    }
  }
  return false;
}

/** For a driver who asks for a gate, and would have to stop in `distance` metres: where it must yield, or NONE. */
export function crosswalkInWay(world: World, vehicle: number, gate: Gate, distance: number): number {
  const { walking, vehicles, step } = world.state;
  const map = walkMapOf(world);
  const canStop = vehicles.speed[vehicle] * vehicles.speed[vehicle] <= 2 * COURTEOUS_BRAKING * Math.max(1, distance);
  let inWay = NONE;
  for (const { crosswalk, byCars } of map.guardedBy.get(gate.index) ?? NO_CROSSWALKS) {
    if (!byCars && !vehicles.isLarge[vehicle]) continue;
    const waiting = walking.waiting.get(crosswalk);
    const isTaken =
      walking.crossing.has(crosswalk) || (!!waiting && canStop && isWalkersTurn(world, map, crosswalk, waiting[0]));
    if (isTaken && inWay === NONE) inWay = crosswalk;
    if (!map.takesTurns[crosswalk]) continue;
    const { group } = map.crosswalks[crosswalk];
    const turn = walking.turns.get(group);
    if (isTaken && !turn) walking.turns.set(group, { heldSince: step, askedAt: step, clearAt: Infinity });
    else if (turn && (isTaken || isDue(turn, step))) turn.askedAt = step;
  }
  return inWay;
}

const NO_CROSSWALKS: never[] = [];

export function endDriversTurns({ state: { walking, step } }: World, { inGroup }: WalkMap): void {
  for (const [group, turn] of walking.turns) {
    const isClear =
      turn.clearAt === Infinity && isDue(turn, step) && !inGroup[group].some((each) => walking.crossing.has(each));
    if (isClear) turn.clearAt = step;
    const endsAt = Math.min(turn.askedAt + TURN.endsUnused, turn.clearAt + TURN.lasts, turn.heldSince + TURN.longest);
    if (step >= endsAt) walking.turns.delete(group);
  }
}

export function isAnyoneCrossing(world: World, nodeId: string): boolean {
  const { crossing } = world.state.walking;
  return crossing.size > 0 && (walkMapOf(world).atNode.get(nodeId) ?? []).some((each) => crossing.has(each));
}

/** `crosswalk` may be NONE. */
export function moveOnto({ state: { walking } }: World, walker: number, crosswalk: number): void {
  const { walkers, crossing } = walking;
  const left = walkers.crosswalk[walker];
  if (left === crosswalk) return;
  if (left !== NONE && crossing.get(left) === 1) crossing.delete(left);
  else if (left !== NONE) crossing.set(left, crossing.get(left)! - 1);
  if (crosswalk !== NONE) crossing.set(crosswalk, (crossing.get(crosswalk) ?? 0) + 1);
  walkers.crosswalk[walker] = crosswalk;
}
