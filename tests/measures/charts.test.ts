import { expect, test } from 'vitest';
import { createScene } from '../../app/scene/complete';
import { CHARTS, plot } from '../../renderer/charts/series';
import { MOST_MOMENTS, Recorder } from '../../sim/measures/recorder';
import { Simulation } from '../../sim/run/simulation';
import { node, road } from '../support/random-roads';
import { advance, path, spawner } from '../support/runs';

const steady = { speed: { min: 10, max: 10 }, vehicles: ['sedan'] };
const street = (id, z) =>
  path(id, [
    [0, z],
    [600, z],
  ]);
const alwaysRed = { phases: [{ go: ['north'], green: 3000 }] };

function record(source, seconds, objects?) {
  const simulation = new Simulation(createScene(source));
  const recorder = new Recorder(simulation.world, objects);
  advance(simulation, seconds, ({ world }) => recorder.afterStep(world));
  const latest = Object.fromEntries(CHARTS.map((chart) => [chart.title, plot(chart, recorder.history)[1].at(-1)]));
  return { ...latest, history: recorder.history, simulation };
}

const twoStreets = {
  paths: [street('busy', 0), street('quiet', 50)],
  spawners: [spawner('busy', 6, 6, steady), spawner('quiet', 20, 20, steady)],
};

test.each([
  ['the scene', undefined, 13],
  ['a path', [{ kind: 'paths', id: 'busy' }], 10],
  ['a spawner', [{ kind: 'spawners', id: 'from-quiet' }], 3],
])('%s carries what its spawners send, each for the minute that the trip takes', (_, objects, perMinute) => {
  const { Vehicles, Delay, Throughput } = record(twoStreets, 300, objects);
  expect(Math.abs(Throughput - perMinute)).toBeLessThanOrEqual(1);
  expect(Math.abs(Vehicles - perMinute)).toBeLessThanOrEqual(1);
  expect(Delay).toBeLessThan(2);
});

test('a crossing that never turns green shows its queue at a standstill, and nothing through', () => {
  const source = {
    ...twoStreets,
    spawners: [spawner('busy', 3, 3, { ...steady, count: 5 }), twoStreets.spawners[1]],
    crossings: [{ id: 'lights', position: { x: 300, y: 0, z: 0 }, signal: alwaysRed }],
  };
  const { Vehicles, Delay, Throughput } = record(source, 200, [{ kind: 'crossings', id: 'lights' }]);
  expect([Vehicles, Throughput]).toEqual([5, 0]);
  expect(Delay).toBeCloseTo(60, 0);
});

test.each([
  ['roads', 'a-joint'],
  ['nodes', 'joint'],
  ['nodes', 'fork'],
])('%s %s counts each vehicle once', (kind, id) => {
  const source = {
    nodes: [node('a', 0, 0), node('joint', 100, 0), node('fork', 200, 0), node('b', 300, 0), node('c', 200, 100)],
    roads: [road('a', 'joint'), road('joint', 'fork'), road('fork', 'b'), road('fork', 'c')],
    spawners: [spawner('a', 4, 4, { count: 7, to: ['b', 'c'] })],
  };
  expect(record(source, 120, [{ kind, id }]).history.passed.at(-1)).toBe(7);
});

test('a long run keeps a bounded history, evenly spaced from its start, with the same rates', () => {
  const { history, Throughput } = record(twoStreets, 3000);
  expect(history.time.length).toBeLessThanOrEqual(MOST_MOMENTS);
  expect(history.time).toEqual(Array.from({ length: 376 }, (_, at) => 8 * at));
  expect(Math.abs(Throughput - 13)).toBeLessThan(1.5);
});
