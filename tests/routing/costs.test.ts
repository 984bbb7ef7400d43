import { expect, test } from 'vitest';
import { createScene } from '../../app/scene/complete';
import { lookAheadTable } from '../../app/signals/look-ahead';
import { costOf } from '../../sim/routing/explain';
import { allowsChanges, changePoints, lanePoints, lightsOn } from '../../sim/routing/fixed-costs';
import { departure, queryTo, searchNow } from '../../sim/routing/queries';
import { Simulation } from '../../sim/run/simulation';
import { randomRoadEdit } from '../support/random-road-edits';
import { node, road } from '../support/random-roads';
import { dice } from '../support/random-scenes';
import { roadGrid } from '../support/road-grid';
import { advance } from '../support/runs';
import { withRouting } from '../support/scene-variants';

const { routing } = createScene().settings;

test('the look-ahead table', () => {
  expect(lookAheadTable(routing)).toEqual([500, 405, 320, 245, 180, 125, 80, 45, 20, 5]);
  expect(lookAheadTable({ ...routing, p1: -90 })).toEqual([500, 415, 340, 275, 220, 175, 140, 115, 100, 95]);
  expect(lookAheadTable({ ...routing, maxSignals: 2 })).toEqual([500, 405]);
  expect(Math.min(...lookAheadTable({ ...routing, p1: -400 }))).toBe(0);
});

test.each([
  ['RRR', 1225],
  ['RGRG', 820],
  ['GGGGGGGGGRRR', 5],
  ['GGG', 0],
])('signals that show %s add %i to a route, and nothing to the cache', (lights, points) => {
  const nodes = Array.from({ length: lights.length + 2 }, (_, at) =>
    node(`n${at}`, 100 * at, 0, at > 0 && at <= lights.length ? { control: 'signal' } : {}),
  );
  const roads = nodes.slice(1).map(({ id }, at) => road(nodes[at].id, id, { type: 'one-way' }));
  const { world } = new Simulation(
    createScene({ settings: { routing: { roadSignals: 1, roadSignalSeconds: 3600 } }, nodes, roads }),
  );
  const { network, router, state } = world;
  const from = departure(world, { type: 0, seed: 1 }, [network.startsAt.get('n0')[0].lane]);
  const cost = () => searchNow(world, 0, queryTo(from, router.arrivals[router.exits[0]])).points;

  state.routing.live.reds.fill(0);
  const [allGreen, cached] = [cost(), structuredClone(router.segmentsFor(0))];
  for (const lane of network.lanes.filter(({ turn }) => turn)) {
    const own = [];
    lightsOn(network.lanes, network.lanes.indexOf(lane), own);
    state.routing.live.reds[own[0]] = Number(lights[Number(lane.turn.nodeId.slice(1)) - 1] === 'R');
  }
  expect(cost() - allGreen).toBe(points);
  expect(router.segmentsFor(0)).toEqual(cached);
});

/** Lane by lane from the end of `start`, with no segments, landmarks or remembered costs. */
function dijkstra({ network: { lanes }, scene: { settings } }, start) {
  const costs = lanes.map((_, lane) => (lane === start ? 0 : Infinity));
  const open = new Set(lanes.keys());
  while (open.size > 0) {
    const nearest = [...open].reduce((a, b) => (costs[b] < costs[a] ? b : a));
    open.delete(nearest);
    for (const { lane } of lanes[nearest].next) {
      for (const end of allowsChanges(lanes[lane]) ? lanes[lane].road.abreast : [lane]) {
        const own = lanePoints({ ...lanes[end], curve: { ...lanes[end].curve } }, settings);
        const change = changePoints(lanes[end], Math.abs(end - lane), settings.routing);
        costs[end] = Math.min(costs[end], costs[nearest] + own + change);
      }
    }
  }
  return costs;
}

test.each([1, 2, 3, 4])("cached routes cost the same as Dijkstra's, before and after random edits (%i)", (seed) => {
  const roll = dice(seed);
  const type = (line) => ['street', 'avenue', 'one-way', 'boulevard'][(line + seed) % 4];
  const simulation = new Simulation(withRouting(roadGrid(4, 0, { block: 130, type }), { roadSignals: 0 }));
  const { world } = simulation;
  let reached = 0;
  for (let edits = 0; edits < 12; edits++) {
    const nodes = [...Array(world.router.nodes).keys()];
    for (const start of [roll.pick(nodes), roll.pick(nodes)]) {
      const from = departure(world, { type: 0, seed }, [start], 0);
      const found = nodes.map((goal) => searchNow(world, 0, queryTo(from, [goal]))?.points ?? Infinity);
      expect(found).toEqual(dijkstra(world, start).slice(0, nodes.length));
      reached += found.filter(Number.isFinite).length;
    }
    const weights = { turnAcross: roll.between(0, 300), laneChange: roll.between(0, 100) };
    simulation.edit(roll.chance(0.2) ? withRouting(world.scene, weights) : randomRoadEdit(world.scene, roll));
  }
  expect(reached).toBeGreaterThan(500);
});

test('in traffic, the terms shown for a route add up to what the search found', () => {
  const { world } = advance(new Simulation(roadGrid(3, 250)), 50);
  const roll = dice(1);
  const nodes = [...Array(world.router.nodes).keys()];
  const seen = new Set();
  for (let seed = 0; seed < 100; seed++) {
    const start = roll.pick(nodes);
    const from = departure(world, { type: 0, seed }, [start]);
    const found = searchNow(world, 0, queryTo(from, [roll.pick(nodes)]));
    if (!found) continue;
    const cost = costOf(world, found.lanes, start, from.aversion);
    expect(Object.values(cost).reduce((sum, points) => sum + points)).toBe(found.points);
    for (const [term, points] of Object.entries(cost)) if (points > 0) seen.add(term);
  }
  expect(seen.size).toBe(7);
});
