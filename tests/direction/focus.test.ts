import { expect, test } from 'vitest';
import { exportScene } from '../../app/export/export';
import { generateGrid } from '../../app/generate/grid';
import { findProblems } from '../../app/problems/find-problems';
import { createScene } from '../../app/scene/complete';
import { applyPatch, diffScenes } from '../../app/scene/patch';
import { TILE_SIDE } from '../../app/scene/schema-terrain';
import { isUnobstructed } from '../../app/sight/line-of-sight';
import { setFocus } from '../../sim/focus/focus';
import { Recording } from '../../sim/rewind/recording';
import { Simulation } from '../../sim/run/simulation';
import { traceRows } from '../../sim/run/trace';
import { node, road } from '../support/random-roads';
import { advance, auditedRun } from '../support/runs';

const at = (x, z, y = 0) => ({ x, y, z });
const metres = (a, b) => Math.hypot(a.x - b.x, a.z - b.z);
const players = (position) => [{ id: 'player', position, heading: 0 }];
const GRID = generateGrid(6);
/** Beside the junction at (100, 100). */
const CORNER = at(115, 115);
const town = (settings = {}, rest = {}) => ({
  ...GRID,
  settings: { ...GRID.settings, ambientVehicles: 40, ambientRadius: 250, ...settings },
  players: players(CORNER),
  ...rest,
});

/** An audited run that lists the bodies that came or went after its first step. */
async function watched(scene, seconds, eachStep = (_rows, _simulation) => {}) {
  const events = [];
  let before;
  const { verdict, simulation } = await auditedRun(scene, seconds, {
    watch(rows, running) {
      const now = new Map(rows.map((row) => [row.id, row]));
      if (before && running.time > 0.15) {
        for (const row of rows) if (!before.has(row.id)) events.push({ ...row, time: running.time, comes: true });
        for (const row of before.values()) if (!now.has(row.id)) events.push({ ...row, time: running.time });
      }
      before = now;
      eachStep(rows, running);
    },
  });
  expect(verdict).toMatchObject({ clean: true, examples: [] });
  expect(simulation.totals.removed).toBe(0);
  return { events, simulation, verdict };
}

test('in the open, traffic stays round the player, and comes and goes only at the far edge', async () => {
  const { events } = await watched(town(), 45, (rows) => {
    expect(rows.length).toBeGreaterThan(33);
    expect(Math.max(...rows.map((row) => metres(row, CORNER)))).toBeLessThan(280);
  });
  expect(events.length).toBeGreaterThan(10);
  expect(Math.min(...events.map((event) => metres(event, CORNER)))).toBeGreaterThan(198);
});

test('buildings let traffic appear nearer, but only behind them', async () => {
  const outline = [[-70, -70], [70, -70], [70, 70], [-70, 70]]; // prettier-ignore
  const buildings = [0, 200].flatMap((x) =>
    [0, 200].map((z) => ({ id: `${x} ${z}`, position: at(x, z), heading: 0, outline, height: 12 })),
  );
  const scene = town({ ambientRadius: 400 }, { buildings });
  const near = (await watched(scene, 60)).events.filter((event) => metres(event, CORNER) < 315);
  expect(near.length).toBeGreaterThan(3);
  expect(near.filter(({ x, z }) => isUnobstructed(scene, { ...CORNER, y: 1.7 }, at(x, z, 1.2)))).toEqual([]);
});

test('the streets ahead of a driver stay busy, and nothing comes or goes in the picture or close by', async () => {
  const eye = (time) => at(-500 + 25 * time, 100, 1.2);
  const ahead = [];
  // It ends at the edge of the map, where traffic going its way runs out of road.
  const { events } = await watched(town({}, { players: players(eye(0)) }), 46, (rows, { time, world }) => {
    setFocus(world, { position: eye(time), heading: 90 });
    if (time < 38) ahead.push(rows.filter((row) => row.x > eye(time).x && metres(row, eye(time)) < 200).length);
  });
  expect(ahead.reduce((a, b) => a + b) / ahead.length).toBeGreaterThan(9);
  expect(Math.min(...ahead)).toBeGreaterThan(3);
  const isNoticed = ({ time, ...body }) =>
    metres(body, eye(time)) < 35 || (metres(body, eye(time)) < 195 && body.x - eye(time).x > Math.abs(body.z - 100));
  expect(events.filter(isNoticed)).toEqual([]);
});

