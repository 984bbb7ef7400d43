// A demand-actuated signal rests on green while no one else waits, ends a green once its own traffic has passed, and
// skips phases that no one needs. A phase's green time is the longest that it holds others up.
import { toSteps, type SignalPlan } from '../../app/signals/plan';
import type { SignalState } from './controller';

const SHORTEST_GREEN = toSteps(5);
/** Drivers report for as long as they are within braking distance of the line; this covers one who is dozing. */
const MEMORY = toSteps(1);
/** While resting, the green is good for this long, so that those approaching can count on it. */
const NOTICE = toSteps(6);

/** Whether anyone is at a movement for which `greens` is `isGreen`. */
export function hasDemand(
  demandAt: Float64Array,
  plan: SignalPlan,
  greens: boolean[],
  isGreen: boolean,
  step: number,
): boolean {
  return greens.some((green, movement) => green === isGreen && demandAt[plan.firstLight + movement] >= step - MEMORY);
}

/** Returns whether it moved the end of the green. */
export function actuate(signal: SignalState, plan: SignalPlan, demandAt: Float64Array, step: number): boolean {
  const { greens, green } = plan.phases[signal.phase];
  if (signal.forced !== undefined) return false;
  if (signal.stage !== 'green' || greens.some((goes, movement) => goes !== signal.greens[movement])) return false;
  const { endsAt } = signal;
  if (!hasDemand(demandAt, plan, greens, false, step)) signal.endsAt = Math.max(endsAt, step + NOTICE);
  else if (
    step - signal.startedAt >= Math.min(green, SHORTEST_GREEN) &&
    !hasDemand(demandAt, plan, greens, true, step)
  ) {
    signal.endsAt = step;
  }
  return signal.endsAt !== endsAt;
}
