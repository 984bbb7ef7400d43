import { expect, test } from 'vitest';
import { layoutScene } from '../../app/network/layout';
import { findProblems } from '../../app/problems/find-problems';
import { planLine } from '../../app/transit/runs';
import { Simulation } from '../../sim/run/simulation';
import { planJourney } from '../../sim/transit/journeys';
import { roadGrid } from '../support/road-grid';
import { advance, auditedRun, path } from '../support/runs';
import { at, gapsAt, party, ride, stop, street, withLine, withLines } from './scenes';

const planOf = (scene) => planLine(scene, layoutScene(scene).lanes, scene.lines[0]);
const codes = (scene) => findProblems(scene).map(({ code }) => code);

test.each(['right', 'left'])(
  'a line calls at its own kerb each way, whichever side was clicked (%s)',
  (drivingSide) => {
    const { runs, gaps } = planOf(street({}, { settings: { drivingSide } }));
    const side = drivingSide === 'right' ? 1 : -1;
    expect(gaps).toEqual([]);
    expect(runs.map(({ calls }) => calls.map(({ stopId, berth }) => [stopId, Math.sign(berth.kerb.z)]))).toEqual([
      ['a', 'b', 'c', 'd'].map((id) => [id, side]),
      ['d', 'c', 'b', 'a'].map((id) => [id, -side]),
    ]);
  },
);

test('buses are out from time 0, keep their headway, and take a new one at once', () => {
  const simulation = new Simulation(street());
  expect(simulation.totals.active).toBe(6);
  const [gaps, watch] = gapsAt(0, 2);
  advance(simulation, 400, watch);
  expect(gaps.length).toBeGreaterThan(4);
  for (const gap of gaps.splice(0)) expect(Math.abs(gap - 60)).toBeLessThan(8);
  simulation.edit(withLine(simulation.world.scene, { headway: 30 }));
  advance(simulation, 300, watch);
  for (const gap of gaps.slice(-3)) expect(Math.abs(gap - 30)).toBeLessThan(4);
});

test('a full bus leaves the rest for the next, and a crowd makes it stay longer', () => {
  const [simulation, riders] = [new Simulation(street({ capacity: 40 })), party()];
  riders.send(simulation.world, [ride('a', 'c')], 100);
  let [most, longest] = [0, 0];
  advance(simulation, 320, () => {
    riders.watch(simulation);
    for (const { passengers, visit } of simulation.world.state.transit.services[0].carriers) {
      most = Math.max(most, passengers.length);
      if (visit) longest = Math.max(longest, visit.until - visit.since);
    }
  });
  expect(most).toBe(40);
  expect(longest).toBeGreaterThan(200);
  expect(riders.ends.map(({ rider }) => rider)).toEqual([...Array(100).keys()]);
  expect(new Set(riders.ends.map(({ time }) => time)).size).toBe(3);
  expect(riders.ends.every(({ isStranded, position }) => !isStranded && position.x === 750)).toBe(true);
});

const crossTown = (ambient) =>
  withLines(
    roadGrid(3, ambient),
    [stop('w', -100, 212), stop('m', 120, 188), stop('e', 500, 212), stop('n', 212, 100), stop('s', 188, 500)],
    [
      { id: 'red', stops: ['w', 'm', 'e'], headway: 60 },
      { id: 'blue', stops: ['n', 's'], headway: 60 },
    ],
  );

test('a planned journey changes lines, in traffic', async () => {
  const riders = party();
  let journey;
  const watch = (_, simulation) => {
    riders.watch(simulation);
    if (simulation.time !== 60) return;
    journey = planJourney(simulation.world, at(-100, 212), at(188, 900));
    riders.send(simulation.world, journey.rides, 5);
  };
  const { verdict, simulation } = await auditedRun(crossTown(20), 420, { watch });
  expect(journey.rides).toEqual([ride('w', 'm'), ride('n', 's', 'blue')]);
  expect(riders.ends.map(({ isStranded }) => isStranded)).toEqual(Array(5).fill(false));
  expect(verdict.examples).toEqual([]);
  expect(simulation.totals.removed).toBe(0);
  expect(planJourney(simulation.world, at(-100, 212), at(5000, 0))).toBeUndefined();
});