test('one that runs out of road in sight waits there until the viewer looks away', () => {
  const simulation = new Simulation(
    town({ ambientVehicles: 200, ambientRadius: 290 }, { players: players(at(380, 120)) }),
  );
  const look = (heading) => setFocus(simulation.world, { position: at(480, 120, 1.7), heading });
  const atEnd = () => traceRows(simulation).filter(({ x, z, speed }) => x > 680 && Math.abs(z - 100) < 9 && !speed);
  look(90);
  advance(simulation, 25);
  expect(atEnd()).not.toEqual([]);
  look(270);
  advance(simulation, 0.5);
  expect(atEnd()).toEqual([]);
});

test("a game's own sight is asked in place of the scene's", () => {
  const refilledWithin = (canSee) => {
    const simulation = new Simulation(town({ ambientVehicles: 0 }));
    setFocus(simulation.world, { position: CORNER, canSee });
    simulation.edit(town());
    return traceRows(advance(simulation, 1)).filter((row) => metres(row, CORNER) < 180);
  };
  expect(refilledWithin(() => true)).toEqual([]);
  const hidden = refilledWithin(({ x }) => x > 0);
  expect(hidden.length).toBeGreaterThan(0);
  expect(hidden.filter(({ x }) => x > 15)).toEqual([]);
});

test('a teleport finds its streets full at once, and without a player traffic is everywhere', () => {
  const simulation = advance(new Simulation(town()), 5);
  const far = at(-315, -315);
  setFocus(simulation.world, { position: far });
  const distances = traceRows(simulation).map((row) => metres(row, far));
  expect(distances.length).toBeGreaterThan(36);
  expect(distances.filter((each) => each < 150).length).toBeGreaterThan(5);
  expect(distances.filter((each) => each < 40 || each > 255)).toEqual([]);

  setFocus(simulation.world, undefined);
  simulation.edit(town({ ambientVehicles: 200 }, { players: [] }));
  expect(traceRows(advance(simulation, 1)).filter((row) => metres(row, CORNER) > 400).length).toBeGreaterThan(50);
});

test.each([
  ['long', 2000],
  ['short', 120],
])('a lone %s road keeps its traffic and is not packed', async (_, half) => {
  const scene = createScene({
    settings: { ambientVehicles: 500, ambientRadius: 250 },
    nodes: [node('west', -half, 0), node('east', half, 0)],
    roads: [road('west', 'east')],
    players: players(at(0, 15)),
  });
  const { simulation, verdict } = await watched(scene, 60, (rows) => expect(rows.length).toBeLessThan(18));
  expect(simulation.totals.active).toBeGreaterThan(3);
  expect(verdict.longestStandstill).toBeLessThan(2);
});

test('terrain hides traffic alike where the scene came as patches, and a rewind repeats the run', () => {
  const heights = Array.from({ length: TILE_SIDE ** 2 }, () => 20);
  const hill = { cellSize: 10, tiles: [{ column: 0, row: 0, heights }] };
  const scene = town({}, { terrain: hill });
  const plain = town({ ambientRadius: undefined }, { terrain: hill });
  const sent = applyPatch(createScene(), structuredClone(diffScenes(undefined, plain)));
  expect(sent.terrain).toBeUndefined();
  const rowsOf = (each) => traceRows(advance(new Simulation(each), 10));
  expect(rowsOf(applyPatch(sent, structuredClone(diffScenes(plain, scene))))).toEqual(rowsOf(scene));
  expect(rowsOf(town())).not.toEqual(rowsOf(scene));

  const recording = new Recording(new Simulation(scene), () => 0);
  for (let step = 0; step < 200; step++) {
    const position = at(115 - (step < 150 ? step : 500), 115);
    if (step % 5 === 2) recording.edit({ ...scene, terrain: step < 60 ? hill : undefined, players: players(position) });
    recording.step();
  }
  const end = traceRows(recording.simulation);
  recording.seek(20);
  recording.settle();
  while (recording.simulation.time < 20) recording.step();
  expect(traceRows(recording.simulation)).toEqual(end);
});

test('the edge of a town is no longer a place where vehicles appear in plain sight', () => {
  const warnings = (ambientRadius) =>
    findProblems(town({ ambientRadius }, { players: players(at(650, 115)) })).filter(
      ({ code }) => code === 'in-plain-sight',
    );
  expect([warnings(undefined).length, warnings(250).length]).toEqual([1, 0]);
});

test("the radius is exported in the target's unit", () => {
  const radiusOf = (settings) => JSON.parse([...exportScene(createScene({ settings }), 'unreal')].join('')).settings;
  expect([radiusOf({ ambientRadius: 250 }).ambientRadius, radiusOf({}).ambientRadius]).toEqual([25_000, 0]);
});
