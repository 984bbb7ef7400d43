import { expect, test } from 'vitest';
import { POSE } from '../../sim/protocol/frame';
import { packBodies, packReport } from '../../sim/run/frames';
import { LightsSent } from '../../sim/run/signal-frames';
import { Simulation } from '../../sim/run/simulation';
import { roadGrid } from '../support/road-grid';
import { advance } from '../support/runs';

const scene = roadGrid(2, 60, { block: 400, control: 'signal' });
const between = (west, east) => [1, 0, 0, -west, -1, 0, 0, east];

test('the bodies in view are sent, with the watched one wherever it is', () => {
  const { world } = advance(new Simulation(scene), 10);
  const all = packBodies(world, undefined, undefined);
  const idsWhere = (isThere) => [...all.ids].filter((_, body) => isThere(all.poses[body * POSE.stride + POSE.x]));
  const [watched, ...far] = idsWhere((x) => Math.abs(x) > 170);
  const sent = [...packBodies(world, between(-100, 100), watched).ids];
  expect(sent).toEqual(expect.arrayContaining([watched, ...idsWhere((x) => Math.abs(x) < 100)]));
  expect(far.length).toBeGreaterThan(5);
  expect(sent.filter((id) => far.includes(id))).toEqual([]);
});

test('lights are sent once for each change, and catch up as they come into view', () => {
  const simulation = new Simulation(scene);
  const sent = new LightsSent();
  const shown = new Map();
  let messages = 0;
  const look = (view) => {
    const { signalIds, ends, lights } = sent.changes(simulation.world, view);
    signalIds.forEach((id, at) => shown.set(id, lights.slice(ends[at - 1] ?? 0, ends[at])));
    messages += signalIds.length;
    for (const { signalId, lights } of packReport(simulation, 0, undefined, [...shown.keys()]).signals)
      expect(shown.get(signalId)).toEqual(lights);
  };
  advance(simulation, 60, () => look(between(-100, 100)));
  expect([...shown.keys()].sort()).toEqual(['0:0', '0:1']);
  expect(messages).toBeLessThan(30);
  look(between(-100, 500));
  expect(shown.size).toBe(4);
});

test('a report has the timing of only the signals asked for that exist', () => {
  const { signals } = packReport(new Simulation(scene), 0, undefined, ['1:0', 'deleted']);
  expect(signals.map(({ signalId }) => signalId)).toEqual(['1:0']);
});
