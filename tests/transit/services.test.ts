import { expect, test } from 'vitest';
import { setBusLanes } from '../../app/edits/transit';
import { exportScene } from '../../app/export/export';
import { exportSchema } from '../../app/export/schema';
import { createScene } from '../../app/scene/complete';
import { Simulation } from '../../sim/run/simulation';
import { planJourney } from '../../sim/transit/journeys';
import { timetableOf } from '../../sim/transit/timetable';
import { randomRoadEdit } from '../support/random-road-edits';
import { node, road } from '../support/random-roads';
import { dice } from '../support/random-scenes';
import { roadGrid } from '../support/road-grid';
import { advance, auditedRun } from '../support/runs';
import { at, party, ride, stop, street, withLines } from './scenes';

test('trains run out and back on a double track, and carry riders both ways', async () => {
  const riders = party();
  const watch = (_, simulation) => {
    if (simulation.time === 0)
      for (const each of [ride('a', 'd'), ride('c', 'a')]) riders.send(simulation.world, [each], 100);
    riders.watch(simulation);
  };
  const line = { vehicle: 'train', stops: ['a', 'c', 'd'], headway: 200 };
  const { verdict, simulation } = await auditedRun(street(line, { type: 'double-rail' }), 420, { watch });
  expect(riders.ends.filter(({ isStranded }) => !isStranded)).toHaveLength(200);
  expect(verdict.examples).toEqual([]);
  expect(simulation.totals.removed).toBe(0);
});

/** An avenue that brings more cars to a signal than it can pass. */
const jammed = createScene({
  nodes: [
    node('west', 0, 0),
    node('lights', 700, 0, {
      signal: {
        phases: [
          { go: ['in', 'out'], green: 15 },
          { go: ['side'], green: 35 },
        ],
      },
    }),
    node('east', 1000, 0),
    node('south', 700, 200),
  ],
  roads: [
    { id: 'in', from: 'west', to: 'lights', type: 'avenue' },
    { id: 'out', from: 'lights', to: 'east', type: 'avenue' },
    { id: 'side', from: 'south', to: 'lights' },
  ],
  spawners: [{ id: 'cars', on: 'west', to: ['east'], interval: { min: 2, max: 2 }, vehicles: ['sedan'] }],
  stops: [stop('a', 100, 10), stop('b', 850, 10)],
  lines: [{ id: 'red', stops: ['a', 'b'], runs: 'one-way', headway: 60 }],
});

test('a bus lane takes riders past a jam, and journeys are planned knowing it', () => {
  const [mixed, kept] = [jammed, setBusLanes(jammed, ['in', 'out'], true)].map((scene) => {
    const [simulation, riders] = [advance(new Simulation(scene), 400), party()];
    const planned = planJourney(simulation.world, at(100, 10), at(850, 10)).seconds;
    riders.send(simulation.world, [ride('a', 'b')]);
    while (riders.ends.length === 0 && simulation.time < 1500) advance(simulation, 1, riders.watch);
    return { planned, taken: simulation.time - 400 };
  });
  expect(mixed.taken).toBeLessThan(2 * mixed.planned);
  expect(kept.taken).toBeLessThan(0.7 * mixed.taken);
  expect(kept.planned).toBeLessThan(0.7 * mixed.planned);
});

test('the export gives each call its lane, and the lanes on to the next', () => {
  const { lines, stops, lanes } = exportSchema.parse(JSON.parse([...exportScene(jammed, 'unreal')].join('')));
  const [{ calls }] = lines[0].runs;
  expect(stops[0].position).toEqual({ x: 10_000, y: 1000, z: 0 });
  expect(calls.map(({ stopId }) => stopId)).toEqual(['a', 'b']);
  expect(calls[0].distance).toBeCloseTo(10_600, 0);
  const [first, turn, last] = calls[0].onwardLaneIds.map((id) => lanes.find((lane) => lane.id === id));
  expect([first.id, turn.nodeId, last.id]).toEqual([calls[0].laneId, 'lights', calls[1].laneId]);
  expect(calls[1].onwardLaneIds).toEqual([]);
});

test.each([1, 2, 3])('under random road edits no bodies overlap and no rider is lost (%i)', async (seed) => {
  const [roll, riders] = [dice(seed), party()];
  const stops = [stop('a', -60, 8), stop('b', 65, 8), stop('c', 138, 65), stop('d', 65, 138)];
  const scene = withLines(
    roadGrid(2, 15, { block: 130, type: (line) => ['street', 'avenue'][(line + seed) % 2] }),
    stops,
    [
      { id: 'red', stops: ['a', 'b', 'c', 'd'], headway: 30, through: seed > 1 },
      { id: 'blue', stops: ['b', 'c', 'd'], runs: 'loop', headway: 60 },
    ],
  );
  let sent = 0;
  const watch = (_, simulation) => {
    riders.watch(simulation);
    if (roll.chance(0.015)) simulation.edit(randomRoadEdit(simulation.world.scene, roll));
    if (!roll.chance(0.1)) return;
    riders.send(simulation.world, [ride(roll.pick(stops).id, roll.pick(stops).id, roll.pick(['red', 'blue']))]);
    sent++;
  };
  const { verdict, simulation } = await auditedRun(scene, 150, { watch });
  const { services, stranded, alighted, rides } = simulation.world.state.transit;
  const underWay = services.flatMap(({ carriers, platforms }) => [
    ...carriers.flatMap(({ passengers }) => passengers),
    ...platforms.flatMap(({ queue }) => queue),
  ]);
  const everyone = [...riders.ends, ...underWay, ...stranded, ...alighted].map(({ rider }) => rider);
  expect(everyone.sort((a, b) => a - b)).toEqual([...Array(sent).keys()]);
  expect(verdict.overlaps).toBe(0);
  expect(rides).toBeGreaterThan(0);
});

test('trains take either track of a station, and a platform stands clear of both', () => {
  const track = (from, to) => road(from, to, { type: 'rail' });
  const scene = createScene({
    nodes: [
      ...[0, 300, 900, 1300].map((x) => node(`${x}`, x, 0)),
      ...[420, 780].flatMap((x) => [node(`n${x}`, x, -3), node(`s${x}`, x, 3)]),
    ],
    roads: [
      track('0', '300'),
      ...['n', 's'].flatMap((side) => [
        track('300', `${side}420`),
        track(`${side}420`, `${side}780`),
        track(`${side}780`, '900'),
      ]),
      track('900', '1300'),
    ],
    stops: [stop('a', 100, 5), stop('b', 600, 8), stop('c', 1150, 5)],
    lines: [{ id: 'red', stops: ['a', 'b', 'c'], vehicle: 'train', runs: 'one-way', headway: 60, dwell: 30 }],
  });
  const simulation = new Simulation(scene);
  const { berths } = timetableOf(simulation.world)[0].calls[1];
  expect(berths.map(({ kerb }) => Math.round(kerb.z * 2) / 2)).toEqual([6.5, -6.5]);
  const used = new Set();
  advance(simulation, 600, ({ world }) => {
    const { entries, newest } = world.state.places.visits;
    for (const { slot, call, visit } of world.state.transit.services[0].carriers)
      if (visit && call === 1) used.add(entries.place[newest[slot]]);
  });
  expect(used).toEqual(new Set(berths.map(({ lane }) => lane)));
  expect(simulation.totals.removed).toBe(0);
});
