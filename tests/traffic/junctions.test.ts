import { expect, test } from 'vitest';
import { layoutScene } from '../../app/network/layout';
import { findProblems } from '../../app/problems/find-problems';
import { createScene } from '../../app/scene/complete';
import { packReport } from '../../sim/run/frames';
import { Simulation } from '../../sim/run/simulation';
import { node, randomJunction, road } from '../support/random-roads';
import { advance, auditedRun, path, spawner } from '../support/runs';

const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);
// Rounded, so that the edges of a straight kerb are not taken to cross one another.
const side = (a, b, c) => Math.sign(Math.round(1e6 * ((b.x - a.x) * (c.z - a.z) - (b.z - a.z) * (c.x - a.x))));
const cross = ([a, b], [c, d]) => side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0;

test('the outlines of random junctions never cross themselves', () => {
  const crossed = seeds(300).filter((seed) => {
    const outline = layoutScene(randomJunction(seed)).junctions.get('middle').kerbs.flat();
    const edges = outline.map((point, index) => [outline.at(index - 1), point]);
    return edges.length < 6 || edges.some((edge, index) => edges.slice(index + 1).some((other) => cross(edge, other)));
  });
  expect(crossed).toEqual([]);
});

test.each(seeds(16))('traffic through random junction %i passes the audit, and all of it arrives', async (seed) => {
  const scene = randomJunction(seed);
  const total = scene.spawners.length * 10;
  expect(findProblems(scene)).toEqual([]);
  const { verdict, simulation } = await auditedRun(scene, 900, { isDone: ({ arrived }) => arrived === total });
  expect(verdict).toMatchObject({ clean: true, examples: [] });
  expect(simulation.totals).toMatchObject({ arrived: total, removed: 0 });
});

const cars = (on, to, interval, rest = {}) => spawner(on, interval, interval, { to, vehicles: ['sedan'], ...rest });

const crossroads = (middle, spawners, { type = 'street', ...rest } = {}) =>
  createScene({
    nodes: [node('middle', 0, 0, middle), node('w', -200, 0), node('e', 200, 0), node('n', 0, -200), node('s', 0, 200)],
    roads: [road('w', 'middle', { type }), road('middle', 'e', { type }), road('n', 'middle'), road('middle', 's')],
    spawners,
    ...rest,
  });

async function rowsOf(scene, seconds) {
  const rows = [];
  const { verdict, simulation } = await auditedRun(scene, seconds, { watch: (step) => rows.push(...step) });
  expect(verdict.examples).toEqual([]);
  expect(simulation.totals.removed).toBe(0);
  return { rows, totals: simulation.totals };
}

const slowestByVehicle = (rows) => {
  const slowest = new Map();
  for (const { id, speed } of rows) slowest.set(id, Math.min(speed, slowest.get(id) ?? Infinity));
  return [...slowest.values()];
};
const eastbound = ({ heading }) => heading === 90;
const turnsOf = (scene, from) =>
  layoutScene(scene)
    .junctions.get('middle')
    .turns.filter((turn) => turn.from === from)
    .map((turn) => `${turn.fromLane} ${turn.side} ${turn.toLane}`);

test.each([
  ['right', ['0 right 0', '0 straight 0', '1 straight 1', '1 left 0']],
  ['left', ['0 left 0', '0 straight 0', '1 straight 1', '1 right 0']],
])('keeping %s, the kerb lane turns to the kerb and the inner lane across', (drivingSide, turns) => {
  expect(turnsOf(crossroads({}, [], { type: 'avenue', settings: { drivingSide } }), 'w-middle')).toEqual(turns);
});

test('bans and hand-set connections replace the generated turns', () => {
  const connections = [{ from: 'w-middle', lane: 1, to: [{ arm: 'n-middle', lane: 0 }] }];
  const scene = crossroads({ connections, bans: [{ from: 'w-middle', to: 'middle-s' }] }, [cars('w', ['s'], 5)], {
    type: 'avenue',
  });
  expect(turnsOf(scene, 'w-middle')).toEqual(['0 straight 0', '1 left 0']);
  expect(findProblems(scene).map(({ code }) => code)).toEqual(['unreachable-destination']);
});

