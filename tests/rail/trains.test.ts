import { describe, expect, it } from 'vitest';
import { signalTracks } from '../../app/edits/block-signals';
import { compileScene } from '../../app/network/compile';
import { kerbSpotNear } from '../../app/network/kerb-spots';
import { createScene } from '../../app/scene/complete';
import { beginErrand, routeErrand, sendOn } from '../../sim/errands/send';
import { vehiclesOnRoad } from '../../sim/run/poses';
import { Simulation } from '../../sim/run/simulation';
import { traceRows } from '../../sim/run/trace';
import { CITIZEN } from '../../sim/state/vehicles';
import { randomRoadEdit } from '../support/random-road-edits';
import { dice } from '../support/random-scenes';
import { advance, auditedRun, spawner } from '../support/runs';
import { diamonds, levelCrossing, loop, node, parallelTracks, sharesBlock, through } from './railways';

const SEEDS = [1, 2, 3];

async function safeRun(scene, seconds, watch = (_rows, _simulation) => {}) {
  let shared = 0;
  const { verdict, simulation } = await auditedRun(scene, seconds, {
    watch(rows, simulation) {
      shared += Number(sharesBlock(simulation));
      watch(rows, simulation);
    },
  });
  expect(verdict).toMatchObject({ clean: true, examples: [] });
  expect([shared, simulation.totals.removed]).toEqual([0, 0]);
  return { verdict, simulation };
}

/** The ids of the cars seen on each of the parallel tracks. */
function trackWatch() {
  const seen = { north: new Map(), south: new Map() };
  const watch = (rows) => {
    for (const { id, x, z, kind } of rows) if (x > 800 && x < 900) seen[z < 30 ? 'north' : 'south'].set(id, kind);
  };
  return { seen, watch };
}

it('runs one train at a time each way on a railway of two clicks', async () => {
  const nodes = [node('a', 0, 0), node('b', 600, 0)];
  const spawners = [spawner('a', 5), spawner('b', 5)];
  let most = 0;
  const { simulation } = await safeRun(
    createScene({ nodes, roads: through('double-rail', ['a', 'b']), spawners }),
    120,
    (rows) => (most = Math.max(most, rows.length)),
  );
  expect(most).toBe(2 * 3);
  expect(simulation.totals.arrived).toBeGreaterThanOrEqual(6);
});

it('leaves road junctions as they are compiled without trains', () => {
  expect(compileScene(levelCrossing(1, [])).longestVehicle).toBe(12);
});

describe.each(SEEDS)('with seed %i', (seed) => {
  it('keeps one train to a block, and shares them between parallel tracks', async () => {
    const { seen, watch } = trackWatch();
    const { verdict, simulation } = await safeRun(parallelTracks(seed, [spawner('in', 15, 30)]), 500, watch);
    expect(verdict.vehiclesBrakingHarshly).toBe(0);
    expect(simulation.totals.arrived).toBeGreaterThan(10);
    expect(Math.min(seen.north.size, seen.south.size) / (seen.north.size + seen.south.size)).toBeGreaterThan(0.3);
  });

  it('avoids a track that is red four signals ahead', () => {
    const trackTaken = (others) => {
      const { seen, watch } = trackWatch();
      const scene = parallelTracks(seed, [spawner('in', 60, 60, { count: 1 }), ...others]);
      advance(new Simulation(scene), 70, (simulation) => watch(traceRows(simulation)));
      return [seen.north.size, seen.south.size];
    };
    expect(trackTaken([])).toEqual([3, 0]);
    // The signals are at part, n0, n1 and n2. This one appears after the train has chosen its route.
    expect(trackTaken([spawner('n2', 60, 60, { count: 1, start: 1, speed: { min: 0.5, max: 0.5 } })])).toEqual([0, 3]);
  });

  it('keeps slow trains off a fast track', async () => {
    const laneAccess = [{ direction: 'forward', lane: 0, topSpeed: { min: 25, max: 100 } }];
    const scene = parallelTracks(seed, [spawner('in', 30, 40)], { laneAccess });
    const slow = { ...scene.vehicleTypes.find(({ id }) => id === 'train'), id: 'freight', maxSpeed: 14, cars: 5 };
    const { seen, watch } = trackWatch();
    await safeRun({ ...scene, vehicleTypes: [...scene.vehicleTypes, slow] }, 450, watch);
    expect(new Set(seen.north.values())).toEqual(new Set(['train']));
    expect([...seen.south.values()]).toContain('freight');
  });

  it('does not deadlock where four tracks cross closely', async () => {
    const spawners = ['w', 'n', 'e2', 's2'].map((on) => spawner(on, 10, 25));
    const { verdict, simulation } = await safeRun(diamonds(seed, spawners), 400);
    expect(verdict.longestStandstill).toBeLessThan(90);
    expect(Math.min(...simulation.world.state.spawners.map(({ spawned }) => spawned))).toBeGreaterThan(3);
  });

  it('has nothing on a level crossing when a train passes, and opens it again', async () => {
    const spawners = [spawner('west', 60, 110), spawner('east', 60, 110), spawner('north', 2, 5), spawner('south', 4, 8)]; // prettier-ignore
    const [trains, cars] = [new Set(), new Set()];
    let together = 0;
    await safeRun(levelCrossing(seed, spawners, { ambientVehicles: 6 }), 360, (rows) => {
      const onRails = rows.filter(({ z, length, kind }) => kind !== 'train' && Math.abs(z) < 4.5 + length / 2);
      const passing = rows.filter(({ x, kind }) => kind === 'train' && Math.abs(x) < 60);
      together += onRails.length * passing.length;
      for (const { id, x } of onRails) cars.add(Math.abs(x) < 10 ? id : 'astray');
      for (const { id, speed } of passing) trains.add(speed > 15 ? id : 'held up');
    });
    expect([together, cars.has('astray'), trains.has('held up')]).toEqual([0, false, false]);
    expect(trains.size).toBeGreaterThanOrEqual(5 * 3);
    expect(cars.size).toBeGreaterThan(40);
  });

  it('keeps one train to a block while signals come and go and track moves', () => {
    let scene = parallelTracks(seed, [spawner('in', 15, 20)]);
    const simulation = advance(new Simulation(scene), 100);
    for (let round = 0; round < 30; round++) {
      const at = (round * (seed + 4)) % scene.nodes.length;
      const change = ({ position, blockSignal, ...rest }) => ({
        ...rest,
        blockSignal: !blockSignal,
        position: { ...position, x: position.x + (round % 2 ? 9 : -9) },
      });
      scene = { ...scene, nodes: scene.nodes.map((each, index) => (index === at ? change(each) : each)) };
      simulation.edit(scene);
      expect(sharesBlock(simulation)).toBe(false);
      advance(simulation, 8, () => expect(sharesBlock(simulation)).toBe(false));
    }
    const { arrived } = simulation.totals;
    expect(advance(simulation, 200).totals.arrived).toBeGreaterThan(arrived + 1);
  });

  it('keeps one train to a block, and cars off the rails, under any edit', () => {
    let scene = levelCrossing(seed, [spawner('west', 20), spawner('east', 20), spawner('north', 6)]);
    const [simulation, random] = [advance(new Simulation(scene), 30), dice(seed)];
    for (let round = 0; round < 12; round++) {
      simulation.edit((scene = randomRoadEdit(scene, random, ['rail', 'double-rail', 'street'])));
      const { network, state } = advance(simulation, 3).world;
      const { entries, newest } = state.places.visits;
      const isAstray = (slot) => network.lanes[entries.place[newest[slot]]].isRail !== !!state.vehicles.isTrain[slot];
      expect([sharesBlock(simulation), vehiclesOnRoad(simulation.world).some(isAstray)]).toEqual([false, false]);
    }
  });
});

