import { expect, test } from 'vitest';
import { createScene } from '../../app/scene/complete';
import { diffScenes } from '../../app/scene/patch';
import { Host } from '../../sim/process/host';
import { packBodies } from '../../sim/run/frames';
import { Simulation } from '../../sim/run/simulation';
import { traceRows, traceText } from '../../sim/run/trace';
import { randomEdit } from '../support/random-edits';
import { dice, randomScene } from '../support/random-scenes';
import { advance, hardScene, path, spawner } from '../support/runs';
import { withSettings } from '../support/scene-variants';

function traceOf(simulation, seconds) {
  let text = '';
  advance(simulation, seconds, () => (text += traceText(simulation)));
  return text;
}

test.each(['shared-lanes', 'crowded-spawners'])('%s: a restored snapshot continues exactly as the original', (name) => {
  const original = advance(new Simulation(withSettings(hardScene(name), { ambientVehicles: 8 })), 70);
  const snapshot = original.snapshot();
  const expected = traceOf(original, 60);
  const other = advance(new Simulation(hardScene('hairpin')), 10);
  for (const simulation of [other, original]) {
    simulation.restore(snapshot);
    expect(traceOf(simulation, 60) === expected).toBe(true);
  }
  expect(other.totals).toEqual(original.totals);
});

test.each([1, 2, 3])('replaying the log of edits repeats run %i', (seed) => {
  const roll = dice(seed);
  const edits = [];
  const live = advance(new Simulation(randomScene(seed)), 90, (simulation) => {
    if (!roll.chance(0.02)) return;
    simulation.edit(randomEdit(simulation.world.scene, roll));
    edits.push({ step: simulation.world.state.step, scene: simulation.world.scene });
  });
  expect(edits.length).toBeGreaterThan(5);
  const replay = advance(new Simulation(randomScene(seed)), 90, (simulation) => {
    for (const { step, scene } of edits)
      if (step === simulation.world.state.step) simulation.edit(structuredClone(scene));
  });
  expect(traceRows(replay)).toEqual(traceRows(live));
  expect(replay.totals).toEqual(live.totals);
});

test('a seed gives its own run', () => {
  const run = (seed) => traceOf(new Simulation(withSettings(hardScene('crossroads'), { seed })), 20);
  expect(run(1) === run(1)).toBe(true);
  expect(run(1) === run(2)).toBe(false);
});

test('changing one spawner leaves the cars of another the same', () => {
  const paths = [
    path('a', [
      [0, 0],
      [300, 0],
    ]),
    path('b', [
      [0, 50],
      [300, 50],
    ]),
  ];
  const onA = (other) =>
    traceRows(advance(new Simulation(createScene({ paths, spawners: [other, spawner('a', 2, 5)] })), 60))
      .filter(({ z }) => z === 0)
      .map(({ x, kind }) => [x, kind]);
  expect(onA(spawner('b', 1, 2)).length).toBeGreaterThan(2);
  expect(onA(spawner('b', 1, 2))).toEqual(onA(spawner('b', 7, 9)));
});

test.each([
  [0.25, 5],
  [1, 16],
  [8, 200],
  [Infinity, 33],
])('at speed %d, with frames taken every %i ms, the run is the same', (speed, frameMilliseconds) => {
  const scene = withSettings(hardScene('crossroads'), { warmUp: 5 });
  const timers = new Set();
  let now = 0;
  const clock = {
    now: () => (now += 0.2),
    after(delay, action) {
      const timer = { at: now + delay, action };
      timers.add(timer);
      return () => timers.delete(timer);
    },
  };
  const frames = [];
  let [inFlight, mostInFlight] = [0, 0];
  const host = new Host(({ type, frame }) => {
    if (type !== 'frame') return;
    frames.push(frame);
    mostInFlight = Math.max(mostInFlight, ++inFlight);
    clock.after(frameMilliseconds, () => (inFlight--, host.receive({ type: 'frame-received' })));
  }, clock);
  host.receive({ type: 'edit', patch: diffScenes(undefined, scene), revision: 1 });
  host.receive({ type: 'speed', speed });
  host.receive({ type: 'state', state: 'playing', run: 1 });
  while (!(frames.at(-1)?.report.time > 30)) {
    const next = [...timers].reduce((a, b) => (b.at < a.at ? b : a));
    timers.delete(next);
    now = Math.max(now, next.at);
    next.action();
  }

  const { report, bodies } = frames.at(-1);
  const plain = advance(new Simulation(scene), 5 + report.time);
  expect(bodies).toEqual(packBodies(plain.world, undefined, undefined));
  expect(mostInFlight).toBeLessThanOrEqual(2);
  if (speed < Infinity) expect((report.time * 1000) / now / speed).toBeCloseTo(1, 1);
});