test.each([
  ['street', 'first-come'],
  ['avenue', 'priority'],
])('where a street crosses a %s, the control is %s', (type, control) => {
  expect(layoutScene(crossroads({}, [], { type })).junctions.get('middle').control).toBe(control);
});

test('the minor road gives way, and the major road never stops', async () => {
  const scene = crossroads({ majorArms: ['w-middle', 'middle-e'] }, [
    cars('w', ['e'], 3, { count: 10 }),
    cars('n', ['s'], 4, { count: 4 }),
  ]);
  const { rows, totals } = await rowsOf(scene, 100);
  expect(totals.arrived).toBe(14);
  expect(Math.min(...slowestByVehicle(rows.filter(eastbound)))).toBeGreaterThan(10);
  expect(Math.min(...slowestByVehicle(rows.filter((row) => !eastbound(row))))).toBe(0);
});

test('at an all-way stop everyone stops, even alone', async () => {
  const { rows, totals } = await rowsOf(crossroads({ control: 'stop' }, [cars('w', ['e'], 20, { count: 3 })]), 100);
  expect(totals.arrived).toBe(3);
  expect(slowestByVehicle(rows)).toEqual([0, 0, 0]);
});

test('an actuated signal rests on the busy road, and answers the quiet one', () => {
  const phases = [
    { go: ['w-middle', 'middle-e'], green: 30 },
    { go: ['n-middle'], green: 30 },
    { go: ['middle-s'], green: 30 },
  ];
  const spawners = [cars('w', ['e'], 4), cars('s', ['n'], 999, { start: 100 })];
  const run = (actuated) => {
    const greens = [0, 0, 0];
    const simulation = advance(
      new Simulation(crossroads({ signal: { actuated, phases } }, spawners)),
      200,
      (running) => {
        const { phase, stage } = packReport(running, 0, undefined).signals[0];
        if (stage === 'green') greens[phase] += 0.1;
      },
    );
    return { greens, delay: simulation.totals.meanDelay, quietAlive: simulation.world.state.spawners[1].alive };
  };
  const [fixed, actuated] = [run(false), run(true)];
  expect(actuated.greens[1]).toBe(0);
  expect(actuated.greens[2]).toBeCloseTo(5, 0);
  expect(actuated.quietAlive).toBe(0);
  expect(actuated.delay).toBeLessThan(fixed.delay / 4);
});

test('a path can leave a road and join it again', async () => {
  const scene = createScene({
    nodes: [node('a', 0, 0), node('b', 100, 0), node('c', 250, 0), node('d', 350, 0)],
    roads: [road('a', 'b'), road('b', 'c'), road('c', 'd')],
    paths: [
      path(
        'lay-by',
        [
          [100, 50],
          [250, 50],
        ],
        { fork: { from: 'b', weight: 2 }, join: 'c' },
      ),
      path('drive', [[-80, 0]], { join: 'a' }),
    ],
    spawners: [spawner('drive', 4, 4, { count: 30 })],
  });
  expect(findProblems(scene)).toEqual([]);
  const { rows, totals } = await rowsOf(scene, 260);
  expect(totals.arrived).toBe(30);
  expect(new Set(rows.filter(({ z }) => z > 45).map(({ id }) => id)).size).toBeGreaterThan(8);
});

test('a road that ends at a joint is one lane through it, and a ring road is a loop', async () => {
  const corners = [
    [0, 0],
    [150, 0],
    [150, 150],
    [0, 150],
  ];
  const scene = createScene({
    settings: { ambientVehicles: 20 },
    nodes: corners.map(([x, z], index) => node(`n${index}`, x, z)),
    roads: corners.map((_, index) => road(`n${index}`, `n${(index + 1) % 4}`, { type: 'avenue' })),
  });
  expect(layoutScene(scene).lanes).toHaveLength(4);
  expect((await rowsOf(scene, 90)).totals).toMatchObject({ active: 20, arrived: 0 });
});

test('a side road meets only its own side of a motorway', () => {
  const scene = crossroads({}, [], { type: 'motorway' });
  const sidesFrom = (arm) => [...new Set(turnsOf(scene, arm).map((turn) => turn.split(' ')[1]))];
  expect([sidesFrom('w-middle'), sidesFrom('n-middle')]).toEqual([['right', 'straight'], ['right']]);
});
