// The job that sets a scene against its baseline.
import { applyPatch } from '../../app/scene/patch';
import type { Scene } from '../../app/scene/types';
import type { Job } from '../jobs/job';
import type { Measures } from '../jobs/trial';
import type { ComparedMeasure, CompareInput, Comparison } from '../protocol/compare';
import { changedPlaces } from './changed-places';
import { differenceOf, type Sense } from './paired';
import { planFor } from './plan';

const SENSES: Record<ComparedMeasure, Sense> = {
  meanDelay: { least: 0.05 },
  throughput: { least: 0.5, isMoreBetter: true },
  longestQueue: { least: 0.05 },
  removed: { least: 0.05 },
};

/** It remembers the trials of the latest baseline. */
export function comparer(): Job<CompareInput, Comparison> {
  let kept: { pin: number; seconds: number; bySeed: Map<number, Measures> } | undefined;

  return async (scene, input, { runTrials, report }) => {
    const baseline = applyPatch(scene, input.baseline);
    const plan = planFor(baseline, scene);
    const { pin, seeds = plan.seeds, seconds = plan.seconds } = input;
    if (kept?.pin !== pin || kept.seconds !== seconds) kept = { pin, seconds, bySeed: new Map() };
    const { bySeed } = kept;
    const allSeeds = Array.from({ length: seeds }, (_, at) => baseline.settings.seed + at);
    const missing = allSeeds.filter((seed) => !bySeed.has(seed));
    const isEdited = Object.keys(input.baseline).length > 0;

    const shares: number[] = [];
    const run = async (of: Scene, seed: number) => {
      const at = shares.push(0) - 1;
      const [measures] = await runTrials([{ scene: of, seed, seconds, byLane: true }], (share) => {
        shares[at] = share;
        report({ share: shares.reduce((a, b) => a + b) / (missing.length + (isEdited ? seeds : 0)) });
      });
      return measures;
    };
    // Each of the baseline's is kept as it comes, since the next edit may cancel the rest.
    const [, edited] = await Promise.all([
      Promise.all(missing.map(async (seed) => bySeed.set(seed, await run(baseline, seed)))),
      isEdited ? Promise.all(allSeeds.map((seed) => run(scene, seed))) : undefined,
    ]);
    const before = allSeeds.map((seed) => bySeed.get(seed)!);
    const after = edited ?? before;

    const measures = {} as Comparison['measures'];
    for (const name of Object.keys(SENSES) as ComparedMeasure[]) {
      const valuesOf = (trials: Measures[]) => trials.map((trial) => trial[name]);
      measures[name] = differenceOf(valuesOf(before), valuesOf(after), SENSES[name]);
    }
    const runsOf = (of: Scene, trials: Measures[]) => ({
      scene: of,
      lostSeconds: trials.map(({ lanes }) => lanes!.lostSeconds),
    });
    const map = isEdited ? changedPlaces(runsOf(baseline, before), runsOf(scene, after), seconds) : undefined;
    return { seeds, seconds, measures, places: [], tiles: [], ...map };
  };
}
