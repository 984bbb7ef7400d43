import { expect, test } from 'vitest';
import { randomEdit } from '../support/random-edits';
import { dice, randomScene } from '../support/random-scenes';
import { auditedRun } from '../support/runs';

const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);

// The larger seeds are scenes in which paths graze, part and meet again, or a spawner sits just past a junction.
test.each([...seeds(12), 38, 47, 48, 68, 104, 117, 133])('random scene %i runs cleanly', async (seed) => {
  const { verdict, simulation } = await auditedRun(randomScene(seed), 150);
  expect(verdict).toMatchObject({ clean: true, examples: [] });
  expect(simulation.totals.removed).toBe(0);
});

test.each(seeds(16))('random edits under traffic %i: no overlap, and every vehicle accounted for', async (seed) => {
  const roll = dice(-seed);
  const watch = (rows, simulation) => {
    const { spawned, arrived, active, removed } = simulation.totals;
    if (rows.length !== active || spawned !== arrived + active + removed)
      expect.fail(`miscounted at ${simulation.time}`);
    if (simulation.time > 10 && roll.chance(0.02)) simulation.edit(randomEdit(simulation.world.scene, roll));
  };
  const { verdict } = await auditedRun(randomScene(seed), 90, { watch });
  expect(verdict.vehicles).toBeGreaterThan(10);
  expect(verdict.overlaps).toBe(0);
});
