// One run of a scene from its start, reduced to figures. The same trial gives the same figures wherever it is run.
import type { Scene } from '../../app/scene/types';
import { STEPS_PER_SECOND, toSteps } from '../../app/signals/plan';
import { Simulation } from '../run/simulation';
import { LaneTally, type LaneFigures } from './lane-tally';
import { Surveyor, type Survey } from './optimise/survey';

export interface Trial {
  scene: Scene;
  seed: number;
  /** Measured from time 0, after the warm-up. */
  seconds: number;
  /** In place of the scene's own. */
  warmUp?: number;
  /** Asks for `lanes`, which costs a little time. */
  byLane?: boolean;
  /** Asks for `survey`, likewise. */
  bySignal?: boolean;
}

export interface Measures {
  /** Seconds lost for each of `vehicles`, which counts those still driving and those waiting for room to spawn. */
  meanDelay: number;
  vehicles: number;
  /** Vehicles that arrive in an hour. */
  throughput: number;
  /** The most vehicles that stood in one lane at once, with those waiting to spawn on it. */
  longestQueue: number;
  /** Taken off the road to end a gridlock or for want of a route. */
  removed: number;
  /** The work that it took, warm-up apart. */
  vehicleUpdates: number;
  lanes?: LaneFigures;
  survey?: Survey;
}

/** `onSecond` hears the share done at each simulated second, and may throw to end the trial. */
export function runTrial(
  { scene, seed, seconds, warmUp = scene.settings.warmUp, byLane = false, bySignal = false }: Trial,
  onSecond?: (share: number) => void,
): Measures {
  const simulation = new Simulation({ ...scene, settings: { ...scene.settings, seed, warmUp } });
  const { world } = simulation;
  const { state } = world;
  const [first, last] = [state.step, toSteps(seconds)];
  const tally = new LaneTally(world.network.lanes.length);
  const surveyor = bySignal ? new Surveyor(world) : undefined;
  while (state.step < last) {
    simulation.step();
    surveyor?.afterStep();
    if (byLane && state.step >= 0) tally.countEntries(world);
    if (state.step % STEPS_PER_SECOND !== 0) continue;
    if (state.step > 0) tally.sampleSecond(world);
    onSecond?.((state.step - first) / (last - first));
  }
  const { meanDelay, spawned, arrived, removed, vehicleUpdates } = simulation.totals;
  return {
    meanDelay,
    vehicles: state.spawners.reduce((sum, { waiting }) => sum + waiting, spawned),
    throughput: (3600 * arrived) / seconds,
    longestQueue: tally.figures.longestQueue.reduce((a, b) => Math.max(a, b), 0),
    removed,
    vehicleUpdates,
    ...(surveyor && { survey: surveyor.finish() }),
    ...(byLane && { lanes: tally.figures }),
  };
}
