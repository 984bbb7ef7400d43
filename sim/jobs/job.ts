// A job is an async function that asks for trials and knows nothing of where they run.
import type { Scene } from '../../app/scene/types';
import type { JobProgress } from '../protocol/jobs';
import { runTrial, type Measures, type Trial } from './trial';

/** Gives their measures in the same order. `onShare` hears how much of them all is done. */
export type RunTrials = (trials: Trial[], onShare?: (share: number) => void) => Promise<Measures[]>;

export interface JobContext<Result = unknown> {
  /** Rejects once the job is cancelled, so a job that spends its time on trials need not look at `signal`. */
  runTrials: RunTrials;
  report: (progress: JobProgress<Result>) => void;
  signal: AbortSignal;
}

export type Job<Input, Result> = (scene: Scene, input: Input, context: JobContext<Result>) => Promise<Result>;

/** Runs one trial somewhere, and rejects as soon as `signal` aborts. */
export type TrialRunner = (trial: Trial, signal: AbortSignal, onShare: (share: number) => void) => Promise<Measures>;

export const inThisThread: TrialRunner = async (trial, signal, onShare) => {
  signal.throwIfAborted();
  return runTrial(trial, (share) => {
    onShare(share);
    signal.throwIfAborted();
  });
};

export function jobContext<Result>(
  runner: TrialRunner = inThisThread,
  report: JobContext<Result>['report'] = () => {},
  signal: AbortSignal = new AbortController().signal,
): JobContext<Result> {
  const runTrials: RunTrials = (trials, onShare) => {
    let done = 0;
    return Promise.all(
      trials.map(async (trial) => {
        let own = 0;
        const advance = (share: number) => {
          done += share - own;
          own = share;
          onShare?.(Math.min(1, done / trials.length));
        };
        const measures = await runner(trial, signal, advance);
        advance(1);
        return measures;
      }),
    );
  };
  return { runTrials, report, signal };
}
