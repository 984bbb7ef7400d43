import { expect, test } from 'vitest';
import { createScene } from '../../app/scene/complete';
import { Simulation } from '../../sim/run/simulation';
import { traceRows } from '../../sim/run/trace';
import { node, road } from '../support/random-roads';
import { roadGrid } from '../support/road-grid';
import { advance, auditedRun, hardScene, path, spawner } from '../support/runs';
import { withRouting } from '../support/scene-variants';

/** For each vehicle in turn, whether it took the slow way of two-routes (s) or the free one (f). */
function waysTaken(scene, seconds, eachStep = (_simulation) => {}) {
  const ways = new Map();
  advance(new Simulation(scene), seconds, (simulation) => {
    eachStep(simulation);
    for (const { id, x, z } of traceRows(simulation)) if (x > -150 && !ways.has(id)) ways.set(id, z > 0 ? 's' : 'f');
  });
  return [...ways.values()].join('');
}

const share = (ways, way) => [...ways].filter((each) => each === way).length / ways.length;

/** The free way is so long that no one takes it until the short one has jammed. */
function longWayRound() {
  const scene = hardScene('two-routes');
  const far = { free: { x: 0, y: 0, z: -350 }, a: { x: -1200, y: 0, z: 0 } };
  return { ...scene, nodes: scene.nodes.map((each) => ({ ...each, position: far[each.id] ?? each.position })) };
}

test('drivers learn that the short way is slow, and not all at once', () => {
  const ways = waysTaken(longWayRound(), 450);
  expect(ways).toMatch(/^s{5}/);
  expect(share(ways.slice(40), 'f')).toBeGreaterThan(0.6);
  expect(ways).toMatch(/fs+f+s+f/);
});

test('a driver who set out before the jam reroutes at the fork, unless told not to', () => {
  const scene = longWayRound();
  const late = { ...scene, nodes: [...scene.nodes, node('b2', -400, 0, { control: 'priority' })] };
  late.roads = scene.roads.flatMap((each) =>
    each.from === 'a'
      ? [
          { ...each, id: 'a-b2', to: 'b2' },
          { ...each, from: 'b2' },
        ]
      : [each],
  );
  // The 32nd sets out before the first has reached the signal.
  expect(waysTaken(withRouting(late, { rerouteShare: 1 }), 300).slice(0, 32)).toMatch(/^s+f/);
  expect(waysTaken(withRouting(late, { rerouteShare: 0 }), 300)).toMatch(/^s{32}/);
});

test('weights take effect live', () => {
  const blind = withRouting(longWayRound(), { congestion: 0 });
  expect(waysTaken(blind, 200)).not.toContain('f');
  const retune = (simulation) => simulation.time === 100 && simulation.edit(withRouting(blind, { signal: 2000 }));
  expect(waysTaken(blind, 200, retune)).toMatch(/^s+f+$/);
});

async function rowsOf(scene, seconds) {
  const rows = [];
  const { verdict, simulation } = await auditedRun(scene, seconds, { watch: (step) => rows.push(...step) });
  expect(verdict.examples).toEqual([]);
  expect(simulation.totals.removed).toBe(0);
  return { rows, totals: simulation.totals };
}

const kinds = (rows) => [...new Set(rows.map(({ kind }) => kind))].sort();

test('only buses use a bus lane, and cars can still turn across it', async () => {
  const laneAccess = [{ direction: 'forward', lane: 0, classes: ['bus'] }];
  const scene = createScene({
    nodes: [node('a', -400, 0), node('b', 0, 0), node('c', 200, 0), node('right', 0, 150)],
    roads: [road('a', 'b', { type: 'avenue', laneAccess }), road('b', 'c', { type: 'avenue' }), road('b', 'right')],
    spawners: [spawner('a', 3, 3, { count: 30, vehicles: ['sedan', 'bus'] })],
  });
  const { rows, totals } = await rowsOf(scene, 220);
  expect(kinds(rows.filter(({ x, z }) => x < -30 && z > 4.6))).toEqual(['bus']);
  expect(kinds(rows.filter(({ z }) => z > 100))).toEqual(['bus', 'sedan']);
  expect(totals.arrived).toBe(30);
});

