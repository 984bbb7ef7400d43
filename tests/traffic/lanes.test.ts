import { expect, test } from 'vitest';
import { createScene } from '../../app/scene/complete';
import { packReport } from '../../sim/run/frames';
import { Simulation } from '../../sim/run/simulation';
import { traceRows } from '../../sim/run/trace';
import { node, road } from '../support/random-roads';
import { roadGrid } from '../support/road-grid';
import { advance, auditedRun, hardScene, spawner } from '../support/runs';

async function tracksOf(scene, seconds) {
  const tracks = new Map();
  const watch = (rows) => rows.forEach((row) => (tracks.get(row.id) ?? tracks.set(row.id, []).get(row.id)).push(row));
  const { verdict, simulation } = await auditedRun(scene, seconds, { watch });
  expect(verdict.examples).toEqual([]);
  expect(simulation.totals.removed).toBe(0);
  return { tracks: [...tracks.values()], totals: simulation.totals, verdict };
}

const oneWay = (forward) => ({ type: 'one-way', lanes: { forward, backward: 0 } });
const passing = (track, x) => track.find((row) => row.x > x);

test('three-lanes: no lane carries over half', async () => {
  const { tracks } = await tracksOf(hardScene('three-lanes'), 300);
  for (const x of [-400, 0, 250]) {
    const lanes = tracks.map((track) => Math.round(passing(track, x).z / 3.5) + 0);
    for (const lane of [-1, 0, 1]) expect(lanes.filter((each) => each === lane).length).toBeLessThanOrEqual(75);
  }
});

test('where two full lanes become one, they zip', async () => {
  const scene = createScene({
    nodes: [node('a', 0, 0), node('b', 300, 0), node('c', 500, 0)],
    roads: [road('a', 'b', oneWay(2)), road('b', 'c', oneWay(1))],
    spawners: [spawner('a', 0.8, 0.8, { count: 80, vehicles: ['sedan'] })],
  });
  const { tracks } = await tracksOf(scene, 300);
  const order = tracks
    .sort((a, b) => passing(a, 330).time - passing(b, 330).time)
    .map((track) => (passing(track, 270).z > 0 ? 'K' : 'O'));
  expect(order.slice(10, 70).join('')).not.toMatch(/KKKK|OOOO/);
});

test('a fast driver overtakes a slow one in a smooth slide', async () => {
  const lorry = { count: 1, vehicles: ['truck'], speed: { min: 12, max: 12 } };
  const scene = createScene({
    nodes: [node('a', 0, 0), node('b', 1200, 0)],
    roads: [road('a', 'b', { type: 'carriageway' })],
    spawners: [
      spawner('a', 1, 1, lorry),
      { ...spawner('a', 1, 1, { count: 1, start: 15, vehicles: ['sedan'] }), id: 'fast' },
    ],
  });
  const {
    tracks: [slow, fast],
  } = await tracksOf(scene, 110);
  expect(fast[0].z).toBe(slow[0].z);
  expect(fast.at(-1).time).toBeLessThan(slow.at(-1).time - 30);
  expect(fast.filter(({ z }) => Math.abs(z) < 1.7).length).toBeGreaterThan(20);
});

test('drivers who start in one lane spread over both at a red light', async () => {
  const signal = {
    phases: [
      { go: [], green: 100 },
      { go: ['b-c'], green: 20 },
    ],
  };
  const scene = createScene({
    nodes: [node('a', -100, 0), node('b', 0, 0), node('c', 400, 0, { signal }), node('d', 500, 0)],
    roads: [road('a', 'b', oneWay(1)), road('b', 'c', oneWay(2)), road('c', 'd', oneWay(2))],
    spawners: [spawner('a', 3, 3, { count: 14, vehicles: ['sedan'] })],
  });
  const queue = traceRows(advance(new Simulation(scene), 95));
  expect(queue.every(({ speed, z }) => speed === 0 && Math.abs(z) === 1.75)).toBe(true);
  expect(Math.abs(queue.filter(({ z }) => z > 0).length - 7)).toBeLessThanOrEqual(2);
});

test('two streams that must swap lanes in heavy traffic all get where they are going', async () => {
  const scene = createScene({
    nodes: [
      node('in-n', -150, -40),
      node('in-s', -150, 40),
      node('a', 0, 0),
      node('b', 220, 0),
      node('out-n', 370, -60),
      node('out-s', 370, 60),
    ],
    roads: [
      road('in-n', 'a', oneWay(1)),
      road('in-s', 'a', oneWay(1)),
      road('a', 'b', oneWay(2)),
      road('b', 'out-n', oneWay(1)),
      road('b', 'out-s', oneWay(1)),
    ],
    spawners: [
      spawner('in-n', 2, 3, { count: 40, to: ['out-s'] }),
      spawner('in-s', 2, 3, { count: 40, to: ['out-n'] }),
    ],
  });
  const { tracks, totals } = await tracksOf(scene, 500);
  expect(totals.arrived).toBe(80);
  expect(tracks.every((track) => track[0].z * track.at(-1).z < 0)).toBe(true);
});

test.each([1, 2])('a small, crowded town keeps moving (%i)', async (seed) => {
  const type = (line) => ['street', 'avenue', 'boulevard'][(line + seed) % 3];
  const { totals, verdict } = await tracksOf(roadGrid(3, 150, { block: 110, type, seed }), 240);
  expect(totals.arrived).toBeGreaterThan(150);
  expect(verdict.longestStandstill).toBeLessThan(180);
});

test('dragging a junction under a queue keeps every vehicle', () => {
  let scene = roadGrid(2, 90, { block: 150 });
  const simulation = advance(new Simulation(scene), 60);
  for (let move = 0; move < 30; move++) {
    const shift = ({ x, y, z }) => ({ x: x + 1.5, y, z: z - 1 });
    scene = {
      ...scene,
      nodes: scene.nodes.map((each) => (each.id === '0:0' ? { ...each, position: shift(each.position) } : each)),
    };
    advance(simulation, 0.1).edit(scene);
  }
  expect(advance(simulation, 120).totals.removed).toBe(0);
});

test('when a road goes, those on it are sent back, and shown; the rest find another way', () => {
  const grid = roadGrid(2, 0);
  const scene = {
    ...grid,
    spawners: createScene({ spawners: [spawner('-1:0', 6, 6, { count: 6, to: ['2:0'] })] }).spawners,
  };
  const simulation = advance(new Simulation(scene), 26);
  const stranded = traceRows(simulation).filter(({ x }) => x > 25 && x < 175).length;
  simulation.edit({ ...scene, roads: scene.roads.filter(({ id }) => id !== '0:0-1:0') });
  const { removals } = packReport(simulation, 0, undefined);
  expect(stranded).toBeGreaterThan(0);
  expect(removals).toEqual(
    Array(stranded).fill({ time: 26, reason: 'no-lane', position: expect.objectContaining({ y: 0 }) }),
  );
  expect(advance(simulation, 400).totals).toMatchObject({ arrived: 6, removed: stranded });
});
