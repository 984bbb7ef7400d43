// The search is paid for in simulated work, never in time, so it comes to the same plan on any machine.
import { clamp } from '../../../app/maths/vectors';
import type { Scene } from '../../../app/scene/types';
import { STEPS_PER_SECOND } from '../../../app/signals/plan';
import type { Measures } from '../trial';
import { sum } from './sites';

/** In vehicle updates. */
export const WORK = 70_000_000;
/** What a step costs besides its vehicles. */
const STEP_WORK = { fixed: 15, perSignal: 1, perCitizen: 0.1 };
const RUNS = { wanted: 24, most: 300 };
const RUN_SECONDS = { min: 180, usual: 600, max: 3600 };
/** For guessing how many vehicles will be out. */
const TRIP_SECONDS = 90;
const CITIZENS_DRIVING = 0.03;

export interface RunLength {
  seconds: number;
  warmUp: number;
}

export interface Budget {
  /** Seeds on which candidates are compared, and fresh ones on which the winner is checked. */
  searchSeeds: number;
  checkSeeds: number;
  searchRuns: number;
}

const stepWork = ({ settings }: Scene, signals: number) =>
  STEP_WORK.fixed + STEP_WORK.perSignal * signals + STEP_WORK.perCitizen * settings.city.citizens;

/** Ten minutes, or long enough for the latest spawner; less where the traffic is so heavy that few runs would fit. */
export function runLength(scene: Scene, signals: number, work: number): RunLength {
  const { settings, spawners } = scene;
  const spawned = spawners.map(({ interval: { min, max }, count = Infinity, maxAlive = Infinity }) =>
    Math.min(count, maxAlive, (2 * TRIP_SECONDS) / (min + max)),
  );
  const driving = Math.min(settings.city.maxCars, CITIZENS_DRIVING * settings.city.citizens);
  const vehicles = settings.trafficScale * (settings.ambientVehicles + sum(spawned)) + driving;
  const affordable = Math.floor(work / (RUNS.wanted * (vehicles + stepWork(scene, signals)) * STEPS_PER_SECOND));
  const latest = spawners.reduce((most, { start = 0 }) => Math.max(most, start), 0);
  const wanted = clamp(latest + RUN_SECONDS.usual / 2, RUN_SECONDS.usual, RUN_SECONDS.max);
  const seconds = clamp(affordable, RUN_SECONDS.min, wanted);
  return { seconds, warmUp: Math.min(settings.warmUp, Math.round(seconds / 4)) };
}

/** From what a first run took. */
export function budgetFor(scene: Scene, signals: number, work: number, first: Measures): Budget {
  const { seconds, warmUp } = runLength(scene, signals, work);
  const perSecond = first.vehicleUpdates / seconds + STEPS_PER_SECOND * stepWork(scene, signals);
  const runs = Math.min(RUNS.most, Math.floor(work / (perSecond * (seconds + warmUp))));
  const checkSeeds = clamp(Math.floor(runs / 16) + 2, 2, 16);
  const searchSeeds = clamp(Math.floor(runs / 24), 1, 8);
  return { searchSeeds, checkSeeds, searchRuns: Math.max(3, runs - 2 * checkSeeds) };
}
