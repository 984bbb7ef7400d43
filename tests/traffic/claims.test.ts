import { expect, test } from 'vitest';
import { createScene } from '../../app/scene/complete';
import { replanNow } from '../../sim/routing/replan';
import { vehiclesOnRoad } from '../../sim/run/poses';
import { Simulation } from '../../sim/run/simulation';
import { NONE } from '../../sim/state/table';
import { node, road } from '../support/random-roads';
import { advance, auditedRun, spawner } from '../support/runs';

const oneWay = (from, to, forward) => road(from, to, { lanes: { forward, backward: 0 } });

test('a driver who takes a new route just past a fork claims the turn from the lane that it is in', () => {
  // The road widens so soon after a junction that a bus is past the fork before its tail has left the junction.
  const scene = createScene({
    nodes: [
      ...Object.entries({ w: -100, first: 0, fork: 16, second: 150, e: 250 }).map(([id, x]) => node(id, x, 0)),
      node('n', 0, -100),
      node('s', 150, 100),
    ],
    roads: [
      oneWay('w', 'first', 1),
      oneWay('n', 'first', 1),
      oneWay('first', 'fork', 1),
      oneWay('fork', 'second', 2),
      oneWay('s', 'second', 1),
      oneWay('second', 'e', 2),
    ],
    spawners: [spawner('w', 8, 8, { to: ['e'], vehicles: ['bus'], count: 12 })],
  });
  const [driven, unclaimed] = [new Set(), new Set()];
  advance(new Simulation(scene), 140, ({ world }) => {
    const { visits, claims } = world.state.places;
    for (const vehicle of vehiclesOnRoad(world)) {
      const { key, turn, gates } = world.network.lanes[visits.entries.place[visits.newest[vehicle]]];
      if (turn?.nodeId === 'fork' && claims.oldest[vehicle] !== NONE) replanNow(world, vehicle);
      if (turn?.nodeId !== 'second') continue;
      const claimed = [];
      for (let claim = claims.oldest[vehicle]; claim !== NONE; claim = claims.entries.later[claim])
        claimed.push(claims.entries.place[claim]);
      driven.add(key);
      if (!claimed.includes(gates[0].index)) unclaimed.add(key);
    }
  });
  expect(driven.size).toBe(2);
  expect([...unclaimed]).toEqual([]);
});

test('no one pulls into one half of a divided road to wait there for a gap in the other', async () => {
  const priority = (...majorArms) => ({ control: 'priority', majorArms });
  const traffic = (on, to, vehicle, seconds) =>
    spawner(on, seconds, 2 * seconds, { id: `${on}-to-${to}`, to: [to], vehicles: [vehicle], count: 6 });
  const scene = createScene({
    nodes: [
      node('a', 0, 0, priority('an-a', 'a-as')),
      node('b', 22, 0, priority('bs-b', 'b-bn')),
      ...Object.entries({ w: [-100, 0], e: [122, 0], an: [0, -100], as: [0, 100], bn: [22, -100], bs: [22, 100] }).map(
        ([id, [x, z]]) => node(id, x, z),
      ),
    ],
    roads: [
      ...[road('w', 'a'), road('a', 'b'), road('b', 'e')],
      ...[oneWay('an', 'a', 1), oneWay('a', 'as', 1), oneWay('bs', 'b', 1), oneWay('b', 'bn', 1)],
    ],
    spawners: [
      traffic('an', 'bn', 'van', 4),
      traffic('bs', 'as', 'van', 4),
      traffic('an', 'as', 'sedan', 4),
      traffic('bs', 'bn', 'sedan', 4),
    ],
  });
  const waiting = new Set();
  const { verdict, simulation } = await auditedRun(scene, 600, {
    watch: (_, { world }) => {
      const { claims } = world.state.places;
      for (const vehicle of vehiclesOnRoad(world).filter((each) => claims.newest[each] !== NONE)) {
        const { lane } = world.network.gates[claims.entries.place[claims.newest[vehicle]]];
        if (world.network.lanes[lane].turn?.to === 'a-b') waiting.add(vehicle);
      }
    },
    isDone: ({ arrived }) => arrived === 24,
  });
  expect([...waiting]).toEqual([]);
  expect(verdict.examples).toEqual([]);
  expect(simulation.totals).toMatchObject({ arrived: 24, removed: 0 });
});
