import { resolve } from 'node:path';
import { retime } from '../../app/edits/retime';
import { signalledJunctions } from '../../app/network/layout';
import { findProblems } from '../../app/problems/find-problems';
import type { Scene, Signal } from '../../app/scene/types';
import { cycleSeconds } from '../../app/signals/movements';
import { absorb } from '../../app/variants/absorb';
import { baseOf } from '../../app/variants/views';
import { jobContext } from '../../sim/jobs/job';
import { optimise } from '../../sim/jobs/optimise/optimise';
import { describeOutcome, type Delays, type Optimised } from '../../sim/protocol/optimise';
import { trialPool } from '../../sim/threads/trial-pool';
import { withAbsoluteModels, withRelativeModels } from '../models/model-paths';
import { describeProblem } from './check';
import { checkSceneOutput, inVariant, loadScene, saveScene } from './files';
import { progressBar } from './progress';
import { print, printError } from './terminal';

const THREAD = new URL('../sim/trial-thread.js', import.meta.url);

interface Options {
  output: string;
  signals?: string[];
  threads: number;
  json?: boolean;
  variant?: string;
}

export async function optimize(file: string, { output, signals, threads, json, variant }: Options): Promise<void> {
  const scene = inVariant(file, loadScene(file), variant);
  checkSceneOutput(output);
  if (signals) requireSignals(file, scene, signals);
  for (const problem of findProblems(scene)) {
    if (problem.severity === 'error') printError(describeProblem(file, problem));
  }
  const bar = progressBar('{bar} {percentage}%, {stage}');
  bar.start(1, 0, { stage: '' });
  const context = jobContext<Optimised>(trialPool(THREAD, threads), ({ share, stage }) => bar.update(share, { stage }));
  const result = await optimise(scene, { signals }, context).finally(() => bar.stop());
  const retimed = withAbsoluteModels(baseOf(absorb(scene, retime(scene, result.changes))), resolve(file));
  await saveScene(output, withRelativeModels(retimed, resolve(output)));
  print(json ? JSON.stringify(result) : summary(result));
}

function requireSignals(file: string, scene: Scene, ids: string[]): void {
  const known = new Set([...scene.crossings, ...signalledJunctions(scene)].map(({ id }) => id));
  const unknown = ids.find((id) => !known.has(id));
  if (unknown !== undefined) throw new Error(`${file}: no crossing or node with a signal has the id "${unknown}"`);
}

function summary(result: Optimised): string {
  const seconds = ({ before, after }: Delays) => `${before.toFixed(1)} s to ${after.toFixed(1)} s`;
  const timing = (signal: Signal) =>
    `cycle ${Number(cycleSeconds(signal).toFixed(1))}, greens ${signal.phases.map(({ green }) => green).join(' + ')}, offset ${signal.offset}`;
  return [
    ...result.changes.map(({ id, after, wait }) => `${id}: ${timing(after)}; wait from ${seconds(wait)}`),
    ...describeOutcome(result),
  ].join('\n');
}
