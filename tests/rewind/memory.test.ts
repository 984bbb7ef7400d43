import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { translateObjects } from '../../app/edits/transform';
import { generateTown } from '../../app/generate/town';
import { findById } from '../../app/scene/lookup';
import { remembered } from '../../app/scene/remembered';
import { Simulation } from '../../sim/run/simulation';
import { roadGrid } from '../support/road-grid';
import { advance } from '../support/runs';

setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc');

test.each([
  ['ambient traffic', () => roadGrid(2, 20)],
  ['citizens and buses', () => generateTown(200)],
])('a run with %s lets go of the networks that edits have replaced', async (_, make) => {
  const simulation = new Simulation(make());
  const replaced = Array.from({ length: 8 }, () => {
    const { scene, network } = advance(simulation, 2).world;
    simulation.edit(translateObjects(scene, [{ kind: 'nodes', id: scene.nodes[3].id }], { x: 0.5, y: 0, z: 0 }));
    return new WeakRef(network.lanes);
  });
  await new Promise((resolve) => setTimeout(resolve));
  collect();
  expect(replaced.slice(1, 4).map((lanes) => lanes.deref()?.length)).toEqual([undefined, undefined, undefined]);
  expect(replaced.at(-1).deref()).not.toBe(simulation.world.network.lanes);
});

test.each([20_000, 10])('what was made from a long undo history of %i records is let go, unless in use', (size) => {
  const made = [];
  const firstOf = remembered(
    (list) => [list],
    (list) => (made.push(list[0]), list[0]),
  );
  const [unchanged, ...history] = Array.from({ length: 200 }, (_, step) => new Array(size).fill(step));
  for (const list of history) [unchanged, list].forEach((each) => firstOf(each));
  expect(made).toHaveLength(200);
  expect([unchanged, history.at(-5), history[0]].map((list) => firstOf(list))).toEqual([0, 195, 1]);
  expect(made.slice(200)).toEqual([1]);
});

test('records are still found in lists whose index was let go', () => {
  const history = Array.from({ length: 30 }, (_, step) =>
    Array.from({ length: 5000 }, (_, at) => ({ id: `${at + step}` })),
  );
  for (const list of [...history, ...history, history[0].slice()]) expect(findById(list, '40').id).toBe('40');
});
