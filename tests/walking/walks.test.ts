import { expect, test } from 'vitest';
import { updateRecords } from '../../app/edits/objects';
import { exportScene } from '../../app/export/export';
import { exportSchema } from '../../app/export/schema';
import { compileScene } from '../../app/network/compile';
import { findProblems } from '../../app/problems/find-problems';
import { createScene } from '../../app/scene/complete';
import { Simulation } from '../../sim/run/simulation';
import { traceRows } from '../../sim/run/trace';
import { ownerOfWalker, planWalk, startWalk } from '../../sim/walking/trips';
import { advance } from '../support/runs';
import { ARMS, at, crossroads, footpath, midBlock, walkedRun, walkers } from './streets';

const quiet = (options = {}) => ({ ...crossroads({}, options), spawners: [] });
const people = (simulation) => traceRows(simulation).filter(({ kind }) => kind === 'pedestrian');
const codesOf = (scene) => findProblems(scene).map(({ code }) => code);

test('a walk takes about as long as planned, and its owner hears once that it has ended', () => {
  const simulation = new Simulation(quiet());
  const { world } = simulation;
  const before = structuredClone(world.state);
  const plan = planWalk(world, at(-60, 20), at(20, -60));
  expect(world.state).toEqual(before);
  startWalk(world, plan, 7);
  expect(ownerOfWalker(world, people(simulation)[0].id)).toBe(7);
  const heard = [];
  advance(simulation, 150, ({ time }) => heard.push(...world.state.walking.arrived.map((owner) => ({ owner, time }))));
  expect(heard.map(({ owner }) => owner)).toEqual([7]);
  expect(heard[0].time / plan.seconds).toBeGreaterThan(0.75);
  expect(heard[0].time / plan.seconds).toBeLessThan(1.25);
  expect(simulation.totals.spawned).toBe(0);
});

test('with no crosswalk people go round a dead end, or not at all, and the spawners are told so', () => {
  const open = crossroads({}, { node: { crosswalks: false } });
  expect(planWalk(new Simulation(open).world, at(-70, 70), at(70, -70))).toBeDefined();
  const scene = updateRecords(open, 'nodes', Object.keys(ARMS), (node) => (node.isEdge = true));
  expect(planWalk(new Simulation(scene).world, at(-70, 70), at(70, -70))).toBeUndefined();
  expect(codesOf(scene)).toContain('unreachable-destination');
  expect(codesOf(crossroads())).toEqual([]);
  expect(codesOf(midBlock())).toEqual([]);
});

test.each([
  ['right', 1],
  ['left', -1],
])('in %s-hand traffic people keep to that side, at their own paces', (drivingSide, side) => {
  const paths = [footpath('foot', [[0, 0], [100, 0]])]; // prettier-ignore
  const scene = createScene({ settings: { drivingSide }, paths, spawners: [walkers('foot', 1, { count: 40 })] });
  const simulation = advance(new Simulation(scene), 50);
  const rows = people(simulation);
  expect(rows).toHaveLength(40);
  expect(rows.filter(({ z }) => z * side > 0).length).toBeGreaterThan(24);
  expect(rows.every(({ z, speed }) => Math.abs(z) < 1 && speed >= 1.1 && speed <= 1.6)).toBe(true);
  expect(new Set(rows.map(({ speed }) => speed)).size).toBeGreaterThan(30);
  expect(advance(simulation, 90).world.state.spawners[0]).toMatchObject({ spawned: 40, alive: 0 });
});

test('a footpath over a railway is a problem and not a way', () => {
  const nodes = [
    { id: 'a', position: at(-200, 0) },
    { id: 'b', position: at(200, 0) },
  ];
  const paths = [footpath('foot', [[0, -30], [0, 30]])]; // prettier-ignore
  const roads = [{ id: 'track', from: 'a', to: 'b', type: 'rail' }];
  const simulation = new Simulation(createScene({ nodes, roads, paths, spawners: [walkers('foot', 2)] }));
  expect(codesOf(simulation.world.scene)).toContain('broken-footpath');
  advance(simulation, 60, () => expect(people(simulation).every(({ z }) => z < -1.5)).toBe(true));
});

