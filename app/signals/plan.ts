import type { Crossing } from '../scene/types';
import { greensOf } from './movements';

export const STEPS_PER_SECOND = 10;

export const toSteps = (seconds: number): number => Math.round(seconds * STEPS_PER_SECOND);

/** A signal's timing in whole steps. */
export interface SignalPlan {
  id: string;
  offset: number;
  cycle: number;
  phases: { greens: boolean[]; start: number; green: number; yellow: number; allRed: number }[];
}

export function planSignal({ id, signal }: Crossing): SignalPlan {
  let cycle = 0;
  const phases = signal.phases.map((phase) => {
    const [start, green, yellow, allRed] = [cycle, toSteps(phase.green), toSteps(phase.yellow), toSteps(phase.allRed)];
    cycle += green + yellow + allRed;
    return { greens: greensOf(phase), start, green, yellow, allRed };
  });
  return { id, offset: toSteps(signal.offset), cycle, phases };
}