test('slow vehicles go round a road that is limited to fast ones', async () => {
  const scene = withRouting(longWayRound(), { congestion: 0 });
  const laneAccess = [{ direction: 'forward', lane: 0, topSpeed: { min: 30, max: 100 } }];
  const { rows, totals } = await rowsOf(
    {
      ...scene,
      roads: scene.roads.map((each) => (each.id === 'slow-join' ? { ...each, laneAccess } : each)),
      spawners: [{ ...scene.spawners[0], count: 10, vehicles: ['truck', 'suv'].map((type) => ({ type, weight: 1 })) }],
    },
    320,
  );
  expect([kinds(rows.filter(({ z }) => z > 10)), kinds(rows.filter(({ z }) => z < -10))]).toEqual([['suv'], ['truck']]);
  expect(totals.arrived).toBe(10);
});

test('a fork that is limited to taxis takes no one else', async () => {
  const main = path('main', [
    [0, 0],
    [100, 0],
    [200, 0],
  ]);
  const rank = path('rank', [[100, 100]], { fork: { from: 'main.1', weight: 5 }, access: { classes: ['taxi'] } });
  const spawners = [spawner('main', 3, 3, { count: 20, vehicles: ['sedan', 'taxi'] })];
  const { rows } = await rowsOf(createScene({ paths: [main, rank], spawners }), 90);
  expect(kinds(rows.filter(({ z }) => z > 20))).toEqual(['taxi']);
});

test('ambient traffic enters and leaves only where the map was cut', () => {
  const grid = roadGrid(2, 40, { type: () => 'street' });
  const edges = grid.nodes.filter(({ id }) => ['-1:0', '2:1'].includes(id));
  const scene = { ...grid, nodes: grid.nodes.map((each) => (edges.includes(each) ? { ...each, isEdge: true } : each)) };
  const [first, last] = [new Map(), new Map()];
  const simulation = advance(new Simulation(scene), 400, (now) => {
    for (const row of traceRows(now)) {
      if (!first.has(row.id)) first.set(row.id, row);
      last.set(row.id, row);
    }
  });
  const isAtEdge = ({ x, z }) => edges.some(({ position }) => Math.hypot(position.x - x, position.z - z) < 15);
  const newcomers = [...first.values()].filter(({ time }) => time > 1);
  const leavers = newcomers.map(({ id }) => last.get(id)).filter(({ time }) => time < simulation.time);
  expect(leavers.length).toBeGreaterThan(20);
  expect([...newcomers, ...leavers].filter((row) => !isAtEdge(row))).toEqual([]);
  expect(simulation.totals.active).toBeGreaterThan(36);
});

test('where two ways have their lights close by, looking at them saves waiting', () => {
  const lit = (from, offset) => ({
    signal: {
      offset,
      phases: [
        { go: [from], green: 40 },
        { go: [], green: 35.5 },
      ],
    },
  });
  const scene = createScene({
    nodes: [
      node('a', -130, 0),
      node('fork', -70, 0),
      node('n', 0, -30, lit('fork-n', 0)),
      node('s', 0, 30, lit('fork-s', 42)),
      node('join', 70, 0),
      node('b', 170, 0),
    ],
    roads: ['a fork', 'fork n', 'fork s', 'n join', 's join', 'join b'].map((ends) =>
      road(...ends.split(' '), { type: 'one-way' }),
    ),
    spawners: [spawner('a', 6, 14, { vehicles: ['sedan'] })],
  });
  const delay = (each) => advance(new Simulation(each), 900).totals.meanDelay;
  expect(delay(scene)).toBeLessThan(0.7 * delay(withRouting(scene, { roadSignals: 0 })));
});
