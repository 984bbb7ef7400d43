import { expect, test } from 'vitest';
import { createScene } from '../../app/scene/complete';
import { layoutScene } from '../../app/network/layout';
import { exercise } from '../support/damage';
import { node } from '../support/random-roads';

test('tracks run on through a gentle corner, though one curls back straight after it', () => {
  const curl = { startDirection: { x: 0.88, y: 0, z: 0.47 }, endDirection: { x: -0.99, y: 0, z: -0.14 } };
  const scene = createScene({
    nodes: [node('a', -60, 0), node('b', 0, 0), node('c', -5, 14)],
    roads: [
      { id: 'in', from: 'a', to: 'b', type: 'double-rail' },
      { id: 'out', from: 'b', to: 'c', type: 'double-rail', ...curl },
    ],
    spawners: [{ id: 'trains', on: 'a', interval: { min: 60, max: 60 } }],
  });
  expect(layoutScene(scene).lanes.map(({ road }) => road.roadIds.length)).toEqual([2, 2]);
  exercise(scene, 20);
});
