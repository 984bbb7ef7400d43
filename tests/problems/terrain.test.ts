import { expect, test } from 'vitest';
import { findProblems } from '../../app/problems/find-problems';
import { createScene } from '../../app/scene/complete';
import { TILE_SIDE } from '../../app/scene/schema-terrain';
import { SceneSender } from '../../renderer/simulation/scene-sender';
import { Host } from '../../sim/process/host';
import { road } from '../support/random-roads';

const ramp = createScene({
  nodes: [
    { id: 'foot', position: { x: 10, y: 0, z: 10 } },
    { id: 'top', position: { x: 50, y: 20, z: 10 } },
  ],
  roads: [road('foot', 'top')],
});
const tile = (column, heightAt) => ({
  column,
  row: 0,
  heights: Array.from({ length: TILE_SIDE ** 2 }, (_, at) => heightAt(at % TILE_SIDE)),
});
const hill = tile(0, (column) => Math.min(20, Math.max(0, 5 * (column - 1))));
const on = (...tiles) => ({ ...ramp, terrain: { cellSize: 10, tiles } });

test('the editor finds what the command line finds as the terrain changes, and sinks no road into its hill', () => {
  let [scene, problems] = [ramp, undefined];
  const sent = [];
  const clock = { now: () => 0, after: (_, action) => (action(), () => {}) };
  const host = new Host((message) => (problems = message.problems), clock);
  const sender = new SceneSender(
    () => ({ scene }),
    (message) => (sent.push(message), host.receive(structuredClone(message))),
  );
  const isFixable = [
    ramp,
    on(hill),
    on(
      hill,
      tile(1, () => 3),
    ),
    ramp,
  ].map((next) => {
    scene = next;
    sender.sendNow();
    expect(problems).toEqual(findProblems(scene));
    return problems.find(({ code }) => code === 'grade-too-steep').fix !== undefined;
  });
  expect(isFixable).toEqual([true, false, false, true]);
  expect(sent[2].terrain.tiles).not.toContain(hill);
});
