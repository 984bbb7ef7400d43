import { expect, test } from 'vitest';
import { planHero } from '../../app/cast/hero-route';
import { createScene } from '../../app/scene/complete';
import { heroOf, sendHero } from '../../sim/cast/heroes';
import { reportHeroes } from '../../sim/cast/reports';
import { Simulation } from '../../sim/run/simulation';
import { traceRows } from '../../sim/run/trace';
import { explainWait } from '../../sim/why/chain';
import { vehiclesOnRoad } from '../../sim/run/poses';
import { node, road } from '../support/random-roads';
import { advance, auditedRun, path, spawner } from '../support/runs';

const at = (x, z) => ({ x, y: 0, z });
const idOfHero = ({ world }) => reportHeroes(world).at(0)?.vehicleId;

/** A main street with a block to its north, which no one else has reason to go round. Eastbound lanes lie at +z. */
function block(hero, { seed = 1, interval = 2.2, type = 'street' } = {}) {
  const places = { w: [0, 0], a: [200, 0], b: [360, 0], e: [560, 0], c: [200, -140], d: [360, -140] };
  return createScene({
    settings: { seed },
    nodes: Object.entries(places).map(([id, [x, z]]) => node(id, x, z)),
    roads: ['wa', 'ab', 'be', 'ac', 'cd', 'db'].map(([from, to]) => road(from, to, { type })),
    spawners: [spawner('w', interval, interval + 0.5, { to: ['e'], vehicles: ['sedan', 'van'] })],
    heroes: [{ id: 'hero', position: at(120, 5), route: [at(280, -140), at(480, 2)], start: 25, ...hero }],
  });
}

async function heroTrack(scene, seconds, during = (_simulation) => {}) {
  const track = [];
  let isOver = false;
  const { verdict, simulation } = await auditedRun(scene, seconds, {
    isDone: () => isOver,
    watch(rows, run) {
      const heroId = idOfHero(run);
      isOver = track.length > 0 && heroId === undefined;
      track.push(...rows.filter(({ id }) => Number(id) === heroId).map((row) => ({ ...row, time: run.time })));
      during(run);
    },
  });
  expect(verdict).toMatchObject({ clean: true, examples: [] });
  expect(simulation.totals.removed).toBe(0);
  return track;
}

const passes = (track, { x, z }) => track.some((row) => Math.hypot(row.x - x, row.z - z) < 9);

test.each([
  [1, 'street', 120],
  [2, 'avenue', 120],
  [3, 'street', 25],
])('a hero pulls out on time into a busy lane and passes its points (seed %i, %s, at %i m)', async (seed, type, x) => {
  const track = await heroTrack(block({ position: at(x, 5) }, { seed, type }), 170);
  expect(track[0].time).toBeGreaterThanOrEqual(25);
  expect(track[0]).toMatchObject({ kind: 'truck', speed: 0 });
  expect(track[0].time).toBeLessThan(26);
  expect(Math.abs(track[0].x - x)).toBeLessThan(0.5);
  expect(passes(track, at(280, -140))).toBe(true);
  expect(passes(track.slice(-1), at(478, 2))).toBe(true);
});

test.each([
  ['bus', 100],
  ['sedan', 170],
])('a %s at %i m, two lanes from its turn, drives the route that is drawn for it', async (vehicle, x) => {
  const hero = { vehicle, position: at(x, 12), route: [at(200, -70)], start: 1 };
  const scene = { ...block(hero, { type: 'boulevard' }), spawners: [] };
  const { lanes } = new Simulation(scene).world.network;
  const drawn = planHero(scene, lanes, scene.heroes[0]).lanes.flatMap((lane) => lanes[lane].road?.roadIds ?? []);
  const track = await heroTrack(scene, 200);
  expect(drawn).toContain('a-b');
  expect(passes(track, at(280, 6))).toBe(true);
  expect(passes(track.slice(-1), at(195, -73))).toBe(true);
});

test.each([120, 225])('on a cue, traffic makes way for a hero at %i m within seconds', async (x) => {
  const scene = block({ position: at(x, 2), route: [at(480, 2)], start: undefined });
  const track = await heroTrack(scene, 60, ({ time, world }) => time === 40 && sendHero(world, 'hero'));
  expect(track[0].time).toBeGreaterThan(40);
  expect(track[0].time).toBeLessThan(49);
});

