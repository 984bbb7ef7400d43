// Doing many things at once must not go through the whole scene for each. Work is counted as reads of a bystander.
import { expect, test } from 'vitest';
import { dropObjects } from '../../app/edits/drop';
import { draftRoad, layRoad } from '../../app/edits/roads/lay';
import { straightPlan } from '../../app/edits/roads/plans';
import { reverseRoads } from '../../app/edits/roads/reshape';
import { compileScene } from '../../app/network/compile';
import { findProblems } from '../../app/problems/find-problems';
import { createScene } from '../../app/scene/complete';
import { findById } from '../../app/scene/lookup';
import { Simulation } from '../../sim/run/simulation';
import { gridScene } from '../support/grid-scene';
import { backdrops } from '../support/levels';
import { node, road } from '../support/random-roads';
import { roadGrid } from '../support/road-grid';
import { advance, path, spawner } from '../support/runs';

const range = (count) => Array.from({ length: count }, (_, index) => index);
const at = (x, z) => ({ x, y: 0, z });

function readsOf(record, key, work) {
  const value = record[key];
  let reads = 0;
  Object.defineProperty(record, key, { enumerable: true, get: () => (reads++, value) });
  work();
  return reads;
}

/** The same, for a record of a scene, which may be frozen. */
function readsOfLast(scene, list, key, work) {
  const bystander = { ...scene[list].at(-1) };
  return readsOf(bystander, key, () => work({ ...scene, [list]: scene[list].with(-1, bystander) }));
}

function expectNoGrowth(readsWith, few = 6, many = 60) {
  const usual = readsWith(few);
  expect(usual).toBeGreaterThan(0);
  expect(readsWith(many)).toBeLessThanOrEqual(2 * usual);
}

/** Streets side by side, each with a joint halfway, and a last one far from them. */
const streets = (count, roadRest = {}, jointRest = (_row) => ({})) =>
  createScene({
    nodes: [
      ...range(count).flatMap((row) => [
        node(`w${row}`, 0, row * 60),
        node(`m${row}`, row % 2 ? 102 : 160, row * 60, jointRest(row)),
        node(`e${row}`, 300, row * 60),
      ]),
      ...[node('far', 0, -500), node('further', 0, -600)],
    ],
    roads: [
      ...range(count).flatMap((row) => [road(`w${row}`, `m${row}`, roadRest), road(`m${row}`, `e${row}`, roadRest)]),
      road('far', 'further'),
    ],
  });

const lines = (count, rest = {}) =>
  createScene({ paths: range(count).map((row) => path(`p${row}`, [[0, row * 8], [120, row * 8]])), ...rest }); // prettier-ignore

test('a road drawn across many', () => {
  expectNoGrowth((count) =>
    readsOfLast(streets(count), 'nodes', 'id', (scene) => {
      const [from, to] = [at(100, -50), at(100, count * 60)].map((point) => ({ point, elevation: 0 }));
      const stroke = { from, to, plan: straightPlan(from.point, to.point), type: 'street' };
      const laid = layRoad(
        scene,
        draftRoad(scene, stroke, ({ x, z }) => at(x, z)),
      );
      const places = laid.nodeIds.slice(1, -1).map((id) => findById(laid.scene.nodes, id).position);
      expect(places).toEqual(range(count).map((row) => at(100, row * 60)));
    }),
  );
});

test('one-way roads reversed at many signals', () => {
  const signal = (row) => ({ signal: { phases: [{ go: [`w${row}-m${row}`], green: 20 }] } });
  expectNoGrowth((count) =>
    readsOfLast(streets(count, { lanes: { forward: 1, backward: 0 } }, signal), 'nodes', 'id', (scene) => {
      const { nodes } = reverseRoads(
        scene,
        scene.roads.slice(0, -1).map(({ id }) => id),
      );
      expect(nodes[1].signal.phases.flatMap(({ go }) => go)).toContain('m0-e0');
    }),
  );
});

test('many paths dropped onto rolling ground', () => {
  expectNoGrowth((count) =>
    readsOfLast(lines(count + 1, { backdrops }), 'paths', 'id', (scene) => {
      const chosen = range(count).map((row) => ({ kind: 'paths', id: `p${row}` }));
      const points = dropObjects(scene, chosen, (x) => [1 + Math.sin(x / 8)]).paths.flatMap((each) => each.waypoints);
      expect(points.length).toBeGreaterThan(6 * count);
      expect(new Set(points.map(({ id }) => id)).size).toBe(points.length);
    }),
  );
});

test.each(['time', 'name'])('many closures worked by cues on %s', (on) => {
  expectNoGrowth((count) => {
    const closures = range(count + 1).map((row) => ({ id: `works${row}`, position: at(60, row * 8), closed: false }));
    const when = on === 'time' ? { on, at: 1 } : { on };
    const cues = range(count).map((row) => ({
      id: `cue${row}`,
      when,
      actions: [{ do: 'close', target: `works${row}` }],
    }));
    return readsOfLast(lines(count + 1, { closures, cues }), 'closures', 'closed', (scene) => {
      const simulation = new Simulation(scene);
      if (on === 'name') for (const { id } of cues) simulation.fire(id);
      expect(advance(simulation, 2).world.state.blockages.shut.size).toBe(count);
    });
  });
});

test('the problems of many spawners with destinations', () => {
  expectNoGrowth((count) => {
    const grid = roadGrid(4, 0, { type: () => 'street' });
    const to = ['2:2'];
    const spawners = range(count).map((each) => ({ ...spawner('1:1', 600, 600, { to }), id: `spawner${each}` }));
    const scene = createScene({ ...grid, spawners });
    return readsOf(
      compileScene(scene).lanes.find(({ ring }) => ring >= 0),
      'next',
      () => findProblems(scene),
    );
  });
});

test('the problems of many crossings', () => {
  expectNoGrowth(
    (size) => {
      const scene = gridScene(size, 0, { turns: true });
      const { lanes, stopLines } = compileScene(scene);
      const { lane } = stopLines[0];
      return readsOf(lanes[lane], 'road', () => findProblems(scene));
    },
    2,
    5,
  );
});
