import { expect, test } from 'vitest';
import { createScene } from '../../app/scene/complete';
import { setClosed, setObstacle } from '../../sim/blockages/survey';
import { Simulation } from '../../sim/run/simulation';
import { traceRows } from '../../sim/run/trace';
import { node, road } from '../support/random-roads';
import { dice } from '../support/random-scenes';
import { advance, auditedRun, path, spawner } from '../support/runs';

const at = (x, z) => ({ x, y: 0, z });

/** Eastbound lanes lie at positive z, the kerb lane furthest out. */
function avenue(rest, seed = 1) {
  return createScene({
    settings: { seed },
    nodes: [node('west', 0, 0), node('east', 700, 0)],
    roads: [road('west', 'east', { type: 'avenue' })],
    spawners: [spawner('west', 2, 3, { count: 50, vehicles: ['sedan', 'van', 'bus'] })],
    ...rest,
  });
}
const KERB_LANE = Math.max(...traceRows(advance(new Simulation(avenue({})), 10)).map(({ z }) => z));
const works = (rest = {}) => ({ id: 'works', position: at(400, KERB_LANE), length: 60, ...rest });
const isAmongCones = ({ x, z, length }) => x + length / 2 > 400 && x - length / 2 < 460 && z > KERB_LANE - 2;

async function expectAllArrive(scene, seconds, watch) {
  const total = scene.spawners.reduce((sum, { count }) => sum + count, 0);
  const { verdict, simulation } = await auditedRun(scene, seconds, {
    watch,
    isDone: ({ arrived }) => arrived === total,
  });
  expect(verdict).toMatchObject({ clean: true, examples: [] });
  expect(simulation.totals).toMatchObject({ arrived: total, removed: 0 });
  return verdict;
}

test.each([1, 2])('traffic merges round a closed lane, and none touches the cones (seed %i)', async (seed) => {
  const touches = [];
  const verdict = await expectAllArrive(avenue({ closures: [works()] }, seed), 300, (rows) =>
    touches.push(...rows.filter(isAmongCones)),
  );
  expect(touches.slice(0, 3)).toEqual([]);
  expect(verdict.longestStandstill).toBeLessThan(30);
});

test('when a whole road closes, those who cannot stop go through, and the rest wait until it reopens', async () => {
  const inside = new Map();
  await expectAllArrive(avenue({ closures: [works({ lanes: 2, closed: false })] }), 300, (rows, { time, world }) => {
    if (time === 45 || time === 100) setClosed(world, 'works', time === 45);
    inside.set(time, rows.filter(({ x }) => x > 400 && x < 460).length);
  });
  expect([...inside].filter(([time, count]) => time > 56 && time < 100 && count > 0)).toEqual([]);
  expect(inside.get(108)).toBeGreaterThan(2);
});

test.each([1, 2, 3])('closing and reopening at any moment is clean (seed %i)', async (seed) => {
  const roll = dice(seed);
  const closures = [
    works({ position: at(20, KERB_LANE) }),
    works({ id: 'outer', position: at(roll.between(200, 690), KERB_LANE - 3.5) }),
  ];
  await expectAllArrive(avenue({ closures }, seed), 400, (_, { time, world }) => {
    if (roll.chance(0.01)) setClosed(world, roll.pick(closures).id, time < 150 && roll.chance(0.6));
  });
});

test('drivers go another way round a closed road, those already under way too', async () => {
  const scene = createScene({
    nodes: [node('a', -300, 0), node('b', 0, 0), node('c', 300, 0), node('d', 400, 0), node('by', 150, 200)],
    roads: [road('a', 'b'), road('b', 'c'), road('c', 'd'), road('b', 'by'), road('by', 'c')],
    spawners: [spawner('a', 3, 4, { count: 20, to: ['d'] })],
    closures: [{ id: 'works', position: at(150, 1.75), closed: false }],
  });
  const detoured = new Set();
  await expectAllArrive(scene, 220, (rows, { time, world }) => {
    if (time === 12) setClosed(world, 'works', true);
    for (const { id, z } of rows) if (z > 100) detoured.add(id);
  });
  expect(detoured.size).toBe(20);
});

