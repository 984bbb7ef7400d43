import { expect, test } from 'vitest';
import { createScene } from '../../app/scene/complete';
import { Simulation } from '../../sim/run/simulation';
import { traceRows } from '../../sim/run/trace';
import { explainWait } from '../../sim/why/chain';
import { node, road } from '../support/random-roads';
import { advance, auditedRun, path, spawner } from '../support/runs';

const LINE = [
  [0, 0],
  [200, 0],
  [300, 0],
  [600, 0],
];

function marked(marks, { points = LINE, shape = {}, count = 1, paths = [], ...rest } = {}) {
  const main = path('main', points, shape);
  main.waypoints = main.waypoints.map((waypoint, index) => ({ ...waypoint, ...marks[index] }));
  const spawners = [spawner('main', 3, 3, { count, vehicles: ['sedan'], speed: { min: 15, max: 15 } })];
  return createScene({ paths: [main, ...paths], spawners, ...rest });
}

async function rowsOf(scene, seconds) {
  const all = [];
  const { verdict, simulation } = await auditedRun(scene, seconds, { watch: (rows) => all.push(...rows) });
  expect(verdict).toMatchObject({ clean: true, examples: [] });
  return { rows: all.map((row) => ({ ...row, nose: row.x + row.length / 2 })), totals: simulation.totals };
}

test('a speed is reached by gentle braking, holds past a fork, and lasts until the next', async () => {
  const points = [
    [0, 0],
    [200, 0],
    [250, 0],
    [300, 0],
    [700, 0],
  ];
  const paths = [path('side', [[300, 60]], { fork: { from: 'main.2', weight: 0 } })];
  const { rows } = await rowsOf(marked({ 1: { speed: 5 }, 3: { speed: 22 } }, { points, paths }), 70);
  for (const { speed } of rows.filter(({ nose }) => nose > 200 && nose < 300))
    expect(Math.abs(speed - 5)).toBeLessThan(0.4);
  expect(Math.max(...rows.slice(1).map(({ speed }, step) => 10 * (rows[step].speed - speed)))).toBeLessThan(2.6);
  expect(rows.at(-1).speed).toBeGreaterThan(21);
});

test.each([0, 1, 3])('each vehicle waits its time at waypoint %i, and none is held for good', async (index) => {
  const { rows, totals } = await rowsOf(marked({ [index]: { wait: 5 } }, { count: 4 }), 110);
  const there = rows.filter(({ nose, speed }) => speed === 0 && Math.abs(nose - Math.max(5, LINE[index][0])) < 1.5);
  const ids = [...new Set(there.map(({ id }) => id))];
  expect(ids).toHaveLength(4);
  for (const id of ids) expect(Math.abs(there.filter((row) => row.id === id).length / 10 - 5.25)).toBeLessThan(0.4);
  expect(totals).toMatchObject({ arrived: 4, removed: 0 });
});

test('on a loop it waits on every lap', async () => {
  const points = [
    [0, 0],
    [60, 0],
    [60, 60],
    [0, 60],
  ];
  const { rows } = await rowsOf(marked({ 0: { wait: 2 } }, { points, shape: { closed: true } }), 115);
  expect(rows.filter(({ speed }, step) => speed === 0 && rows[step - 1]?.speed > 0).length).toBeGreaterThanOrEqual(3);
});

test('a wait just beyond a crossing path locks no one out', async () => {
  const paths = [
    path('across', [
      [197, -100],
      [197, 100],
    ]),
  ];
  const scene = marked({ 1: { wait: 2 } }, { count: 4, paths });
  const both = { ...scene, spawners: [...scene.spawners, { ...scene.spawners[0], id: 'other', on: 'across' }] };
  expect((await rowsOf(both, 110)).totals).toMatchObject({ arrived: 8, removed: 0 });
});

test('a path beside roads, and into one, keeps its marks', async () => {
  const network = { nodes: [node('a', 340, 0), node('b', 500, 0)], roads: [road('a', 'b')] };
  const scene = marked({ 1: { speed: 4 } }, { points: LINE.slice(0, 3), shape: { join: 'a' }, ...network });
  const { rows } = await rowsOf(scene, 80);
  expect(rows.find(({ nose }) => nose > 310).speed).toBeCloseTo(4, 1);
  expect(rows.at(-1).speed).toBeGreaterThan(8);
});

test('why names the waypoint and the time left, and a shorter wait lets the vehicle go at once', () => {
  const simulation = advance(new Simulation(marked({ 1: { wait: 60 } })), 30);
  const [wait] = explainWait(simulation.world, 0).waits;
  expect(wait).toMatchObject({ kind: 'waypoint', place: { kind: 'waypoints', id: 'main.1' } });
  expect(wait.seconds).toBeGreaterThan(44);
  expect(wait.seconds).toBeLessThan(50);
  simulation.edit(marked({ 1: { wait: 1 } }));
  expect(traceRows(advance(simulation, 2))[0].speed).toBeGreaterThan(2);
});
