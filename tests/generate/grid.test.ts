import { expect, test } from 'vitest';
import { generateGrid, GRID_SIZE } from '../../app/generate/grid';
import { layoutScene } from '../../app/network/layout';
import { findProblems } from '../../app/problems/find-problems';
import { excessLength } from '../../app/scene/integrity';

test.each([1, 3])('a grid of size %i has signals 200 m apart, an edge all round and no problems', (size) => {
  const scene = generateGrid(size);
  const signals = [...layoutScene(scene).junctions.values()].filter(({ control }) => control === 'signal');
  expect(signals.map(({ arms }) => arms.length)).toEqual(Array(size * size).fill(4));
  expect(scene.nodes.filter(({ isEdge }) => isEdge)).toHaveLength(4 * size);
  const at = (id) => scene.nodes.find((node) => node.id === id).position;
  for (const { from, to } of scene.roads) expect(Math.hypot(at(from).x - at(to).x, at(from).z - at(to).z)).toBe(200);
  expect(findProblems(scene)).toEqual([]);
});

test('the largest grid is the largest that a scene may hold', () => {
  expect([...excessLength(generateGrid(GRID_SIZE.max))]).toEqual([]);
  expect([...excessLength(generateGrid(GRID_SIZE.max + 1))]).toHaveLength(1);
});
