import type { Layout } from '../network/layout-types';
import type { Junction } from '../network/roads/types';
import { ARMS } from '../scene/schema';
import type { Crossing, Signal } from '../scene/types';
import { greensOf, walkLight } from './movements';
import { walkSeconds } from './walk-phases';

export const STEPS_PER_SECOND = 10;

export const toSteps = (seconds: number): number => Math.round(seconds * STEPS_PER_SECOND);

/** A signal's timing in whole steps. */
export interface SignalPlan {
  id: string;
  /** It has one light for each movement between these arms, numbered on from `firstLight`. */
  arms: readonly string[];
  firstLight: number;
  isActuated: boolean;
  offset: number;
  cycle: number;
  /** `walks` has, for each arm of a junction, how long its crosswalk's light says walk. */
  phases: { greens: boolean[]; walks: number[]; start: number; green: number; yellow: number; allRed: number }[];
}

const junctionPlans = new WeakMap<Junction, SignalPlan>();

/** The crossings' plans, then the signalised junctions'. */
export function planSignals(crossings: Crossing[], { junctions }: Pick<Layout, 'junctions'>): SignalPlan[] {
  const plans = crossings.map(({ id, signal }, index) =>
    planSignal(id, signal, ARMS, index * ARMS.length * ARMS.length),
  );
  let firstLight = plans.length * ARMS.length * ARMS.length;
  for (const junction of junctions.values()) {
    const { signal, arms } = junction;
    if (!signal) continue;
    let plan = junctionPlans.get(junction);
    if (plan?.firstLight !== firstLight) {
      plan = { ...planJunction(junction), firstLight };
      junctionPlans.set(junction, plan);
    }
    plans.push(plan);
    firstLight += arms.length * arms.length;
  }
  return plans;
}

const ownPlans = new WeakMap<Junction, SignalPlan>();

/** For one that has a signal, with its lights numbered from 0. */
export function planJunction(junction: Junction): SignalPlan {
  if (ownPlans.has(junction)) return ownPlans.get(junction)!;
  const signal = junction.signal!;
  const arms = junction.arms.map(({ id }) => id);
  const plan = planSignal(junction.id, signal, arms);
  walkSeconds(junction, signal).forEach((seconds, index) => {
    const phase = plan.phases[index];
    phase.walks = seconds.map(toSteps);
    phase.walks.forEach((steps, arm) => (phase.greens[walkLight(arm, arms.length)] = steps > 0));
  });
  ownPlans.set(junction, plan);
  return plan;
}

export function planSignal(id: string, signal: Signal, arms: readonly string[] = ARMS, firstLight = 0): SignalPlan {
  let cycle = 0;
  const phases = signal.phases.map((phase) => {
    const [start, green, yellow, allRed] = [cycle, toSteps(phase.green), toSteps(phase.yellow), toSteps(phase.allRed)];
    cycle += green + yellow + allRed;
    return { greens: greensOf(phase, arms), walks: [], start, green, yellow, allRed };
  });
  return { id, arms, firstLight, isActuated: signal.actuated === true, offset: toSteps(signal.offset), cycle, phases };
}
