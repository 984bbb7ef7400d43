import { findProblems } from '../../app/problems/find-problems';
import { withRunChoices, type RunChoices } from '../../app/scene/run-choices';
import { toSteps } from '../../app/signals/plan';
import { reportCity } from '../../sim/citizens/reports';
import type { CityReport } from '../../sim/protocol/city';
import type { Totals } from '../../sim/protocol/frame';
import { Simulation } from '../../sim/run/simulation';
import { TRACE_HEADER, traceText } from '../../sim/run/trace';
import { threadPool } from '../../sim/threads/pool';
import { describeProblem } from './check';
import { scheduleCalls, type CueCall } from './cue-calls';
import { inVariant, loadScene, writeOutput } from './files';
import { keepHeapTight } from './heap';
import { progressBar } from './progress';
import { print, printError } from './terminal';

const THREAD = new URL('../sim/thread.js', import.meta.url);

interface Options extends RunChoices {
  seconds: number;
  threads: number;
  cue?: CueCall[];
  trace?: string;
  json?: boolean;
  variant?: string;
}

export async function simulate(
  file: string,
  { seconds, seed, vehicles, threads, cue = [], trace, json, variant }: Options,
): Promise<void> {
  keepHeapTight();
  const scene = withRunChoices(inVariant(file, loadScene(file), variant), { seed, vehicles });
  const calls = scheduleCalls(file, scene, cue, seconds);
  for (const problem of findProblems(scene)) {
    // With no traffic at all, the figures would pass for those of a quiet town.
    if (problem.code === 'too-many-overlaps') throw new Error(describeProblem(file, problem));
    if (problem.severity === 'error') printError(describeProblem(file, problem));
  }
  const simulation = new Simulation(scene, threadPool(THREAD, threads));
  const moments = run(simulation, seconds, calls);
  if (trace) await writeOutput(trace, traceOf(moments));
  else while (!moments.next().done);
  const { totals, time } = simulation;
  const trips = reportCity(simulation.world)?.trips;
  print(
    json
      ? JSON.stringify({ seconds: time, seed: scene.settings.seed, ...totals, trips })
      : summary(time, totals, trips),
  );
}

/** Yields at time 0 and after each step from there. */
function* run(simulation: Simulation, seconds: number, calls: Map<number, string[]>): Generator<Simulation> {
  const bar = progressBar('{bar} {percentage}%, {eta_formatted} left');
  const steps = toSteps(seconds - simulation.time);
  bar.start(steps, 0);
  try {
    for (let step = 0; step <= steps; step++) {
      if (step > 0) simulation.step();
      for (const cueId of calls.get(toSteps(simulation.time)) ?? []) simulation.fire(cueId);
      if (simulation.time >= 0) yield simulation;
      if (step % 64 === 0) bar.update(step);
    }
  } finally {
    bar.stop();
  }
}

function* traceOf(moments: Iterable<Simulation>): Generator<string> {
  yield TRACE_HEADER;
  for (const moment of moments) yield traceText(moment);
}

function summary(
  seconds: number,
  { spawned, arrived, active, removed, meanDelay }: Totals,
  trips?: CityReport['trips'],
): string {
  return [
    `Simulated   ${seconds} s`,
    `Spawned     ${spawned}`,
    `Arrived     ${arrived}`,
    `Driving     ${active}`,
    `Removed     ${removed}`,
    `Mean delay  ${meanDelay.toFixed(1)} s`,
    ...(trips ? [`Trips       ${trips.walk} on foot, ${trips.car} by car, ${trips.transit} by transit`] : []),
  ].join('\n');
}
