import { expect, test } from 'vitest';
import { roadsAt } from '../../app/scene/lookup';
import { undo } from '../../renderer/document/document';
import { pickUp, turnStamp, useStamp } from '../../renderer/prefabs/stamp-state';
import { activeTool, feedback, handsOn, hint, scene, selected, slope, undoSteps } from '../tools/hands';
import { armsNear, nodeNear, placeOf } from '../tools/road-hands';
import { node, teeWith } from './pieces';

function holdingTee(source = {}, options = {}) {
  const hands = handsOn(source, { view: 'above', ...options });
  useStamp.setState({ held: undefined });
  pickUp({ file: 'Tee.prefab.json', name: 'Tee', scene: teeWith() });
  return hands;
}

const gap = (rest = {}) => ({
  nodes: [node('a', -140, 0), node('b', -60, 0), node('c', 62, 0), node('d', 140, 0)],
  roads: [
    { id: 'left', from: 'a', to: 'b', ...rest },
    { id: 'right', from: 'c', to: 'd', ...rest },
  ],
});

test('a ghost follows the cursor, and a click stamps it as one step', () => {
  const hands = holdingTee();
  hands.move([20, -10]);
  expect(hint()).toContain('Click to stamp “Tee”');
  expect(feedback().ghost.stamp.sketch.signals[0].x).toBeCloseTo(20);
  expect(scene().roads).toEqual([]);
  hands.click([20, -10]);
  expect(scene().nodes.map(placeOf)).toEqual([
    [20, -10],
    [-40, -10],
    [80, -10],
    [30, 40],
  ]);
  expect([undoSteps(), activeTool(), selected().length]).toEqual([['Stamp Prefab'], 'move', 3]);
  undo();
  expect([scene().roads, scene().spawners]).toEqual([[], []]);
});

test('keys turn it by steps, and Shift keeps it for more', () => {
  const hands = holdingTee();
  hands.move([0, 0]);
  useStamp.setState({ heading: 80 });
  turnStamp(15);
  expect(feedback().readout).toBe('90°');
  hands.click([0, 0], { shift: true });
  expect(nodeNear([50, -10])).toBeDefined();
  hands.click([0, 0], { shift: true });
  expect([feedback().refusal, undoSteps().length]).toEqual(['Lies along another road', 1]);
  hands.key('Escape');
  expect(activeTool()).toBe('move');
});

test('a drag turns it where it was pressed, and Ctrl snaps the angle', () => {
  holdingTee().drag([0, 0], [3, -60], { ctrl: true });
  expect(scene().nodes.map(placeOf)).toEqual([
    [0, 0],
    [0, 60],
    [0, -60],
    [50, -10],
  ]);
  expect(undoSteps()).toEqual(['Stamp Prefab']);
});

test('ends that land on road ends line up with them and join', () => {
  const hands = holdingTee(gap());
  useStamp.setState({ heading: 2 });
  hands.move([-1, -1]);
  expect(hint()).toContain('and join 2 road ends');
  hands.click([-1, -1]);
  expect(
    [
      [-60, 0],
      [0, 0],
      [62, 0],
    ].map(armsNear),
  ).toEqual([2, 3, 2]);
  expect(scene().nodes).toHaveLength(6);
  expect(scene().spawners[0].on).toBe('c');
  expect(nodeNear([0, 0]).signal.phases).toHaveLength(3);
});

test('a road does not join a railway', () => {
  holdingTee(gap({ type: 'double-rail' })).click([0, 0]);
  expect([scene().roads.length, roadsAt(scene(), 'b').length]).toEqual([5, 1]);
});

test("it stands on the designer's level", () => {
  holdingTee({ backdrops: [{ id: 'level', file: '/level.glb' }] }, { backdropAt: slope }).click([10, 0]);
  expect(scene().nodes.length).toBeGreaterThanOrEqual(4);
  for (const { position } of scene().nodes) expect(Math.abs(position.y - position.x / 10 - 0.7)).toBeLessThan(0.7);
});
