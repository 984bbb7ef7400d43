import { expect, test } from 'vitest';
import { parseClipping, writeClipping } from '../../app/edits/clipboard';
import { cutObjects } from '../../app/edits/clipboard-cut';
import { pasteObjects } from '../../app/edits/clipboard-paste';
import { deleteObjects } from '../../app/edits/objects';
import { exportScene } from '../../app/export/export';
import { pointAt } from '../../app/network/curve';
import { auditedRun } from '../support/runs';
import { street, withLine } from './scenes';

const through = (line, rest) => street({ through: true, stops: ['a'], ...line }, { length: 300, ...rest });

test.each([
  ['bus', 'street', []],
  ['bus', 'street', [{ id: 'cars', on: 'west', interval: { min: 1.5, max: 2.5 } }]],
  ['train', 'double-rail', []],
])('a %s drives in from one end of its %s, calls, and leaves by the other (%#)', async (vehicle, type, spawners) => {
  const [trips, ended] = [new Map(), []];
  const watch = (_, { world }) => {
    const { transit, errands } = world.state;
    const out = new Set();
    for (const { carriers, isReturn } of transit.services)
      for (const { id, slot, visit } of carriers) {
        out.add(id);
        const trip = trips.get(id) ?? trips.set(id, { isReturn, hasCalled: false }).get(id);
        Object.assign(trip, { metres: world.state.vehicles.odometer[slot], goal: errands.halts[slot][0] });
        if (visit) Object.assign(trip, { hasCalled: true, calledAt: trip.metres });
      }
    for (const [id, trip] of trips) if (!out.has(id) && trips.delete(id)) ended.push(trip);
  };
  const { verdict, simulation } = await auditedRun(through({ vehicle }, { type, spawners }), 260, { watch });
  expect(verdict.examples).toEqual([]);
  expect(simulation.totals.removed).toBe(0);
  for (const way of [false, true]) expect(ended.filter(({ isReturn }) => isReturn === way).length).toBeGreaterThan(2);
  for (const { isReturn, calledAt, metres, goal } of ended) {
    expect(calledAt).toBeGreaterThan(130);
    expect(metres - calledAt).toBeGreaterThan(110);
    const { x } = pointAt(simulation.world.network.lanes[goal.lane].curve, goal.nose);
    expect(Math.abs(x - (isReturn ? 300 : 0))).toBeLessThan(10);
  }
});

test('the export has the ways in and out of a through line alone', () => {
  const ends = (scene) =>
    JSON.parse([...exportScene(scene, 'unity')].join('')).lines[0].runs.map(({ entryLaneIds, calls }) => [
      entryLaneIds.length,
      calls.at(-1).onwardLaneIds.length,
    ]);
  expect(ends(street({ through: true })).flat()).toEqual([1, 1, 1, 1]);
  expect(ends(withLine(street(), { through: false })).flat()).toEqual([0, 0, 0, 0]);
});

test.each([[['b']], [['a', 'c']], [['a', 'b', 'c', 'd']]])(
  'stops %j, cut and pasted, are back in their line',
  (ids) => {
    const [scene, refs] = [street(), ids.map((id) => ({ kind: 'stops', id }))];
    const clipping = parseClipping(writeClipping(cutObjects(scene, refs)));
    const calls = ({ lines, stops }) => lines[0].stops.map((id) => stops.find((stop) => stop.id === id).position);
    const once = pasteObjects(deleteObjects(scene, refs), clipping).scene;
    expect(calls(once)).toEqual(calls(scene));
    expect(calls(pasteObjects(once, clipping).scene)).toEqual(calls(scene));
  },
);
