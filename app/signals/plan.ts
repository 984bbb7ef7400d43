import type { Layout } from '../network/layout-types';
import { ARMS } from '../scene/schema';
import type { Crossing, Signal } from '../scene/types';
import { greensOf } from './movements';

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
  phases: { greens: boolean[]; start: number; green: number; yellow: number; allRed: number }[];
}

/** The crossings' plans, then the signalised junctions'. */
export function planSignals(crossings: Crossing[], { junctions }: Pick<Layout, 'junctions'>): SignalPlan[] {
  const sites = [
    ...crossings.map(({ id, signal }) => ({ id, signal, arms: ARMS as readonly string[] })),
    ...[...junctions.values()].flatMap(({ id, signal, arms }) =>
      signal ? [{ id, signal, arms: arms.map((arm) => arm.id) }] : [],
    ),
  ];
  let lights = 0;
  return sites.map(({ id, signal, arms }) => {
    const plan = planSignal(id, signal, arms, lights);
    lights += arms.length * arms.length;
    return plan;
  });
}

export function planSignal(id: string, signal: Signal, arms: readonly string[] = ARMS, firstLight = 0): SignalPlan {
  let cycle = 0;
  const phases = signal.phases.map((phase) => {
    const [start, green, yellow, allRed] = [cycle, toSteps(phase.green), toSteps(phase.yellow), toSteps(phase.allRed)];
    cycle += green + yellow + allRed;
    return { greens: greensOf(phase, arms), start, green, yellow, allRed };
  });
  return { id, arms, firstLight, isActuated: signal.actuated === true, offset: toSteps(signal.offset), cycle, phases };
}
