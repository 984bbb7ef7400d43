// The pinned baseline, and its comparison with the open scene, which is made again shortly after each edit.
import { create } from 'zustand';
import { diffScenes } from '../../app/scene/patch';
import type { Scene } from '../../app/scene/types';
import type { ComparePlan, Comparison } from '../../sim/protocol/compare';
import { currentScene, useDocument } from '../document/document';
import { startJob } from '../jobs/client';
import { useInterest } from '../simulation/interest';

/** Edits that come closer together than this make one comparison. */
const SETTLE_MS = 500;

interface CompareState {
  baseline: Scene | undefined;
  /** What the designer has chosen of the plan. */
  choice: Partial<ComparePlan>;
  /** The latest, which is out of date while there is a `progress` or an `error`. */
  comparison: Comparison | undefined;
  /** Whether it was of a scene that differed from the baseline. */
  wasEdited: boolean;
  progress: number | undefined;
  error: string | undefined;
  wantsMap: boolean;
}

export const useCompare = create<CompareState>(() => ({
  baseline: undefined,
  choice: {},
  comparison: undefined,
  wasEdited: false,
  progress: undefined,
  error: undefined,
  wantsMap: true,
}));

let pin = 0;
let awaitsGestureEnd = false;
let cancel: (() => void) | undefined;

export function pinBaseline(): void {
  pin++;
  awaitsGestureEnd = false;
  useCompare.setState({ baseline: currentScene(), comparison: undefined, wasEdited: false });
  compareNow();
}

export function unpinBaseline(): void {
  cancel?.();
  useCompare.setState(useCompare.getInitialState());
}

export function choosePlan(change: Partial<ComparePlan>): void {
  useCompare.setState(({ choice }) => ({ choice: { ...choice, ...change } }));
  compareNow();
}

export function compareNow(): void {
  const { baseline, choice } = useCompare.getState();
  if (!baseline) return;
  markOutOfDate();
  const scene = currentScene();
  const input = { ...choice, pin, baseline: diffScenes(scene, baseline) };
  const job = startJob('compare', scene, input, ({ share }) => useCompare.setState({ progress: share }));
  cancel = job.cancel;
  job.result.then(
    (comparison) =>
      comparison && useCompare.setState({ comparison, wasEdited: scene !== baseline, progress: undefined }),
    (error: Error) => useCompare.setState({ error: error.message, progress: undefined }),
  );
}

function markOutOfDate(): void {
  cancel?.();
  useCompare.setState({ progress: 0, error: undefined });
}

/** Another overlay takes the map's place for as long as it is shown. */
export function useIsChangeShown(): boolean {
  const isWanted = useCompare(({ wantsMap, wasEdited }) => wantsMap && wasEdited);
  return useInterest(({ overlay }) => isWanted && overlay === undefined);
}

useDocument.subscribe(({ scene, generation, gesture }, before) => {
  if (!useCompare.getState().baseline) return;
  if (generation !== before.generation) return unpinBaseline();
  if (scene === before.scene && !awaitsGestureEnd) return;
  markOutOfDate();
  awaitsGestureEnd = gesture !== undefined;
  const timer = awaitsGestureEnd ? undefined : setTimeout(compareNow, SETTLE_MS);
  cancel = () => clearTimeout(timer);
});
