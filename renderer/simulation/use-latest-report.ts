import { useSyncExternalStore } from 'react';
import type { Report } from '../../sim/protocol/frame';
import { latestReport, onFrame } from './bodies';

/**
 * For what must agree with the lamps and bodies beside it. Those follow every frame, and at speed the report that
 * panels read is many simulated seconds behind them.
 */
export function useLatestReport<Part>(read: (report: Report | undefined) => Part): Part {
  return useSyncExternalStore(onFrame, () => read(latestReport()));
}
