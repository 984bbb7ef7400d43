import type { SignalPlan } from '../../app/signals/plan';
import { STEP_SECONDS } from '../protocol/frame';
import type { SignalState } from '../signals/controller';
import { runOn, type SignalOrder } from '../signals/forecast';

/** Each phase's three stages, twice over: an edit can put one stale phase first. */
const STAGES_PER_PHASE = 6;

/** Runs a copy of the signal on until a later green lets the movement go. Infinity if none does. */
export function secondsToGreen(
  signal: SignalState,
  plan: SignalPlan,
  movement: number,
  step: number,
  orders: SignalOrder[] = [],
): number {
  const [copy, left] = [{ ...signal }, [...orders]];
  for (let stage = 0; stage < STAGES_PER_PHASE * plan.phases.length * (1 + orders.length); stage++) {
    if (runOn(copy, plan, left) === Infinity) break;
    const isLater = copy.startedAt > step;
    if (isLater && copy.stage === 'green' && copy.greens[movement]) return (copy.startedAt - step) * STEP_SECONDS;
  }
  return Infinity;
}
