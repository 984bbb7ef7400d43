import { expect, test } from 'vitest';
import { createScene } from '../../app/scene/complete';
import { packReport } from '../../sim/run/frames';
import { Simulation } from '../../sim/run/simulation';
import { traceRows } from '../../sim/run/trace';
import { advance, auditedRun, hardScene, path, spawner } from '../support/runs';
import { withSettings } from '../support/scene-variants';

const road = path('road', [
  [0, 0],
  [400, 0],
]);
const onRoad = (min, max, rest = {}, settings = {}) =>
  createScene({ settings, paths: [road], spawners: [spawner('road', min, max, rest)] });

/** Each vehicle's first row. */
function births(simulation, seconds) {
  const first = new Map();
  const note = () => traceRows(simulation).forEach((row) => first.has(row.id) || first.set(row.id, row));
  note();
  advance(simulation, seconds, note);
  return [...first.values()];
}

const gaps = (rows) => rows.slice(1).map(({ time }, index) => Math.round((time - rows[index].time) * 10) / 10);

test('intervals, speeds and types are drawn from what the spawner asks', () => {
  const vehicles = [
    { type: 'taxi', weight: 3 },
    { type: 'van', weight: 1 },
    { type: 'bus', weight: 0 },
  ];
  const simulation = new Simulation(onRoad(6, 10, { vehicles }));
  const rows = births(simulation, 12_000);
  const speeds = rows.map(({ speed }) => speed);
  expect(Math.min(...gaps(rows))).toBeCloseTo(6, 0);
  expect(Math.max(...gaps(rows))).toBeCloseTo(10, 0);
  expect([Math.round(Math.min(...speeds)), Math.round(Math.max(...speeds))]).toEqual([15, 20]);
  expect(rows.filter(({ kind }) => kind === 'taxi').length / rows.length).toBeCloseTo(0.75, 1);
  expect(rows.filter(({ kind }) => kind === 'bus')).toEqual([]);
  expect(packReport(simulation, 0, undefined).spawners[0].achievedRate).toBeCloseTo(7.5, 0);
});

test('an interval that is no whole number of steps keeps its rate', () => {
  const simulation = advance(new Simulation(onRoad(3.25, 3.25, { vehicles: ['sedan'] })), 650);
  expect(simulation.totals.spawned).toBe(201);
});

test('count, start and end bound the spawns', () => {
  expect(births(new Simulation(onRoad(4, 4, { count: 3 })), 60).map(({ time }) => time)).toEqual([0, 4, 8]);
  expect(births(new Simulation(onRoad(4, 4, { start: 10, end: 20 })), 60).map(({ time }) => time)).toEqual([
    10, 14, 18,
  ]);
});

test('no more than maxAlive are out, and one past its lifetime has arrived', () => {
  let most = 0;
  const capped = advance(
    new Simulation(onRoad(2, 2, { maxAlive: 3 })),
    120,
    ({ totals }) => (most = Math.max(most, totals.active)),
  );
  expect([most, capped.totals.spawned > 9]).toEqual([3, true]);

  const brief = new Simulation(onRoad(4, 4, { count: 1, lifetime: 5 }));
  expect(advance(brief, 4.9).totals.active).toBe(1);
  expect(advance(brief, 0.1).totals).toMatchObject({ active: 0, arrived: 1, removed: 0 });
});

test('a backlog enters no faster than interval.min, and its wait counts as delay', () => {
  const signal = {
    phases: [
      { go: ['north'], green: 60 },
      { go: ['west'], green: 200 },
    ],
  };
  const crossings = [{ id: 'lights', position: { x: 45, y: 0, z: 0 }, signal }];
  const simulation = new Simulation(createScene({ paths: [road], crossings, spawners: [spawner('road', 3, 5)] }));
  const rows = births(simulation, 60);
  expect(packReport(simulation, 0, undefined).spawners[0].waiting).toBeGreaterThan(8);
  expect(simulation.totals.meanDelay).toBeGreaterThan(25);
  const later = births(simulation, 90).slice(rows.length);
  expect(Math.min(...gaps(later))).toBe(3);
});

test('a car alone on a winding road has no delay', () => {
  const scene = hardScene('sharp-corners');
  const simulation = advance(new Simulation({ ...scene, spawners: [{ ...scene.spawners[0], count: 1 }] }), 60);
  expect(simulation.totals).toMatchObject({ arrived: 1, meanDelay: 0 });
});

test('a shorter interval and the traffic scale apply at once, with no burst', () => {
  const simulation = advance(new Simulation(onRoad(600, 600)), 100);
  simulation.edit(onRoad(8, 8));
  expect(births(simulation, 20).map(({ time }) => time)).toEqual([100.1, 108.1, 116.1]);
  simulation.edit(onRoad(8, 8, {}, { trafficScale: 2 }));
  expect(gaps(births(simulation, 20).filter(({ time }) => time > 120))).toEqual([4, 4, 4, 4]);
  simulation.edit(onRoad(8, 8, {}, { trafficScale: 0 }));
  expect(advance(simulation, 60).totals.active).toBe(0);
});

test('after a warm-up, time 0 finds the street busy and the totals fresh', () => {
  const simulation = advance(new Simulation(onRoad(3, 3, {}, { warmUp: 60 })), 60);
  expect(simulation.time).toBe(0);
  expect(simulation.totals.active).toBeGreaterThan(6);
  expect(simulation.totals).toMatchObject({ spawned: simulation.totals.active, arrived: 0, vehicleUpdates: 0 });
});

test('ambient vehicles start all over the network, and their number holds', async () => {
  const scene = withSettings({ ...hardScene('crossroads'), spawners: [] }, { ambientVehicles: 25 });
  const start = traceRows(new Simulation(scene));
  expect(start).toHaveLength(25);
  expect(start.filter(({ x, z }) => Math.hypot(x, z) < 100).length).toBeGreaterThan(8);
  const { verdict, simulation } = await auditedRun(scene, 120);
  expect(verdict.clean).toBe(true);
  expect(simulation.totals.active).toBeGreaterThanOrEqual(23);
  expect(simulation.totals.arrived).toBeGreaterThan(25);
});