test('a driver who hangs back says for whom', () => {
  const simulation = new Simulation(block({}));
  const reasons = [];
  advance(simulation, 25, ({ world }) =>
    reasons.push(...vehiclesOnRoad(world).map((slot) => explainWait(world, slot).waits[0])),
  );
  expect(reasons.find(({ kind }) => kind === 'letting-out').place).toEqual({ kind: 'heroes', id: 'hero' });
});

const forked = (hero) =>
  createScene({
    paths: [
      path('main', [
        [0, 0],
        [150, 0],
        [400, 0],
      ]),
      path(
        'side',
        [
          [220, 60],
          [400, 60],
        ],
        { fork: { from: 'main.1', weight: 0 } },
      ),
    ],
    spawners: [spawner('main', 2.5)],
    heroes: [{ id: 'hero', position: at(90, 0), route: [at(400, 60)], start: 12, speed: 9, ...hero }],
  });

test('on paths it takes a branch that no one else does, at its own speed', async () => {
  const track = await heroTrack(forked({}), 70);
  expect(passes(track.slice(-1), at(400, 60))).toBe(true);
  expect(Math.max(...track.map(({ speed }) => speed))).toBeCloseTo(9, 1);
});

test('just beyond a crossing path, traffic is held short of the crossing', async () => {
  const scene = forked({ position: at(110, 0), start: 20 });
  const across = createScene({
    paths: [
      path('across', [
        [98, -60],
        [98, 60],
      ]),
    ],
  }).paths;
  const track = await heroTrack({ ...scene, paths: [...scene.paths, ...across] }, 25);
  expect(track[0].time).toBeLessThan(22);
});

test('a hero that cannot get over for its turn comes back for its point', async () => {
  const scene = block({ position: at(165, 5), start: 0 }, { type: 'avenue', interval: 600 });
  const track = await heroTrack(scene, 150);
  expect(passes(track.slice(0, 300), at(280, 2))).toBe(true);
  expect(passes(track, at(280, -140))).toBe(true);
  expect(passes(track.slice(-1), at(478, 2))).toBe(true);
});

test('it drives a loop once for each time that its points go round', async () => {
  const lap = [at(100, 50), at(50, 100), at(0, 50), at(60, 0)];
  const scene = createScene({
    paths: [
      path(
        'ring',
        [
          [0, 0],
          [100, 0],
          [100, 100],
          [0, 100],
        ],
        { closed: true },
      ),
    ],
    heroes: [{ id: 'hero', position: at(40, 0), route: [...lap, ...lap], start: 0, vehicle: 'taxi' }],
  });
  const track = await heroTrack(scene, 100);
  expect(track.filter(({ x, z }, step) => z > 99 && x < 50 && track[step - 1].x >= 50)).toHaveLength(2);
  expect(passes(track.slice(-1), at(58, 0))).toBe(true);
});

test('edits to its route and to the roads take effect on the way, and deleting it takes it off', async () => {
  const scene = block({ start: 0, route: [at(480, 2)] }, { interval: 6 });
  const detoured = { ...scene, heroes: [{ ...scene.heroes[0], route: [at(280, -140), at(480, 2)] }] };
  const longer = {
    ...detoured,
    nodes: scene.nodes.map((each) => (each.id === 'e' ? { ...each, position: at(600, 0) } : each)),
  };
  const track = await heroTrack(scene, 110, (run) => {
    if (run.time === 2) run.edit(detoured);
    if (run.time === 30) run.edit(longer);
  });
  expect(passes(track, at(280, -140))).toBe(true);
  expect(passes(track.slice(-1), at(478, 2))).toBe(true);

  const simulation = advance(new Simulation(scene), 3);
  const names = () => vehiclesOnRoad(simulation.world).flatMap((slot) => heroOf(simulation.world, slot) ?? []);
  expect(names()).toEqual(['hero']);
  simulation.edit({ ...scene, heroes: [] });
  expect(traceRows(simulation).filter(({ kind }) => kind === 'truck')).toEqual([]);
});

test('a snapshot from while traffic makes way repeats the run', () => {
  const simulation = advance(new Simulation(block({})), 22);
  const snapshot = simulation.snapshot();
  const first = traceRows(advance(simulation, 20));
  simulation.restore(snapshot);
  expect(traceRows(advance(simulation, 20))).toEqual(first);
});
