import { expect, test } from 'vitest';
import { createScene } from '../../app/scene/complete';
import { LAMP } from '../../sim/protocol/frame';
import { packBodies } from '../../sim/run/frames';
import { Simulation } from '../../sim/run/simulation';
import { traceRows } from '../../sim/run/trace';
import { gridScene } from '../support/grid-scene';
import { advance, auditedRun, path, spawner } from '../support/runs';

const main = path('main', [
  [0, 0],
  [100, 0],
  [200, 0],
  [300, 0],
]);

async function lastRows(scene, seconds) {
  const last = new Map();
  const { verdict, simulation } = await auditedRun(scene, seconds, {
    watch: (rows) => rows.forEach((row) => last.set(row.id, row)),
  });
  expect(verdict).toMatchObject({ clean: true, vehiclesBrakingHarshly: 0 });
  expect(simulation.totals.removed).toBe(0);
  return { rows: [...last.values()], totals: simulation.totals, verdict };
}

test.each(['main.1', 'main.0'])('a fork at %s takes its share of the traffic', async (from) => {
  const branch = path('branch', [[100, 100]], { fork: { from, weight: 3 } });
  const { rows } = await lastRows(
    createScene({ paths: [main, branch], spawners: [spawner('main', 4, 4, { count: 150 })] }),
    660,
  );
  expect(rows.filter(({ z }) => z > 50).length / 150).toBeCloseTo(0.75, 1);
});

test('a driver indicates before forking off', () => {
  const branch = path('branch', [[100, 100]], { fork: { from: 'main.1', weight: 1000 } });
  const shown = new Set();
  const scene = createScene({ paths: [main, branch], spawners: [spawner('main', 4, 4, { count: 1 })] });
  advance(new Simulation(scene), 20, ({ world }) =>
    shown.add(packBodies(world, undefined, undefined).lamps[0] & ~LAMP.brake),
  );
  expect(shown).toEqual(new Set([0, LAMP.right]));
});

test('two busy paths zip together at a join', async () => {
  const side = path('side', [[100, 80]], { join: 'main.2' });
  const spawners = ['main', 'side'].map((on) => spawner(on, 2, 3, { count: 40 }));
  const { rows, totals, verdict } = await lastRows(createScene({ paths: [main, side], spawners }), 330);
  expect(totals.arrived).toBe(80);
  expect(rows.every(({ x }) => x > 290)).toBe(true);
  expect(verdict.longestStandstill).toBeLessThan(15);
});

test('a spawner on a loop stops before the loop jams', async () => {
  const loop = path(
    'loop',
    [
      [0, 0],
      [80, 0],
      [80, 80],
      [0, 80],
    ],
    { closed: true },
  );
  const { totals, verdict } = await lastRows(createScene({ paths: [loop], spawners: [spawner('loop', 1)] }), 300);
  expect(totals).toMatchObject({ arrived: 0 });
  expect(totals.active).toBeGreaterThan(6);
  expect(verdict.longestStandstill).toBe(0);
});

test('a ring that is fed faster than it drains keeps moving', async () => {
  const loop = path(
    'loop',
    [
      [0, 0],
      [25, 0],
      [50, 0],
      [50, 50],
      [25, 50],
      [0, 50],
    ],
    { closed: true },
  );
  const paths = [
    loop,
    path('in', [[0, -80]], { join: 'loop.1' }),
    path('out', [[0, 130]], { fork: { from: 'loop.4', weight: 0.2 } }),
  ];
  const { totals } = await lastRows(createScene({ paths, spawners: [spawner('in', 1, 1, { count: 30 })] }), 1100);
  expect(totals.arrived).toBe(30);
});

test('a turn across traffic waits inside the crossing for a gap, and oncoming cars keep their speed', async () => {
  const paths = [
    path('turn', [
      [-100, 2],
      [2, 2],
      [2, -100],
    ]),
    path('oncoming', [
      [100, -2],
      [-100, -2],
    ]),
  ];
  const cars = { vehicles: ['sedan'], speed: { min: 14, max: 14 } };
  const spawners = [
    spawner('turn', 1, 1, { ...cars, count: 1, start: 5 }),
    spawner('oncoming', 2.5, 2.5, { ...cars, count: 8 }),
  ];
  const signal = {
    phases: [
      { go: ['east', 'west'], green: 60 },
      { go: [], green: 10 },
    ],
  };
  const scene = createScene({ paths, spawners, crossings: [{ id: 'lights', position: { x: 0, y: 0, z: 0 }, signal }] });
  const rows = [];
  const { verdict, simulation } = await auditedRun(scene, 60, { watch: (step) => rows.push(...step) });
  expect([verdict.clean, simulation.totals.arrived]).toEqual([true, 9]);
  expect(rows.some(({ x, z, speed }) => z > 0 && speed === 0 && x + 2.3 > -12)).toBe(true);
  expect(Math.min(...rows.filter(({ heading }) => heading === -90).map(({ speed }) => speed))).toBeGreaterThan(13);
});

test('a grid of crossings with turns runs cleanly', async () => {
  const { totals } = await lastRows(gridScene(2, 90, { turns: true }), 240);
  expect(totals.arrived).toBeGreaterThan(100);
});

test('moving a point under traffic keeps every car, and leaves those far from it alone', () => {
  const scene = createScene({ paths: [main], spawners: [spawner('main', 2, 3)] });
  const simulation = advance(new Simulation(scene), 40);
  const before = traceRows(simulation);
  const waypoints = scene.paths[0].waypoints.map((point, index) => (index === 0 ? { ...point, z: 30 } : point));
  simulation.edit({ ...scene, paths: [{ ...scene.paths[0], waypoints }] });
  const after = traceRows(simulation);
  expect(after.map(({ id }) => id)).toEqual(before.map(({ id }) => id));
  after.forEach(({ x, z }, index) =>
    before[index].x > 110 ? expect(x).toBeCloseTo(before[index].x, 1) : expect(z).toBeGreaterThanOrEqual(0),
  );
  expect(after.some(({ z }) => z > 5)).toBe(true);
});

test('deleting a branch under traffic sends its cars back to their spawner, counted', () => {
  const branch = path('branch', [[100, 300]], { fork: { from: 'main.1', weight: 1000 } });
  const scene = createScene({ paths: [main, branch], spawners: [spawner('main', 3, 3, { count: 3 })] });
  const simulation = advance(new Simulation(scene), 21);
  simulation.edit({ ...scene, paths: scene.paths.slice(0, 1) });
  expect(advance(simulation, 60).totals).toMatchObject({ spawned: 6, removed: 3, arrived: 3, active: 0 });
});

test.each([0.6, 1.2, 2, 3.5])('a corner with a stray point %d m away is still driven smoothly', async (gap) => {
  for (let degrees = 0; degrees < 360; degrees += 45) {
    const stray = [40 + gap * Math.cos((degrees * Math.PI) / 180), gap * Math.sin((degrees * Math.PI) / 180)];
    const spawners = [spawner('a', 1, 1, { count: 3, vehicles: ['hatchback', 'bus'] })];
    const { verdict } = await auditedRun(
      createScene({ paths: [path('a', [[0, 0], [40, 0], stray, [40, 40]])], spawners }),
      30,
    );
    expect(verdict.examples, `${degrees}°`).toEqual([]);
  }
});
