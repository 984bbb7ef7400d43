import { describe, expect, test } from 'vitest';
import { displayName } from '../../app/scene/lookup';
import { offset } from '../../app/maths/vectors';
import { cornersBetween } from '../../app/network/curve';
import { layoutScene } from '../../app/network/layout';
import { undo } from '../../renderer/document/document';
import { hierarchyRows } from '../../renderer/hierarchy/rows';
import { groundHeight } from '../../app/terrain/height';
import { hill } from '../terrain/hills';
import { choose, hint, scene, undoSteps } from './hands';
import { crossroads, node, notices, pointsAlong, road, roadHands, run } from './road-hands';

const straying = () =>
  Math.max(...pointsAlong(scene()).map(({ x, y, z }) => Math.abs(y - groundHeight(scene(), x, z))));

/** A street that passes north of a hill. */
const besideHill = (elevation = 0) => ({
  terrain: hill(0, 30, 70, 2),
  nodes: [node('w', [-110, -50, elevation], { elevation }), node('e', [110, -50, elevation], { elevation })],
  roads: [road('main', 'w', 'e')],
});

test.each([
  ['a node', [110, -50], [90, 75]],
  ['a road', [-85, -50], [-85, 30]],
  ['a bend', [0, -50], [0, 30]],
])('dragging %s onto a hill lays the road over it, in the same undo step', (_, from, to) => {
  const hands = roadHands(besideHill(), { tool: 'move' });
  const start = scene();
  choose('roads', 'main');
  hands.drag(from, to);
  expect(Math.max(...scene().nodes.map(({ position }) => position.y))).toBeGreaterThan(5);
  expect(straying()).toBeLessThan(1.5);
  expect(undoSteps()).toHaveLength(1);
  undo();
  expect(scene()).toEqual(start);
});

test('a road that is straightened across a hill climbs it', () => {
  const bend = { startDirection: { x: 0, y: 0, z: -1 }, endDirection: { x: 0, y: 0, z: 1 } };
  const nodes = [node('w', [-110, 30]), node('e', [110, 30])];
  roadHands({ ...besideHill(), nodes, roads: [road('main', 'w', 'e', bend)] }, { tool: 'move' });
  choose('roads', 'main');
  run('road.straighten');
  expect(straying()).toBeLessThan(1.5);
});

test('a bridge that is dragged stays one span', () => {
  const hands = roadHands(besideHill(8), { tool: 'move' });
  hands.drag([110, -50, 8], [90, 75, 8]);
  expect(undoSteps()).toEqual(['Move Node']);
  expect(scene().roads).toHaveLength(1);
});

test('a drawn road and its nodes read as names, and ids that a file chose are left alone', () => {
  const hands = roadHands();
  hands.drag([-100, 0], [100, 0]);
  expect([...scene().roads, ...scene().nodes].map(displayName)).toEqual(['Road 1', 'Node 1', 'Node 2']);
  expect([{ id: 'road-north' }, { id: 'road-2', name: 'road-9' }].map(displayName)).toEqual(['road-north', 'road-9']);
  roadHands(scene(), { tool: 'move' }).move([50, 0]);
  expect(hint()).toContain('Click to select Road 1');
});

describe("on a level's own ground", () => {
  const mound = (x, z) => 8 * Math.exp(-(x ** 2 + (z - 30) ** 2) / 40 ** 2);
  function onLevel(heightAt, source, tool) {
    function backdropAt({ origin, direction }) {
      if (origin.y <= heightAt(origin.x, origin.z)) return undefined;
      let point = origin;
      for (let step = 0; step < 20; step++)
        point = offset(point, direction, (heightAt(point.x, point.z) - point.y) / direction.y);
      return { point, backdropId: 'level' };
    }
    const backdrops = [{ id: 'level', file: 'level.glb', locked: true }];
    return roadHands({ ...source, terrain: undefined, backdrops }, { tool, backdropAt });
  }
  /** How far the lanes' middles are above the level. */
  const clearances = (heightAt) =>
    layoutScene(scene())
      .lanes.flatMap(({ curve }) => cornersBetween(curve, 0, curve.length))
      .map(({ x, y, z }) => y - heightAt(x, z));

  test.each([
    ['drawn across a slope', 'road', [-110, 5], [110, 5]],
    ['bent onto a mound', 'move', [0, -50], [0, 10]],
    ['moved until its end is on a mound', 'move', [-85, -50], [15, 15]],
    ['dragged by its end onto a slope', 'move', [110, -50], [20, 10]],
  ])('a road that is %s is neither buried nor in the air', (_, tool, from, to) => {
    const hands = onLevel(mound, tool === 'road' ? {} : besideHill(), tool);
    if (tool === 'move') choose('roads', 'main');
    hands.drag(from, to);
    expect(Math.max(...pointsAlong(scene()).map(({ y }) => y))).toBeGreaterThan(4);
    expect(Math.min(...clearances(mound))).toBeGreaterThan(-0.15);
    expect(Math.max(...clearances(mound))).toBeLessThan(2);
  });

  test('a kerb beside a road does not lift it', () => {
    onLevel((_, z) => (z > 4 ? 1.5 : 1), {}, 'road').drag([-100, 0, 1], [100, 0, 1]);
    expect(scene().nodes.map(({ position }) => position.y)).toEqual([1, 1]);
  });
});

test('the Hierarchy lists roads in order, however they were split', () => {
  const hands = roadHands();
  for (const x of [-60, -20, 20, 60]) {
    hands.drag([x, -60], [x, 60]);
    hands.key('Escape');
  }
  hands.drag([-100, 0], [100, 0]);
  const rows = hierarchyRows(scene(), new Set(['roads']), '', '').filter(({ ref }) => ref);
  expect(rows.map(({ label }) => label)).toEqual(Array.from({ length: 13 }, (_, index) => `Road ${index + 1}`));
});

test('the notice names the control that a converted junction had', () => {
  roadHands(crossroads({ name: 'Cross', control: 'stop' }), { tool: 'move' });
  choose('nodes', 'x');
  run('road.roundabout');
  expect(notices()).toContain('Cross lost its all-way stop.');
});