it('lets a train in from a branch while the main line is never idle', async () => {
  const nodes = [node('a', -1500, 0), node('b', -500, 150), node('join', 0, 0), node('out', 150, 0)];
  const roads = [...through('rail', ['a', 'join', 'out']), ...through('rail', ['b', 'join'])];
  const scene = createScene({ nodes, roads, spawners: [spawner('a', 5), spawner('b', 40, 40, { start: 80 })] });
  const { verdict, simulation } = await safeRun(signalTracks(scene, ['a-join']).scene, 330);
  expect(verdict.longestStandstill).toBeLessThan(70);
  expect(simulation.world.state.spawners[1].spawned).toBeGreaterThanOrEqual(3);
});

it.each([0, 1, 2, 5, 12])('never fills a loop of %i signals', async (signals) => {
  const { verdict, simulation } = await safeRun(loop(1, signals, [spawner('r0', 5)]), 300);
  expect(verdict.longestStandstill).toBeLessThan(100);
  expect(simulation.totals.active).toBeLessThan(Math.max(2, signals));
});

it('goes on from a snapshot as it would have', () => {
  const simulation = advance(new Simulation(levelCrossing(1, [spawner('west', 40), spawner('north', 4)])), 25);
  const snapshot = simulation.snapshot();
  const rows = traceRows(advance(simulation, 40));
  simulation.restore(snapshot);
  expect(traceRows(advance(simulation, 40))).toEqual(rows);
});

it.each([0, 12])('halts on an errand and goes on, round a loop of %i signals', (signals) => {
  const simulation = new Simulation(loop(1, signals, []));
  const { world } = simulation;
  const spots = [
    { x: 233, y: 0, z: 62 },
    { x: -233, y: 0, z: -62 },
  ].map((point) => kerbSpotNear(world.network.lanes, point, 20, () => true));
  const type = world.scene.vehicleTypes.findIndex(({ id }) => id === 'train');
  const errand = { type, seed: 1, sender: CITIZEN, owner: 0, from: spots[0], to: [spots[1]] };
  const train = beginErrand(world, errand, routeErrand(world, errand).lanes);
  const misses = [];
  advance(simulation, 300, () => {
    if (!world.state.vehicles.isHalted[train]) return;
    const { x, z } = traceRows(simulation)[1];
    const { position } = spots[1 - (misses.length % 2)];
    misses.push(Math.hypot(x - position.x, z - position.z));
    expect(sendOn(world, train, [spots[1 - (misses.length % 2)]])).toBe(true);
  });
  expect(misses.length).toBeGreaterThanOrEqual(3);
  expect(Math.max(...misses)).toBeLessThan(3);
});