test('a loop keeps its buses, evenly spaced, and carries riders past its first stop', async () => {
  const stops = [stop('a', 100, -12), stop('b', 412, 300), stop('c', 100, 388), stop('d', 12, 100)];
  const scene = withLines(roadGrid(3, 10), stops, [
    { id: 'red', stops: ['a', 'b', 'c', 'd'], runs: 'loop', headway: 80 },
  ]);
  const [riders, [gaps, noteGaps]] = [party(), gapsAt(0, 1)];
  const watch = (_, simulation) => {
    if (simulation.time === 0) riders.send(simulation.world, [ride('d', 'b')]);
    riders.watch(simulation);
    noteGaps(simulation);
  };
  const { verdict, simulation } = await auditedRun(scene, 700, { watch });
  expect(riders.ends).toMatchObject([{ isStranded: false }]);
  expect(gaps.length).toBeGreaterThan(5);
  expect(Math.min(...gaps)).toBeGreaterThan(40);
  expect(Math.max(...gaps)).toBeLessThan(160);
  expect(verdict.examples).toEqual([]);
  expect(simulation.totals.removed).toBe(0);
});

test('a leg with no route and a stop far from any road are problems, and the rest of the line runs', () => {
  const scene = street({}, { type: 'one-way' });
  scene.stops = scene.stops.with(1, stop('b', 450, 200));
  expect(codes(street())).toEqual([]);
  expect(codes(scene)).toEqual(['stop-unserved', 'no-line-route']);
  const [simulation, riders] = [new Simulation(scene), party()];
  for (const each of [ride('d', 'a'), ride('a', 'b'), ride('a', 'd')]) riders.send(simulation.world, [each]);
  advance(simulation, 150, riders.watch);
  expect(riders.ends.map(({ isStranded }) => isStranded)).toEqual([true, true, false]);
});

const without = (scene, id) => withLine(scene, { stops: scene.lines[0].stops.filter((each) => each !== id) });

test.each([
  ['a stop moves on', (scene) => ({ ...scene, stops: scene.stops.with(2, stop('c', 900, 6)) }), false],
  ['a stop on the way goes', (scene) => without(scene, 'b'), false],
  ['the road is widened', (scene) => ({ ...scene, roads: [{ ...scene.roads[0], type: 'avenue' }] }), false],
  ['their stop goes', (scene) => without(scene, 'c'), true],
  ['the line goes', (scene) => ({ ...scene, lines: [] }), true],
  ['the road goes', (scene) => ({ ...scene, roads: [], nodes: [] }), true],
])('when %s, each rider is heard of once', (_, edit, isStranded) => {
  const [simulation, riders] = [new Simulation(street({ capacity: 3 })), party()];
  riders.send(simulation.world, [ride('a', 'c')], 5);
  advance(simulation, 20, riders.watch);
  simulation.edit(edit(simulation.world.scene));
  advance(simulation, 200, riders.watch);
  expect(riders.ends.map((end) => [end.rider, end.isStranded]).sort()).toEqual(
    [0, 1, 2, 3, 4].map((rider) => [rider, isStranded]),
  );
});

test('a snapshot carries on as the run did, and planning journeys changes nothing', () => {
  const simulation = advance(new Simulation(crossTown(10)), 20);
  party().send(simulation.world, [ride('w', 'e')], 70);
  const snapshot = advance(simulation, 150).snapshot();
  const { state } = advance(simulation, 100, ({ world }) => planJourney(world, at(0, 200), at(400, 200))).snapshot();
  const other = new Simulation(street());
  other.restore(structuredClone(snapshot));
  expect(state.transit.rides).toBeGreaterThan(0);
  expect(advance(other, 100).world.state).toEqual(state);
});

test('buses set out from a first stop that lies where another lane crosses', () => {
  const scene = street(
    {},
    {
      paths: [
        path('across', [
          [146, -80],
          [146, 80],
        ]),
      ],
    },
  );
  const [gaps, watch] = gapsAt(0, 1);
  advance(new Simulation({ ...scene, stops: scene.stops.with(0, stop('a', 152, 5)) }), 300, watch);
  expect(gaps.length).toBeGreaterThan(3);
});
