// A scene set against its baseline, by running both on the same seeds.
import type { Strips } from '../../app/meshes/lane-strips';
import type { ScenePatch } from '../../app/scene/patch';
import type { Point } from '../../app/scene/types';

export interface ComparePlan {
  seeds: number;
  /** Of each run, after its warm-up. */
  seconds: number;
}

/** What is left out of the plan is chosen to suit the scene's size. */
export interface CompareInput extends Partial<ComparePlan> {
  /** From the scene to its baseline. */
  baseline: ScenePatch;
  /** The same for as long as the baseline is, whose trials are then not run again. */
  pin: number;
}

export type ComparedMeasure = 'meanDelay' | 'throughput' | 'longestQueue' | 'removed';
export type Verdict = 'better' | 'worse' | 'noise' | 'same';

export interface Difference {
  /** Means over the seeds. */
  before: number;
  after: number;
  /** After less before, for each seed. */
  changes: number[];
  /** The true change is within this of their mean, with 99% confidence. */
  margin: number;
  verdict: Verdict;
}

/** One direction of a road, a stretch of path or the inside of a junction. */
export interface ChangedPlace {
  name: string;
  position: Point;
  /** How many more vehicles are held up there, on average: the seconds lost in each second. */
  change: number;
  /** Set if only one of the two scenes has it. */
  only?: 'added' | 'removed';
}

export interface ChangeTile {
  isOfTurns: boolean;
  isBetter: boolean;
  strips: Strips;
  /** For each strip, the size of its place's change. */
  values: Float32Array;
}

export interface Comparison extends ComparePlan {
  measures: Record<ComparedMeasure, Difference>;
  /** The largest changes that stand out from the noise, largest first; and all of them, to be drawn. */
  places: ChangedPlace[];
  tiles: ChangeTile[];
}
