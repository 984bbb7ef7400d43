import { expect, test } from 'vitest';
import { compileScene } from '../../app/network/compile';
import { createScene } from '../../app/scene/complete';
import { vehiclesOnRoad } from '../../sim/run/poses';
import { Simulation } from '../../sim/run/simulation';
import { unsettledBy } from '../../sim/run/unsettled';
import { withNodeMoved } from '../support/moved-node';
import { dice } from '../support/random-scenes';
import { roadGrid } from '../support/road-grid';
import { advance, auditedRun } from '../support/runs';

const town = roadGrid(4, 200, { block: 150, type: (line) => ['street', 'avenue'][line % 2] });
const corner = town.nodes.findIndex(({ id }) => id === '0:0');

test('moving a junction upsets the vehicles near it, and leaves most of the town alone', () => {
  const { world } = advance(new Simulation(town), 5);
  const upset = vehiclesOnRoad(world).filter(unsettledBy(world, withNodeMoved(town, corner, 2, 1)));
  expect(upset.length).toBeGreaterThan(10);
  expect(upset.length).toBeLessThan(world.state.totals.active / 2);
  expect(unsettledBy(world, { ...town, roads: town.roads.slice(1) })).toBeUndefined();
});

test('who is upset does not depend on what the compiler remembers', () => {
  const original = advance(new Simulation(town), 10);
  const copy = new Simulation(town);
  copy.restore(original.snapshot());
  const moved = withNodeMoved(town, corner, 2, 1);
  original.edit(moved);
  compileScene(createScene());
  copy.edit(moved);
  expect(advance(copy, 10).world.state.vehicles).toEqual(advance(original, 10).world.state.vehicles);
});

test('junctions that move under traffic leave no overlap, and lose no vehicle', async () => {
  const roll = dice(1);
  const watch = (_, simulation) => {
    if (!roll.chance(0.05)) return;
    const at = town.nodes.indexOf(roll.pick(town.nodes));
    simulation.edit(withNodeMoved(simulation.world.scene, at, roll.pick([-6, 2, 6]), roll.pick([-4, 0, 4])));
  };
  const { verdict, simulation } = await auditedRun(town, 30, { watch });
  expect(verdict.overlaps, verdict.examples.join()).toBe(0);
  expect(simulation.totals.removed).toBe(0);
});
