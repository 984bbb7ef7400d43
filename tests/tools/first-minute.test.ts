import { expect, test } from 'vitest';
import { createScene } from '../../app/scene/complete';
import { findProblems } from '../../app/problems/find-problems';
import { entrancesOf, nextStep, withTrafficAt } from '../../renderer/guide/steps';
import { setTool } from '../../renderer/tools/tool-state';
import { handsOn, hint, line, scene, selected, slope, undoSteps } from './hands';
import { crossroads, roadHands, street } from './road-hands';

function draw(hands, from, to) {
  hands.clicks(from, to);
  hands.key('Enter');
}

test.each([
  ['road', 4],
  ['path', 2],
])('the steps lead from nothing to lights and traffic on a %s, with no problem left', (tool, entrances) => {
  const hands = roadHands({}, { tool });
  expect(nextStep(scene(), false)).toBe('draw');
  draw(hands, [-80, 0], [80, 0]);
  expect([nextStep(scene(), false), nextStep(scene(), true)]).toEqual(['cross', 'traffic']);
  draw(hands, [0, -70], [0, 70]);
  expect(nextStep(scene(), false)).toBe('lights');
  setTool('crossing');
  hands.click([1, 1]);
  expect(nextStep(scene(), false)).toBe('traffic');
  const ready = withTrafficAt(scene(), entrancesOf(scene()));
  expect(ready.spawners).toHaveLength(entrances);
  expect([nextStep(ready, false), nextStep(ready, true)]).toEqual(['play', 'tune']);
  expect(findProblems(ready)).toEqual([]);
});

test('a crossing that no path enters is not yet lights', () => {
  const crossings = [{ id: 'astray', position: { x: 60, y: 0, z: 60 } }];
  expect(nextStep(createScene({ ...crossroads(), crossings }), false)).toBe('lights');
});

test('lights are not asked for at a level crossing', () => {
  draw(roadHands(street, { type: 'double-rail' }), [0, -70], [0, 70]);
  expect([scene().roads.length, nextStep(scene(), false)]).toEqual([4, 'cross']);
});

test('the far end of a one-way street is no way in', () => {
  expect(entrancesOf(createScene({ ...street, roads: [{ ...street.roads[0], type: 'one-way' }] }))).toEqual(['w']);
});

test('on roads the crossing tool signals the junction, once, and never leaves a crossing that governs nothing', () => {
  const hands = handsOn(crossroads(), { tool: 'crossing' });
  hands.click([8, 0], { shift: true });
  hands.click([8, 0], { shift: true });
  expect(hint()).toMatch(/has lights already/);
  expect(scene().nodes.flatMap(({ id, control }) => (control === 'signal' ? id : []))).toEqual(selected());
  hands.click([scene().nodes.at(-1).position.x, scene().nodes.at(-1).position.z]);
  expect([undoSteps(), scene().crossings]).toEqual([['Add Signal'], []]);
});

const paved = [
  line('old', [
    [-50, -50],
    [50, -50],
  ]),
];

test.each([
  ['on a level', 'level.glb', [], false],
  ['on a level whose paths are paved', 'level.glb', paved, true],
  ['on a picture', 'plan.png', [], true],
])('a new path %s', (_, file, paths, isPaved) => {
  draw(handsOn({ backdrops: [{ id: 'level', file }], paths }, { tool: 'path', backdropAt: slope }), [0, 0], [50, 0]);
  expect(scene().paths.at(-1).street).toBe(isPaved);
});

test.each([
  ['on a level is bare, and so are the halves of one that it cuts', 'level.glb', 'street', true],
  ['on a picture is paved', 'plan.png', 'street', undefined],
  ['that is a track keeps its rails', 'level.glb', 'rail', undefined],
])('a new road %s', (_, file, type, bare) => {
  const hands = roadHands({ backdrops: [{ id: 'level', file }] }, { type, backdropAt: slope });
  hands.clicks([-60, 0], [60, 0]);
  hands.key('Enter');
  hands.clicks([0, -60], [0, 60]);
  expect(scene().roads.map((road) => road.bare)).toEqual([bare, bare, bare, bare]);
});