test('on paths, everyone takes the open branch of a fork', async () => {
  const scene = createScene({
    paths: [
      path('main', [
        [0, 0],
        [200, 0],
        [400, 0],
      ]),
      path(
        'side',
        [
          [260, 60],
          [400, 60],
        ],
        { fork: { from: 'main.1', weight: 0.2 } },
      ),
    ],
    spawners: [spawner('main', 3, 4, { count: 15 })],
    closures: [{ id: 'works', position: at(300, 0) }],
  });
  await expectAllArrive(scene, 120, () => {});
});

const street = (rest = {}) =>
  createScene({
    paths: [
      path('main', [
        [0, 0],
        [600, 0],
      ]),
    ],
    spawners: [spawner('main', 3, 4, { count: 8 })],
    ...rest,
  });
const frontOf = (rows) => Math.max(...rows.map(({ x, length }) => x + length / 2));

test('traffic waits for a player in the road, and not for one beside it or above it', async () => {
  const scene = street({ players: [{ id: 'me', position: at(200, 0.5) }] });
  const movedTo = (position) => ({ ...scene, players: [{ ...scene.players[0], position }] });
  let front;
  await expectAllArrive(scene, 110, (rows, simulation) => {
    if (simulation.time !== 40) return;
    front = frontOf(rows);
    simulation.edit(movedTo(at(200, 2.5)));
  });
  expect(front).toBeGreaterThan(194);
  expect(front).toBeLessThan(199);
  expect(advance(new Simulation(movedTo({ x: 200, y: 6, z: 0 })), 80).totals.arrived).toBe(8);
});

test('traffic goes round a car that the player has left in one of two lanes', async () => {
  const players = [{ id: 'me', position: at(400, KERB_LANE), heading: 90, inCar: true }];
  const hits = [];
  await expectAllArrive(avenue({ players }), 300, (rows) =>
    hits.push(...rows.filter(({ x, z, length }) => Math.abs(x - 400) < length / 2 + 2.3 && z > KERB_LANE - 2)),
  );
  expect(hits.slice(0, 3)).toEqual([]);
});

test('no one changes lanes through a player who stands on the line between two', () => {
  const players = [{ id: 'me', position: at(400, KERB_LANE - 1.75) }];
  const rows = traceRows(advance(new Simulation(avenue({ players })), 60));
  expect(frontOf(rows)).toBeGreaterThan(390);
  expect(frontOf(rows)).toBeLessThan(400);
});

test.each([
  ['sedan', 2],
  ['bus', 0],
])('beside a bend a player is in the way only of what swings out: %s', (type, arrived) => {
  const scene = createScene({
    paths: [
      path('main', [
        [-100, 0],
        [0, 0],
        [0, 100],
      ]),
    ],
    spawners: [spawner('main', 5, 5, { count: 2, vehicles: [type] })],
    players: [{ id: 'me', position: at(-0.9, 0.9) }],
  });
  expect(advance(new Simulation(scene), 50).totals).toMatchObject({ arrived, removed: 0 });
});

test('a moving obstacle is followed at its own speed', () => {
  const car = (time) => ({ position: at(60 + 8 * time, 0), heading: 90, length: 4, width: 2, speed: 8 });
  const simulation = advance(new Simulation(street()), 40, ({ world, time }) =>
    setObstacle(world, 'player', car(time)),
  );
  const [first] = traceRows(simulation);
  expect(first.speed).toBeCloseTo(8, 0);
  expect(car(40).position.x - frontOf([first])).toBeGreaterThan(6);
  expect(car(40).position.x - frontOf([first])).toBeLessThan(25);
});
