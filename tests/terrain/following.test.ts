import { expect, test } from 'vitest';
import { withTerrain } from '../../app/edits/terrain-follow';
import { cornersBetween } from '../../app/network/curve';
import { layoutScene } from '../../app/network/layout';
import { createScene } from '../../app/scene/complete';
import { parseScene } from '../../app/scene/read';
import { writeScene } from '../../app/scene/write';
import { groundHeight } from '../../app/terrain/height';
import { hill, node, road, roadAlong } from './hills';

const pointsOf = (scene) => layoutScene(scene).lanes.flatMap(({ curve }) => cornersBetween(curve, 0, curve.length));
const straying = (scene) => Math.max(...pointsOf(scene).map(({ x, y, z }) => Math.abs(y - groundHeight(scene, x, z))));

test('nodes keep their elevation above the ground, and a bridge is not divided', () => {
  const scene = withTerrain(roadAlong([-40, 8], [0, 8], [200, -7]), hill(0, 0, 100, 2));
  expect(scene.nodes.map(({ position, elevation }) => [position.y, elevation])).toEqual([
    [16.46, 8],
    [20, 8],
    [-7, -7],
  ]);
});

test('a road is divided to climb a hill raised under it, smoothly and along its old line', () => {
  const scene = withTerrain(roadAlong([-200], [0], [200]), hill(30, 0, 120, 2));
  expect(straying(scene)).toBeLessThan(1);
  expect(scene.roads.length).toBeLessThan(12);
  expect(scene.nodes.every(({ position }) => position.z === 0)).toBe(true);
  const grades = layoutScene(scene).lanes.map(({ curve }) =>
    cornersBetween(curve, 0, curve.length).flatMap((point, at, all) => (at ? point.y - all[at - 1].y : [])),
  );
  const kinks = grades.flatMap((lane) => lane.slice(1).map((grade, at) => Math.abs(grade - lane[at])));
  expect(Math.max(...kinks)).toBeLessThan(0.03);
  expect(straying(withTerrain(scene, undefined))).toBe(0);
});

test("a junction's own settings follow its divided roads", () => {
  const flat = createScene({
    nodes: [
      { ...node('hub', 0, 0), bans: [{ from: 'west-hub', to: 'north-hub' }] },
      node('west', -200, 0),
      node('north', 0, -200),
      node('east', 200, 0),
    ],
    roads: ['west', 'north', 'east'].map((end) => road(end, 'hub')),
  });
  const scene = parseScene(writeScene(withTerrain(flat, hill(-70, -70, 130, 3))));
  const [{ from, to }] = scene.nodes[0].bans;
  const startOf = (id) => scene.nodes.find((end) => end.id === scene.roads.find((arm) => arm.id === id).from).position;
  expect([from, to]).not.toContain('west-hub');
  expect([startOf(from), startOf(to)].map(({ x, z }) => [Math.sign(x), Math.sign(z)])).toEqual([
    [-1, 0],
    [0, -1],
  ]);
});

test('paths and crossings follow too', () => {
  const flat = createScene({
    paths: [{ id: 'path', waypoints: [-150, 150].map((x) => ({ x, y: 0, z: 40 })) }],
    crossings: [{ id: 'lights', position: { x: 0, y: 0, z: 0 } }],
  });
  const scene = withTerrain(flat, hill(0, 0, 100, 2));
  expect(scene.crossings[0].position.y).toBe(12);
  expect(straying(scene)).toBeLessThan(0.5);
});

test('what stands on a level stays there until the ground comes up to it', () => {
  const nodes = [5, 30].map((y) => ({ id: `at ${y}`, position: { x: 0, y, z: 0 } }));
  const scene = withTerrain(
    createScene({ backdrops: [{ id: 'level', file: 'level.glb' }], nodes }),
    hill(0, 0, 100, 2),
  );
  expect(scene.nodes.map(({ position }) => position.y)).toEqual([12, 30]);
});

test('a stroke away from the roads leaves them the very same', () => {
  const start = withTerrain(roadAlong([-200], [200]), hill(0, 0, 120, 2));
  const scene = withTerrain(start, hill(0, 60, 20, 2, start.terrain));
  expect(scene.roads).toBe(start.roads);
  expect(scene.nodes).toBe(start.nodes);
});
