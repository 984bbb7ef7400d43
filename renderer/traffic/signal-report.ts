import type { Report, SignalReport } from '../../sim/protocol/frame';

export const STAGES = ['green', 'yellow', 'allRed'] as const;
export const STAGE_NAMES: Record<SignalReport['stage'], string> = { green: 'Green', yellow: 'Yellow', allRed: 'All-red' };

export const signalReport = (report: Report | undefined, id: string): SignalReport | undefined =>
  report?.signals.find(({ signalId }) => signalId === id);
