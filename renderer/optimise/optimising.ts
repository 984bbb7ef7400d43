// One optimisation at a time, from its start until it is applied or put away. The scene can be edited meanwhile.
import { create } from 'zustand';
import { retime, stillApplies } from '../../app/edits/retime';
import type { Scene } from '../../app/scene/types';
import { variantOf } from '../../app/variants/views';
import type { JobProgress } from '../../sim/protocol/jobs';
import type { Optimised } from '../../sim/protocol/optimise';
import { currentScene, edit, showVariant, useDocument } from '../document/document';
import { startJob } from '../jobs/client';
import { notify } from '../notices/notices';

export interface Optimising {
  /** As it was at the start. */
  scene: Scene;
  /** Undefined for all. */
  signals: string[] | undefined;
  progress: JobProgress;
  result?: Optimised;
  stop: () => void;
}

export const useOptimising = create<{ current?: Optimising }>(() => ({}));

const update = (change: Partial<Optimising>) =>
  useOptimising.setState(({ current }) => ({ current: current && { ...current, ...change } }));

export function closeOptimising(): void {
  useOptimising.getState().current?.stop();
  useOptimising.setState({ current: undefined });
}

export function startOptimising(signals?: string[]): void {
  closeOptimising();
  const { scene, generation } = useDocument.getState();
  const job = startJob('optimise', scene, { signals }, (progress) => update({ progress }));
  const stopWatching = useDocument.subscribe((state) => state.generation === generation || closeOptimising());
  const stop = () => {
    job.cancel();
    stopWatching();
  };
  useOptimising.setState({ current: { scene, signals, progress: { share: 0, stage: 'Starting' }, stop } });
  job.result.then(
    (result) => result && update({ result }),
    (error: Error) => {
      closeOptimising();
      notify('error', 'The signals could not be optimised', error.message);
    },
  );
}

/** A signal that the designer has changed meanwhile keeps that change. */
export function applyOptimised({ changes }: Optimised): void {
  // The timings suit the traffic of the variant that they were found for.
  const searched = useOptimising.getState().current?.scene;
  if (searched) showVariant(variantOf(searched)?.id);
  const applicable = changes.filter((change) => stillApplies(currentScene(), change));
  edit('Optimise Signals', (scene) => retime(scene, applicable));
  closeOptimising();
}
