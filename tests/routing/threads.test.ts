import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { inThisThread } from '../../sim/routing/searchers';
import { Simulation } from '../../sim/run/simulation';
import { traceText } from '../../sim/run/trace';
import { threadPool } from '../../sim/threads/pool';
import { roadGrid } from '../support/road-grid';
import { advance } from '../support/runs';
import { withRouting } from '../support/scene-variants';

const THREAD = new URL('../../out/sim/thread.js', import.meta.url);

/** Also counts the jobs that a thread answered: any other is run here, and so read again, when it falls due. */
async function run(searchers) {
  const scene = roadGrid(4, 300);
  let [text, byThreads] = ['', 0];
  const simulation = new Simulation(scene, (job) => {
    let reads = 0;
    const answers = searchers(new Proxy(job, { get: (target, key) => (reads++, target[key]) }));
    return () => {
      const before = reads;
      const result = answers();
      if (reads === before) byThreads++;
      return result;
    };
  });
  for (let step = 0; step < 600; step++) {
    if (step === 52) simulation.edit(withRouting(scene, { turnAcross: 200 }));
    simulation.step();
    if (step % 50 === 0) text += traceText(simulation);
    if (searchers !== inThisThread) await sleep(3);
  }
  return { text, byThreads };
}

test('the run is the same whatever the number of threads', async () => {
  const alone = await run(inThisThread);
  expect(alone.byThreads).toBe(0);
  for (const threads of [1, 3]) {
    const { text, byThreads } = await run(threadPool(THREAD, threads, 0));
    expect(byThreads).toBeGreaterThan(0);
    expect(text === alone.text).toBe(true);
  }
});

test('a snapshot taken while searches are out continues exactly', () => {
  const original = advance(new Simulation(roadGrid(4, 300)), 2);
  expect(original.world.state.routing.batches.length).toBeGreaterThan(0);
  const copy = new Simulation(roadGrid(1, 0));
  copy.restore(original.snapshot());
  expect(traceText(advance(copy, 60)) === traceText(advance(original, 60))).toBe(true);
});

test('no step begins more than a few searches, however many are wanted', () => {
  let [most, all] = [0, 0];
  const simulation = new Simulation(roadGrid(4, 500), (job) => {
    [most, all] = [Math.max(most, job.searches.length), all + job.searches.length];
    return inThisThread(job);
  });
  advance(simulation, 15);
  expect(all).toBeGreaterThan(300);
  expect(most).toBeLessThanOrEqual(5);
});
