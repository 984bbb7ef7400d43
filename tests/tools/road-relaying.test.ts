import { expect, test } from 'vitest';
import { shownName } from '../../app/edits/names';
import { undo } from '../../renderer/document/document';
import { groundHeight } from '../../app/terrain/height';
import { hill } from '../terrain/hills';
import { choose, hint, scene, undoSteps } from './hands';
import { node, pointsAlong, road, roadHands, run } from './road-hands';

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
  expect([...scene().roads, ...scene().nodes].map(shownName)).toEqual(['Road 1', 'Node 1', 'Node 2']);
  expect([{ id: 'road-north' }, { id: 'road-2', name: 'road-9' }].map(shownName)).toEqual(['road-north', 'road-9']);
  roadHands(scene(), { tool: 'move' }).move([50, 0]);
  expect(hint()).toContain('Click to select Road 1');
});
