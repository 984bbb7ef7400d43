import { expect, test } from 'vitest';
import { kerbSpotNear } from '../../app/network/kerb-spots';
import { beginErrand, routeErrand, sendOn } from '../../sim/errands/send';
import { pointUnder } from '../../sim/run/poses';
import { dice } from '../support/random-scenes';
import { roadGrid } from '../support/road-grid';
import { auditedRun } from '../support/runs';

const NOBODY = -9;

test.each([1, 2])('vehicles on errands halt at each spot in turn, in traffic (%i)', async (seed) => {
  const roll = dice(seed);
  const type = (line) => ['street', 'avenue'][(line + seed) % 2];
  const [slots, misses] = [[], []];
  const watch = (_, { world }) => {
    const { vehicles, errands } = world.state;
    const anywhere = () => ({ x: roll.between(0, 300), y: 0, z: roll.between(0, 300) });
    const spot = () => {
      const near = kerbSpotNear(
        world.network.lanes,
        anywhere(),
        200,
        ({ road, ring }) => road.place === 0 && ring >= 0,
      );
      // Any nearer to a corner of the grid, the kerb lane may lead only out of it.
      return near.distance < world.network.lanes[near.lane].length - 62 ? near : spot();
    };
    if (slots.length < 8) {
      const errand = {
        type: slots.length % 2 ? 0 : 6,
        seed: slots.length,
        sender: NOBODY,
        owner: 0,
        from: spot(),
        to: [spot()],
      };
      const route = routeErrand(world, errand);
      const slot = route ? beginErrand(world, errand, route.lanes) : -1;
      if (slot >= 0) slots.push(slot);
    }
    for (const slot of slots.filter((each) => vehicles.isHalted[each])) {
      const [{ position }, centre] = [errands.halts[slot][0], pointUnder(world, slot, vehicles.length[slot] / 2, {})];
      misses.push(Math.hypot(centre.x - position.x, centre.z - position.z));
      expect(sendOn(world, slot, [spot()])).toBe(true);
    }
  };
  const { verdict, simulation } = await auditedRun(roadGrid(3, 60, { block: 150, type, seed }), 420, { watch });
  expect(verdict.examples).toEqual([]);
  expect(simulation.totals.removed).toBe(0);
  expect(misses.length).toBeGreaterThan(20);
  expect(misses.sort((a, b) => a - b)[misses.length >> 1]).toBeLessThan(1);
  expect(misses.at(-1)).toBeLessThan(12);
});
