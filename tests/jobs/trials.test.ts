import { expect, test } from 'vitest';
import { layoutScene } from '../../app/network/layout';
import { diffScenes } from '../../app/scene/patch';
import { jobContext } from '../../sim/jobs/job';
import { JobHost } from '../../sim/jobs/job-host';
import { runTrial } from '../../sim/jobs/trial';
import { Simulation } from '../../sim/run/simulation';
import { trialPool } from '../../sim/threads/trial-pool';
import { crossroads, withGreens } from './crossroads';

const THREAD = new URL('../../out/sim/trial-thread.js', import.meta.url);
const trial = { scene: crossroads, seed: 5, seconds: 120, byLane: true };

test('a trial has the totals of a plain run, and its lanes account for them', () => {
  const simulation = new Simulation({ ...crossroads, settings: { ...crossroads.settings, seed: 5 } });
  while (simulation.time < 120) simulation.step();
  const { meanDelay, throughput, vehicles, lanes } = runTrial(trial);
  expect(meanDelay).toBe(simulation.totals.meanDelay);
  expect(throughput).toBe(30 * simulation.totals.arrived);
  expect(lanes!.lostSeconds.reduce((a, b) => a + b) / (meanDelay * vehicles)).toBeCloseTo(1, 1);
});

test('a queue at a red that never ends counts those that have no room to spawn', () => {
  const spawners = [{ ...crossroads.spawners[1], interval: { min: 3, max: 3 }, count: 25 }];
  const scene = { ...withGreens(3600, 5), spawners };
  const { longestQueue, throughput, lanes } = runTrial({ ...trial, scene });
  const approach = layoutScene(scene).lanes.findIndex(({ road }) => road?.fromNode === 'north');
  expect({ longestQueue, throughput }).toEqual({ longestQueue: 25, throughput: 0 });
  expect(lanes!.longestQueue[approach]).toBe(25);
  expect(lanes!.entered[approach]).toBeLessThan(15);
});

test('measures do not depend on the number of threads, or on what a thread ran before', async () => {
  const shorter = { ...crossroads, roads: crossroads.roads.slice(0, 3), spawners: crossroads.spawners.slice(0, 1) };
  const trials = [crossroads, withGreens(30, 10), shorter, crossroads].map((scene) => ({ ...trial, scene }));
  const expected = trials.map((each) => runTrial(each));
  for (const threads of [1, 2]) {
    const shares: number[] = [];
    const measures = await jobContext(trialPool(THREAD, threads)).runTrials(trials, (share) => shares.push(share));
    expect(measures).toEqual(expected);
    expect(shares.at(-1)).toBeCloseTo(1);
  }
});

test('a cancelled job frees its thread for the next, and a failed thread is replaced', async () => {
  const pool = trialPool(THREAD, 1);
  const controller = new AbortController();
  const endless = { ...trial, seconds: 1e8 };
  const cancelled = jobContext(pool, undefined, controller.signal).runTrials([endless, endless], () =>
    controller.abort(),
  );
  await expect(cancelled).rejects.toThrow('aborted');
  const { runTrials } = jobContext(pool);
  await expect(runTrials([{ ...trial, scene: { ...crossroads, nodes: [] } }])).rejects.toThrow('A trial run failed');
  expect(await runTrials([trial])).toEqual([runTrial(trial)]);
});

test('the host reports a failure, and says nothing of a cancelled job', async () => {
  const messages: unknown[] = [];
  const host = new JobHost(
    (message) => messages.push(message),
    () => Promise.reject(new Error('No threads.')),
  );
  const start = { type: 'start', name: 'compare', input: { pin: 1, baseline: {} } } as const;
  const first = host.receive({ ...start, id: 1, patch: diffScenes(undefined, crossroads) });
  await Promise.all([first, host.receive({ type: 'cancel', id: 1 }), host.receive({ ...start, id: 2, patch: {} })]);
  expect(messages).toEqual([{ type: 'failed', id: 2, error: 'No threads.' }]);
});
