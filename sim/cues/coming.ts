import type { CueAction } from '../../app/scene/types';
import { toSteps, type SignalPlan } from '../../app/signals/plan';
import { ALL_RED } from '../signals/controller';
import type { SignalOrder } from '../signals/forecast';
import type { World } from '../state/state';

/** What timed cues and delayed actions are sure to do to a signal, soonest first. */
export function ordersComing({ scene, state }: World, plan: SignalPlan): SignalOrder[] {
  const orders: SignalOrder[] = [];
  const note = (firedAt: number, action: CueAction) => {
    if (action.target !== plan.id) return;
    const forced = action.do === 'force' ? (action.phase ?? ALL_RED) : undefined;
    if ((forced ?? 0) < plan.phases.length) orders.push({ step: firedAt + toSteps(action.after ?? 0), forced });
  };
  for (const { firedAt, action } of state.cues.delayed)
    note(Math.max(firedAt, state.step + 1 - toSteps(action.after ?? 0)), action);
  for (const { when, actions } of scene.cues) {
    if (when.on === 'time' && toSteps(when.at) > state.step)
      for (const action of actions) note(toSteps(when.at), action);
  }
  return orders.sort((a, b) => a.step - b.step);
}
