import { expect, test } from 'vitest';
import { setBusLanes } from '../../app/edits/transit';
import { exportScene } from '../../app/export/export';
import { exportSchema } from '../../app/export/schema';
import { createScene } from '../../app/scene/complete';
import { Simulation } from '../../sim/run/simulation';
import { planJourney } from '../../sim/transit/journeys';
import { node } from '../support/random-roads';
import { advance, auditedRun } from '../support/runs';
import { at, party, ride, stop, street } from './scenes';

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
