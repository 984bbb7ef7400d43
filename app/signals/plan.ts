import type { Crossing } from '../scene/types';
import { greensOf, MOVEMENT_COUNT } from './movements';

export const STEPS_PER_SECOND = 10;

export const toSteps = (seconds: number): number => Math.round(seconds * STEPS_PER_SECOND);

/** A signal's timing in whole steps. */
export interface SignalPlan {
  id: string;
  /** It has one light for each movement, numbered on from this. */
  firstLight: number;
  offset: number;
  cycle: number;
  phases: { greens: boolean[]; start: number; green: number; yellow: number; allRed: number }[];
}

export const planSignals = (crossings: Crossing[]): SignalPlan[] =>
  crossings.map((crossing, index) => planSignal(crossing, index * MOVEMENT_COUNT));

function planSignal({ id, signal }: Crossing, firstLight: number): SignalPlan {
  let cycle = 0;
  const phases = signal.phases.map((phase) => {
    const [start, green, yellow, allRed] = [cycle, toSteps(phase.green), toSteps(phase.yellow), toSteps(phase.allRed)];
    cycle += green + yellow + allRed;
    return { greens: greensOf(phase), start, green, yellow, allRed };
  });
  return { id, firstLight, offset: toSteps(signal.offset), cycle, phases };
}