test('a snapshot carries on as the run did, and so does a replay of its edits', () => {
  const scene = crossroads({}, { node: { control: 'priority' } });
  const moved = updateRecords(scene, 'nodes', ['east'], ({ position }) => (position.z += 20));
  const first = advance(new Simulation(scene), 80);
  const snapshot = first.snapshot();
  const finish = (simulation) => (simulation.edit(moved), traceRows(advance(simulation, 30)));
  const expected = finish(first);
  first.restore(snapshot);
  expect(finish(first)).toEqual(expected);
  expect(finish(advance(new Simulation(crossroads({}, { node: { control: 'priority' } })), 80))).toEqual(expected);
});

test('edits under their feet lose nobody and let no vehicle touch anybody', async () => {
  const scene = crossroads({}, { people: 6 });
  const change = (id, recipe) => (before) => updateRecords(before, 'nodes', [id], recipe);
  const edits = new Map([
    [70, change('east', ({ position }) => (position.x += 30))],
    [80, change('middle', (node) => (node.control = 'signal'))],
    [95, (before) => ({ ...before, paths: createScene({ paths: [footpath('f', [[-40, -20], [-40, 20]])] }).paths })], // prettier-ignore
    [110, change('middle', (node) => (node.control = 'stop'))],
  ]);
  const { verdict, simulation } = await walkedRun(scene, 140, (_, running) => {
    const { count } = running.world.state.walking;
    if (edits.has(running.time)) running.edit(edits.get(running.time)(running.world.scene));
    expect(running.world.state.walking.count).toBe(count);
  });
  expect(verdict.overlaps).toBe(0);
  const { spawners, walking } = simulation.world.state;
  expect(spawners.reduce((sum, { isOnFoot, alive }) => sum + (isOnFoot ? alive : 0), 0)).toBe(walking.count);
});

test('a walk that an edit cuts short is reported in the next step', () => {
  const simulation = new Simulation(quiet());
  startWalk(simulation.world, planWalk(simulation.world, ARMS.west, ARMS.east), 3);
  simulation.edit(createScene());
  simulation.step();
  expect(simulation.world.state.walking).toMatchObject({ count: 0, arrived: [3] });
  simulation.step();
  expect(simulation.world.state.walking.arrived).toEqual([]);
});

test("a footpath's gates come and go with it", () => {
  const scene = quiet();
  const gatesOf = (each) => compileScene(each).lanes.map(({ gates }) => gates.map(({ line, end }) => [line, end]));
  const before = gatesOf(scene);
  const { paths } = createScene({ paths: [footpath('f', [[-40, -20], [-40, 20]])] }); // prettier-ignore
  expect(gatesOf({ ...scene, paths }).flat()).toHaveLength(before.flat().length + 2);
  expect(gatesOf(scene)).toEqual(before);
});

test('the export has walkways that join up, and crosswalks with their lanes and phases', () => {
  const exported = (scene) => exportSchema.parse(JSON.parse([...exportScene(scene, 'unity')].join('')));
  const { walkways, crosswalks, lanes, spawners } = exported(crossroads({}, { node: { control: 'signal' } }));
  expect(crosswalks.map(({ arm }) => arm).sort()).toEqual(['east-road', 'north-road', 'south-road', 'west-road']);
  for (const crosswalk of crosswalks) {
    const { startId, endId } = walkways.find(({ id }) => id === crosswalk.walkwayId);
    for (const id of [startId, endId])
      expect(walkways.filter((way) => [way.startId, way.endId].includes(id))).toHaveLength(3);
    expect(crosswalk.phases).toEqual([{ phase: expect.any(Number), walk: expect.any(Number) }]);
    expect(crosswalk.lanes.filter(({ laneId }) => lanes.some(({ id }) => id === laneId)).length).toBeGreaterThanOrEqual(
      6,
    );
  }
  expect(spawners.filter(({ pedestrians }) => pedestrians)).toHaveLength(4);
  expect(exported(quiet()).walkways).toEqual([]);
});
