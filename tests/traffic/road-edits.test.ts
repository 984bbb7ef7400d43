import { expect, test, vi } from 'vitest';
import { compileScene } from '../../app/network/compile';
import { createScene } from '../../app/scene/complete';
import { Simulation } from '../../sim/run/simulation';
import { traceRows } from '../../sim/run/trace';
import { networkText } from '../support/network-text';
import { randomRoadEdit } from '../support/random-road-edits';
import { dice } from '../support/random-scenes';
import { roadGrid } from '../support/road-grid';
import { advance, auditedRun, spawner } from '../support/runs';

function town(seed) {
  const grid = roadGrid(2, 40, { block: 130, type: (line) => ['street', 'avenue'][(line + seed) % 2], seed });
  const spawners = [spawner('-1:0', 3, 6, { to: ['2:1', '1:2'] }), spawner('0:2', 4, 8)];
  return { ...grid, spawners: createScene({ nodes: grid.nodes, spawners }).spawners };
}

const SEEDS = Array.from({ length: 8 }, (_, index) => index + 1);

test.each(SEEDS)(
  'random road edits under traffic %i: no overlap, none lost, and as if compiled afresh',
  async (seed) => {
    const roll = dice(-seed);
    const watch = (rows, simulation) => {
      const { spawned, arrived, active, removed } = simulation.totals;
      if (rows.length !== active || spawned !== arrived + active + removed)
        expect.fail(`miscounted at ${simulation.time}`);
      if (simulation.time > 10 && roll.chance(0.025)) simulation.edit(randomRoadEdit(simulation.world.scene, roll));
    };
    const { verdict, simulation } = await auditedRun(town(seed), 90, { watch });
    expect(verdict.overlaps, verdict.examples.filter((example) => example.startsWith('overlaps')).join()).toBe(0);
    expect(simulation.world.state.removals.length).toBe(Math.min(100, simulation.totals.removed));

    const { scene } = simulation.world;
    vi.resetModules();
    const fresh = await import('../../app/network/compile');
    expect(networkText(compileScene(scene)) === networkText(fresh.compileScene(structuredClone(scene)))).toBe(true);
  },
);

test('a snapshot taken amid lane changes and edits continues exactly', () => {
  const roll = dice(3);
  const original = advance(new Simulation(town(3)), 40, (simulation) => {
    if (roll.chance(0.01)) simulation.edit(randomRoadEdit(simulation.world.scene, roll));
  });
  const isChanging = ({ state: { vehicles } }) => vehicles.ghost.some((ghost, slot) => vehicles.id[slot] && ghost >= 0);
  while (!isChanging(original.world) && original.time < 200) original.step();
  expect(isChanging(original.world)).toBe(true);
  const copy = new Simulation(createScene());
  copy.restore(original.snapshot());
  expect(traceRows(advance(copy, 60))).toEqual(traceRows(advance(original, 60)));
});
