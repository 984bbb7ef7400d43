import { expect, test } from 'vitest';
import { cornersBetween, nearestOnCurve, pointAt } from '../../app/network/curve';
import { kinksOf } from '../../app/network/ease-kinks';
import { layoutScene } from '../../app/network/layout';
import { findProblems } from '../../app/problems/find-problems';
import { circle, Sketch, turnsOf } from './osm-text';

const curvesOf = (scene, name) =>
  scene.roads.filter((road) => road.name === name).map(({ id }) => layoutScene(scene).roads.get(id).curve);
const nearest = (curves, point) =>
  curves.map((curve) => ({ curve, ...nearestOnCurve(curve, point) })).sort((a, b) => a.gap - b.gap)[0];

function heightAt(scene, name, point) {
  const { curve, distance } = nearest(curvesOf(scene, name), point);
  return pointAt(curve, distance).y;
}

function steepestOf(scene) {
  const grades = layoutScene(scene).lanes.flatMap(({ curve }) =>
    cornersBetween(curve, 0, curve.length).map(
      ({ y }, at, all) => Math.abs(y - all[Math.max(0, at - 1)].y) / curve.spacing,
    ),
  );
  return Math.max(...grades);
}

test('a winding way becomes a few roads, within a metre of it, whose lanes run through', async () => {
  const line = Array.from({ length: 81 }, (_, at) => [at * 10 - 400, 40 * Math.sin((at * Math.PI) / 20)]);
  const sketch = new Sketch();
  sketch.road('A', line.slice(0, 30));
  sketch.road('A', line.slice(29).reverse());
  const { scene } = await sketch.imported();
  expect(scene.roads.length).toBeLessThan(10);
  expect(layoutScene(scene).lanes).toHaveLength(2);
  for (const [x, north] of line) expect(nearest(curvesOf(scene, 'A'), { x, z: -north }).gap).toBeLessThan(1.3);
});

test('a loop with no junction is still a loop', async () => {
  const sketch = new Sketch();
  sketch.road('Loop', circle(60, 24), { oneway: 'yes' });
  const { scene } = await sketch.imported();
  expect(layoutScene(scene).lanes).toMatchObject([{ next: [{ lane: 0 }] }]);
  expect(layoutScene(scene).lanes[0].curve.length / (2 * Math.PI)).toBeCloseTo(60, -0.5);
});

test.each([
  ['a bridge goes over', { bridge: 'yes', layer: 1 }, 1],
  ['a tunnel goes under', { tunnel: 'yes' }, -1],
  ['of two on one layer, the lesser goes over', {}, 1],
])('%s, by ramps that can be driven', async (_, tags, way) => {
  const sketch = new Sketch();
  sketch.road(
    'Main',
    [
      [0, -300],
      [0, 300],
    ],
    { highway: 'primary', lanes: 4 },
  );
  sketch.road('Side', [
    [-300, 0],
    [-15, 0],
  ]);
  sketch.road(
    'Side',
    [
      [-15, 0],
      [15, 0],
    ],
    tags,
  );
  sketch.road('Side', [
    [15, 0],
    [300, 0],
  ]);
  const { scene, report } = await sketch.imported();
  expect(heightAt(scene, 'Main', { x: 0, z: 0 })).toBe(0);
  for (const x of [-7, 0, 7]) expect(way * heightAt(scene, 'Side', { x, z: 0 })).toBeGreaterThan(5);
  expect(heightAt(scene, 'Side', { x: 280, z: 0 })).toBeCloseTo(0, 0);
  expect(steepestOf(scene)).toBeLessThan(0.1);
  expect([report.junctions, findProblems(scene)]).toEqual([0, []]);
});

test('carriageways drawn too close for their lanes are eased apart', async () => {
  const sketch = new Sketch();
  const tags = { highway: 'primary', oneway: 'yes', lanes: 3 };
  sketch.road(
    'East',
    [
      [-200, -2],
      [200, -2],
    ],
    tags,
  );
  sketch.road(
    'West',
    [
      [200, 2],
      [-200, 2],
    ],
    tags,
  );
  const { scene } = await sketch.imported();
  expect(findProblems(scene)).toEqual([]);
  for (const x of [-150, 0, 150]) {
    const gaps = ['East', 'West'].map((name) => nearest(curvesOf(scene, name), { x, z: 0 }).gap);
    expect(gaps[0] + gaps[1]).toBeGreaterThan(10);
    expect(gaps[0] + gaps[1]).toBeLessThan(13);
  }
});

test('a ramp drawn across its motorway as they part stays beside it', async () => {
  const sketch = new Sketch();
  sketch.road(
    'Main',
    [
      [-300, 0],
      [0, 0],
      [400, 0],
    ],
    { highway: 'motorway' },
  );
  sketch.road(
    'Ramp',
    [
      [0, 0],
      [15, 0.5],
      [60, -4],
      [300, -60],
    ],
    { highway: 'motorway_link', oneway: 'yes' },
  );
  const { scene } = await sketch.imported();
  expect(findProblems(scene)).toEqual([]);
  expect(steepestOf(scene)).toBe(0);
});

test('a hairpin is opened until a bus can take it', async () => {
  const sketch = new Sketch();
  sketch.road('Pass', [
    [0, 0],
    [200, 0],
    [202, 3],
    [0, 25],
  ]);
  const { scene } = await sketch.imported();
  expect(layoutScene(scene).lanes.map(({ curve }) => kinksOf(curve, 4))).toEqual([[], []]);
  expect(findProblems(scene)).toEqual([]);
});

test('carriageways that meet where the map was cut are two ends, not a U-turn', async () => {
  const sketch = new Sketch();
  sketch.road(
    'In',
    [
      [0, 0],
      [150, 0],
      [200, 6],
    ],
    { oneway: 'yes' },
  );
  sketch.road(
    'Out',
    [
      [200, 6],
      [150, 12],
      [0, 12],
    ],
    { oneway: 'yes' },
  );
  const { scene } = await sketch.imported();
  expect(scene.nodes.filter(({ isEdge }) => isEdge)).toHaveLength(4);
  expect(findProblems(scene)).toEqual([]);
});

test.each([
  ['becomes one-way', {}, ['In>Street', 'In>Out', 'Street>Cross', 'Cross>Cross']],
  ['is left out if it is one-way', { oneway: 'yes' }, []],
])('a street that leads only to a hairpin turn %s', async (_, tags, turns) => {
  const sketch = new Sketch();
  const through = (...metres) => metres.flatMap((x, at) => (at % 2 ? [] : [[x, metres[at + 1]]]));
  sketch.road('Cross', through(-200, -100, -200, 0, -200, 100));
  sketch.road('Street', through(-200, 0, 0, 0), tags);
  sketch.road('In', through(200, 0, 0, 0), { oneway: 'yes' });
  sketch.road('Out', through(0, 0, -120, 22), { oneway: 'yes' });
  const { scene, report } = await sketch.imported();
  expect(report.leftOut).toContainEqual({ what: expect.stringContaining('lead only to a turn'), count: 1 });
  expect(turnsOf(scene)).toEqual(turns.toSorted());
  expect(findProblems(scene)).toEqual([]);
});
