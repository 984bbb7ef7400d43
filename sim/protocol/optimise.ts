import type { Retiming } from '../../app/edits/retime';

export interface OptimiseInput {
  /** The ids of the crossings and nodes to retime; all that have a signal if left out. */
  signals?: string[];
}

/** Seconds, on seeds that the search did not see. */
export interface Delays {
  before: number;
  after: number;
}

export interface Optimised {
  outcome: 'improved' | 'no-gain' | 'no-signals' | 'no-traffic';
  /** Empty unless it is improved. `wait` is the mean at that signal. */
  changes: (Retiming & { wait: Delays })[];
  /** The ids of chosen signals that were not considered. */
  leftAlone: { actuated: string[]; unused: string[] };
  /** The whole scene's. With no gain, it is the same after as before. */
  meanDelay?: Delays;
  /** For a few signals of many, what was judged instead: the wait at each of them and of their neighbours. */
  localWait?: Delays;
  /** How many fresh seeds those figures come from, the simulated seconds of a run, and how many runs it all took. */
  effort?: { seeds: number; seconds: number; runs: number };
}

const VERDICTS = {
  'no-gain': 'No timing that was tried is clearly better and fair to every arm, so the signals stay as they are.',
  'no-signals': 'There is no signal with fixed times to optimise.',
  'no-traffic': 'No vehicle comes to these signals, so they stay as they are. Add a spawner or ambient vehicles.',
};

/** Sentences for the designer, the verdict first. */
export function describeOutcome({ outcome, meanDelay, localWait, effort, leftAlone }: Optimised): string[] {
  const fall = ({ before, after }: Delays) =>
    `falls by ${Math.round(100 * (1 - after / before))}%, from ${before.toFixed(1)} s to ${after.toFixed(1)} s.`;
  const gain = () =>
    localWait ? `The wait at these signals and their neighbours ${fall(localWait)}` : `Mean delay ${fall(meanDelay!)}`;
  const left = ({ length }: string[], why: string) =>
    length > 0 ? [`Left alone: ${length} ${length === 1 ? 'signal' : 'signals'} ${why}.`] : [];
  return [
    outcome === 'improved' ? gain() : VERDICTS[outcome],
    ...(effort ? [`Measured over ${effort.seconds} s on ${effort.seeds} seeds that the search did not see.`] : []),
    ...(outcome === 'no-gain' ? ['Timing on demand, other phases or another lane may still help.'] : []),
    ...left(leftAlone.actuated, 'timed on demand'),
    ...left(outcome === 'no-traffic' ? [] : leftAlone.unused, 'with no traffic'),
  ];
}
