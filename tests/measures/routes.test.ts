import { expect, test } from 'vitest';
import { createScene } from '../../app/scene/complete';
import { Observer } from '../../sim/measures/observer';
import { packReport } from '../../sim/run/frames';
import { Simulation } from '../../sim/run/simulation';
import { node, road } from '../support/random-roads';
import { roadGrid } from '../support/road-grid';
import { advance, path, spawner } from '../support/runs';

const forked = createScene({
  nodes: [node('a', 0, 0), node('fork', 900, 0), node('b', 1100, 0), node('c', 900, 200)],
  roads: [road('a', 'fork'), road('fork', 'b'), road('fork', 'c')],
  spawners: [
    spawner('a', 4, 4, { id: 'to-c', count: 3, to: ['c'] }),
    spawner('a', 4, 4, { id: 'to-b', count: 2, to: ['b'], start: 14 }),
  ],
});

/** Each look at the clock finds it later, so that work in slices is really sliced. */
function readingsOf(observer, { world }) {
  const round = { routes: undefined, tiles: [] };
  for (let now = observer.wakeAt; observer.wakeAt < Infinity;) {
    const { routes = round.routes, tiles = [] } = observer.read(world, () => (now += 5)) ?? {};
    Object.assign(round, { routes, tiles: [...round.tiles, ...tiles] });
  }
  return round;
}

test("a vehicle's route runs from its nose to its destination, with what it costs", () => {
  const { routePoints, routeLength, routeCost } = packReport(advance(new Simulation(forked), 10), 0, 1).watched;
  expect(Math.hypot(routePoints.at(-3) - 900, routePoints.at(-1) - 200)).toBeLessThan(10);
  expect(Math.abs(routePoints[0] + routeLength - 1100)).toBeLessThan(20);
  expect(routeCost).toMatchObject({ turns: forked.settings.routing.turn, laneChanges: 0, redLights: 0 });
});

test('the line of an ambient trip is the route that is costed, and no longer', () => {
  const simulation = advance(new Simulation(roadGrid(3, 30)), 10);
  const costed = Array.from({ length: 30 }, (_, at) => packReport(simulation, 0, at + 1).watched).filter(
    (watched) => watched?.routeCost,
  );
  expect(costed.length).toBeGreaterThan(15);
  // The cost leaves out the present road, which is a block at most.
  for (const { routeCost, routeLength } of costed) {
    expect(Math.abs(routeLength - 100 - (100 * routeCost.distance) / forked.settings.routing.distance)).toBeLessThan(
      200,
    );
  }
});

test('a vehicle with no route shows the forks that it will take', () => {
  const paths = [
    path('main', [
      [0, 0],
      [200, 0],
      [400, 0],
    ]),
    path('side', [[200, 200]], { fork: { from: 'main.1' } }),
  ];
  const simulation = new Simulation(createScene({ paths, spawners: [spawner('main', 3, 3, { count: 6 })] }));
  const [foretold, reached] = [new Map(), new Map()];
  advance(simulation, 60, () => {
    for (let id = 1; id <= 6; id++) {
      const points = packReport(simulation, 0, id).watched?.routePoints;
      if (points && !foretold.has(id)) foretold.set(id, points.at(-1) > 100);
      if (points) reached.set(id, points[2] > 100);
    }
  });
  expect(foretold).toEqual(reached);
  expect(new Set(reached.values()).size).toBe(2);
});

test('a selected road shows the routes of those bound for it, and no others', () => {
  const simulation = advance(new Simulation(forked), 25);
  const observer = new Observer();
  observer.select([{ kind: 'roads', id: 'fork-c' }], 1);
  const { routes, tiles } = readingsOf(observer, simulation);
  expect(simulation.totals.active).toBe(5);
  expect(routes).toEqual({ vehicles: 3, most: 3 });
  // The road in, the turn and the road out.
  expect(tiles.flatMap(({ tile }) => [...tile.values])).toEqual([3, 3, 3]);
  observer.select([], 2);
  expect(readingsOf(observer, simulation)).toEqual({ routes: undefined, tiles: [] });
});

test('being observed changes nothing of a run', () => {
  const scene = roadGrid(2, 80);
  const [observed, observer] = [new Simulation(scene), new Observer()];
  observer.select([{ kind: 'roads', id: '0:0-1:0' }], 1);
  observer.showOverlay('congestion');
  for (let step = 0; step < 200; step++) {
    observer.step(observed);
    if (step % 20 === 0) expect(readingsOf(observer, observed).routes.vehicles).toBeGreaterThanOrEqual(step ? 1 : 0);
    packReport(observed, 0, 1 + (step % 80));
  }
  expect(observed.world.state.vehicles).toEqual(advance(new Simulation(scene), 20).world.state.vehicles);
});
