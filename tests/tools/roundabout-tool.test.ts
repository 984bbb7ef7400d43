import { expect, test } from 'vitest';
import { setDrivingSide } from '../../app/edits/roads/reshape';
import { roadsAt } from '../../app/scene/lookup';
import { edit } from '../../renderer/document/document';
import { activeTool, choose, feedback, scene, undoSteps } from './hands';
import {
  armsNear,
  crossroads,
  node,
  nodeOf,
  notices,
  pointsAlong,
  road,
  roadHands,
  run,
  street,
  twoPhases,
} from './road-hands';

const ring = () => scene().roads.filter(({ type }) => type === 'roundabout');
const radii = (roads) => pointsAlong(scene(), roads).map(({ x, z }) => Math.hypot(x, z));
/** Seen from above, with north up. */
const turnsOf = () => {
  const ends = ring().map(({ from, to }) => [nodeOf(from).position, nodeOf(to).position]);
  return new Set(ends.map(([a, b]) => (a.z * b.x - a.x * b.z > 0 ? 'anticlockwise' : 'clockwise')));
};

test.each([
  ['right', 'anticlockwise', 'left', 'clockwise'],
  ['left', 'clockwise', 'right', 'anticlockwise'],
])('driving on the %s a ring runs %s, and turns round with the driving side', (side, turn, otherSide, otherTurn) => {
  roadHands({ settings: { drivingSide: side } }, { tool: 'roundabout' }).clicks([0, 0], [30, 0]);
  expect(radii(ring()).filter((radius) => Math.abs(radius - 30) > 0.1)).toEqual([]);
  expect(scene().nodes.every(({ id }) => roadsAt(scene(), id).length === 2)).toBe(true);
  expect([turnsOf(), activeTool()]).toEqual([new Set([turn]), 'move']);
  edit('Side', (before) => setDrivingSide(before, otherSide));
  expect(turnsOf()).toEqual(new Set([otherTurn]));
});

test('roads are cut back to the ring, and a bridge over it is left alone', () => {
  const bridge = [node('p', [10, -80, 8], { elevation: 8 }), node('q', [10, 80, 8], { elevation: 8 })];
  roadHands(
    { nodes: [...street.nodes, ...bridge], roads: [...street.roads, road('bridge', 'p', 'q')] },
    { tool: 'roundabout' },
  ).drag([0, 0], [25, 0]);
  expect([armsNear([25, 0]), armsNear([-25, 0])]).toEqual([3, 3]);
  expect(Math.min(...radii(scene().roads.filter(({ id }) => id !== 'bridge')))).toBeGreaterThan(24.9);
  expect(roadsAt(scene(), 'p')).toMatchObject([{ id: 'bridge', to: 'q' }]);
});

test('a click on a junction converts it, keeps its name and its spawner, and tells of its signal', () => {
  const spawners = [{ id: 'cars', on: 'x', interval: { min: 3, max: 6 } }];
  roadHands(crossroads({ name: 'Circus', signal: twoPhases }, { spawners }), { tool: 'roundabout' }).click([1, 1]);
  expect([nodeOf('x'), ring().map(({ name }) => name), scene().roads.length]).toEqual([
    undefined,
    Array(4).fill('Circus'),
    8,
  ]);
  expect(roadsAt(scene(), scene().spawners[0].on)).toHaveLength(3);
  expect(notices()).toContain('Circus lost its signal plan.');
});

test('the command converts too, and wide roads get a wider ring', () => {
  const source = crossroads();
  roadHands({ ...source, roads: source.roads.map((one) => ({ ...one, type: 'boulevard' })) }, { tool: 'move' });
  choose('nodes', 'x');
  run('road.roundabout');
  expect(ring()).toHaveLength(4);
  expect(Math.min(...radii(ring()))).toBeGreaterThan(26);
});

test('a ring that grazes a junction is refused', () => {
  roadHands(crossroads(), { tool: 'roundabout' }).clicks([20, 20], [20, 45]);
  expect([feedback().refusal, undoSteps()]).toEqual(['Too close to a junction', []]);
});
