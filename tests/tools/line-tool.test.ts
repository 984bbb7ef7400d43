import { expect, test } from 'vitest';
import { copyObjects } from '../../app/edits/clipboard';
import { pasteObjects } from '../../app/edits/clipboard-paste';
import { deleteObjects } from '../../app/edits/objects';
import { displayName } from '../../app/scene/lookup';
import { parseScene } from '../../app/scene/read';
import { writeScene } from '../../app/scene/write';
import { drawLine } from '../../app/transit/sites';
import { undo } from '../../renderer/document/document';
import { useNotices } from '../../renderer/notices/notices';
import { setTool } from '../../renderer/tools/tool-state';
import { busLanesCommand } from '../../renderer/tools/transit/commands';
import { node } from '../support/random-roads';
import { activeTool, choose, feedback, handsOn, scene, selected, undoSteps } from './hands';

const corners = [node('a', -140, -60), node('b', 140, -60), node('c', 140, 60), node('d', -140, 60)];
const block = {
  nodes: corners,
  roads: ['ab', 'bc', 'cd', 'da'].map((id) => ({ id, from: id[0], to: id[1] })),
};
const onBlock = (source = block) => handsOn(source, { tool: 'line', view: 'above' });
const stopsOf = (line = 0) =>
  scene().lines[line].stops.map((id) => scene().stops.find((stop) => stop.id === id).position);

test('clicks snap to the kerb, show the route first, and make one undo step', () => {
  const hands = onBlock();
  hands.clicks([-90, -72], [0, -58], [0, 0]);
  hands.move([90, -55]);
  expect(feedback().ghost.line.legs).toHaveLength(4);
  hands.clicks([90, -55], [135, 0]);
  hands.key('Backspace');
  hands.key('Enter');
  expect(stopsOf().map(({ x, z }) => [Math.round(x) + 0, z])).toEqual([
    [-90, -64.75],
    [0, -55.25],
    [90, -55.25],
  ]);
  expect([scene().stops.length, undoSteps(), selected(), activeTool()]).toEqual([3, ['Draw Line'], ['line-1'], 'move']);
  undo();
  expect([scene().lines, scene().stops]).toEqual([[], []]);
});

test('a line of one stop leaves nothing behind', () => {
  const hands = onBlock();
  hands.click([0, -55]);
  hands.key('Escape');
  expect([scene().lines, scene().stops, undoSteps()]).toEqual([[], [], []]);
});

test('the first stop shows at once, and Enter keeps it and asks for a second', () => {
  const hands = onBlock();
  hands.click([0, -55]);
  expect(drawLine(scene(), scene().lines[0]).halts).toEqual(stopsOf());
  hands.key('Enter');
  expect(useNotices.getState().notices.at(-1).title).toBe('A line needs a second stop');
  hands.click([135, 0]);
  hands.key('Enter');
  expect([stopsOf().length, undoSteps(), activeTool()]).toEqual([2, ['Draw Line'], 'move']);
});

test('one stop makes a line on a road with open ends', () => {
  const hands = onBlock({ nodes: corners.slice(0, 2), roads: block.roads.slice(0, 1) });
  hands.click([0, -55]);
  hands.key('Enter');
  expect([drawLine(scene(), scene().lines[0]).legs.length, undoSteps(), activeTool()]).toEqual([
    4,
    ['Draw Line'],
    'move',
  ]);
});

test('a stop that was there before stays when its click is taken back', () => {
  const hands = onBlock({ ...block, stops: [{ id: 'old', position: { x: 0, y: 0, z: -55 } }] });
  hands.clicks([0, -55], [135, 0]);
  hands.key('Undo');
  hands.key('Escape');
  expect([scene().lines, scene().stops.map(({ id }) => id), undoSteps()]).toEqual([[], ['old'], []]);
});

test('the first stop closes a loop, and a second line shares stops from across the street', () => {
  const hands = onBlock();
  hands.clicks([0, -55], [135, 0], [0, 55], [0, -55]);
  setTool('line');
  hands.clicks([8, -66], [-135, 0]);
  hands.key('Enter');
  expect(scene().lines).toMatchObject([
    { runs: 'loop', stops: ['stop-1', 'stop-2', 'stop-3'] },
    { runs: 'both-ways', stops: ['stop-1', 'stop-4'] },
  ]);
  expect(scene().lines[0].colour).not.toBe(scene().lines[1].colour);
  const first = [{ kind: 'lines', id: 'line-1' }];
  expect(deleteObjects(scene(), first).stops.map(({ id }) => id)).toEqual(['stop-1', 'stop-4']);
  const pasted = pasteObjects(scene(), copyObjects(scene(), first));
  expect(pasted.objects).toEqual([{ kind: 'lines', id: 'line-3' }]);
  expect(parseScene(writeScene(pasted.scene)).lines[2].stops).toEqual(['stop-5', 'stop-6', 'stop-7']);
});

test('a stop is inserted where it lies, and is selected by its shelter on either side and dragged', () => {
  const hands = onBlock();
  hands.clicks([-90, -55], [90, -55]);
  hands.key('Enter');
  setTool('stops');
  hands.click([-20, -55]);
  hands.key('Enter');
  choose('lines');
  hands.click([90, -64.75]);
  expect(selected()).toEqual(['stop-2']);
  hands.drag([90, -64.75], [60, -64.75]);
  expect(stopsOf().map(({ x }) => Math.round(x))).toEqual([-90, -20, 60]);
});

test('beside a one-way track the line is a one-way train line', () => {
  const hands = onBlock({ nodes: corners.slice(0, 2), roads: [{ id: 'ab', from: 'a', to: 'b', type: 'rail' }] });
  hands.clicks([-90, -55], [90, -55]);
  expect(scene().lines).toMatchObject([{ vehicle: 'train', runs: 'one-way' }]);
  expect(scene().stops.map(displayName)).toEqual(['Station 1', 'Station 2']);
});

test('bus lanes on a street leave cars a lane, and can be opened again', () => {
  onBlock();
  choose('roads', 'ab');
  busLanesCommand.run();
  expect(scene().roads[0]).toMatchObject({
    lanes: { forward: 2, backward: 2 },
    laneAccess: ['forward', 'backward'].map((direction) => ({ direction, lane: 0, classes: ['bus'] })),
  });
  busLanesCommand.run();
  expect(scene().roads[0].laneAccess).toBeUndefined();
});
