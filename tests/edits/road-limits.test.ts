import { expect, test } from 'vitest';
import { copyObjects } from '../../app/edits/clipboard';
import { pasteObjects } from '../../app/edits/clipboard-paste';
import { mergeNodes } from '../../app/edits/roads/merge';
import { lostOverrides } from '../../app/edits/roads/overrides';
import { deleteNodes } from '../../app/edits/roads/remove';
import { retypeRoads, reverseRoads } from '../../app/edits/roads/reshape';
import { splitRoad } from '../../app/edits/roads/split';
import { layoutScene } from '../../app/network/layout';
import { limitedLanes } from '../../app/network/limited-lanes';
import { createScene } from '../../app/scene/complete';
import { scene } from '../tools/hands';
import { roadHands } from '../tools/road-hands';
import { node, road } from '../support/random-roads';

const laneAccess = [0, 1].map((lane) => ({ direction: 'forward', lane, classes: ['bus'] }));
const source = {
  nodes: [node('a', -100, 0, { isEdge: true }), node('b', 100, 0, { isEdge: true })],
  roads: [road('a', 'b', { type: 'avenue', laneAccess })],
};
const start = createScene(source);
const edges = ({ nodes }) => nodes.filter(({ isEdge }) => isEdge).map(({ id }) => id);
const limits = ({ roads }) => roads.map((each) => each.laneAccess);

test('limited lanes and edges survive a split, a healing and a copy', () => {
  const split = splitRoad(start, 'a-b', 80);
  expect([limits(split.scene), edges(split.scene)]).toEqual([
    [laneAccess, laneAccess],
    ['a', 'b'],
  ]);
  expect(limits(deleteNodes(split.scene, [split.id]))).toEqual([laneAccess]);
  const pasted = pasteObjects(createScene(), copyObjects(start, [{ kind: 'roads', id: 'a-b' }])).scene;
  expect([limits(pasted), edges(pasted).length]).toEqual([[laneAccess], 2]);
});

test('a one-way bus lane turns round with its road', () => {
  const { lanes } = layoutScene(reverseRoads(retypeRoads(start, ['a-b'], 'one-way'), ['a-b']));
  expect(lanes.map(({ road, access }) => [road.fromNode, access])).toEqual([['b', { classes: ['bus'] }]]);
});

test('a limit goes with its lane, and the designer is told', () => {
  const narrow = retypeRoads(start, ['a-b'], 'street');
  expect(limits(narrow)).toEqual([[laneAccess[0]]]);
  expect(lostOverrides(start, narrow)).toEqual(['a-b lost a lane that was limited to some vehicles.']);
});

test('the tint lies on the lanes that are limited', () => {
  const across = (lanes) => lanes.map(({ curve }) => curve.points[2]);
  expect(across(limitedLanes(start))).toEqual(across(layoutScene(start).lanes.filter(({ access }) => access)));
});

test('a dead end that gains an arm is an edge no more', () => {
  const other = { nodes: [node('c', 110, 0), node('d', 200, 0)], roads: [road('c', 'd')] };
  const both = createScene({ nodes: [...source.nodes, ...other.nodes], roads: [...source.roads, ...other.roads] });
  expect(edges(mergeNodes(both, 'c', 'b'))).toEqual(['a']);
  roadHands(source).clicks([100, 0], [100, 70]);
  expect([scene().roads.length, edges(scene())]).toEqual([2, ['a']]);
});
