import type { Signal } from '../../app/scene/types';
import { phaseSeconds } from '../../app/signals/movements';
import type { Report, SignalReport } from '../../sim/protocol/frame';

export type Stage = SignalReport['stage'];

export const STAGES = ['green', 'yellow', 'allRed'] as const;
export const STAGE_NAMES: Record<Stage, string> = { green: 'Green', yellow: 'Yellow', allRed: 'All-red' };

export const signalReport = (report: Report | undefined, id: string): SignalReport | undefined =>
  report?.signals.find(({ signalId }) => signalId === id);

/** Where a running signal is on its plan's timeline. */
export function secondsIntoCycle({ phases }: Signal, live: SignalReport | undefined): number | undefined {
  const phase = live && phases[live.phase];
  if (!phase) return undefined;
  const before = [
    ...phases.slice(0, live.phase).map(phaseSeconds),
    ...STAGES.slice(0, STAGES.indexOf(live.stage)).map((stage) => phase[stage]),
  ];
  return before.reduce((sum, seconds) => sum + seconds, Math.max(0, phase[live.stage] - live.remaining));
}
