import { describe, expect, test } from 'vitest';
import { layoutScene } from '../../app/network/layout';
import { findWaypoint } from '../../app/scene/lookup';
import { redo, undo } from '../../renderer/document/document';
import { activeTool, feedback, handsOn, hint, line, placesOf, scene, selected, slope, undoSteps } from './hands';

const drawing = (source = {}, options = {}) => handsOn(source, { tool: 'path', ...options });
const main = line('main', [
  [-100, 0],
  [100, 0],
]);
const hostOf = (id) => placesOf({ waypoints: [findWaypoint(scene(), id).waypoint] })[0];

describe.each(['angled', 'above'])('seen from %s', (view) => {
  test('clicks add points, Enter ends the path, and Esc then leaves the tool', () => {
    const hands = drawing({}, { view });
    hands.clicks([-50, 0], [0, 0], [0, 40]);
    hands.key('Enter');
    expect(scene().paths.map(placesOf)).toEqual([
      [
        [-50, 0],
        [0, 0],
        [0, 40],
      ],
    ]);
    expect(scene().paths[0].name).toBe('Path 1');
    expect(selected()).toEqual([scene().paths[0].id]);
    expect(activeTool()).toBe('path');
    hands.key('Escape');
    expect(activeTool()).toBe('move');
  });

  test('starting on a path forks from it and ending on one joins it, each announced first', () => {
    const hands = drawing({ paths: [main] }, { view });
    hands.move([-50, 1]);
    expect(feedback().cue.label).toBe('Fork from main');
    hands.clicks([-50, 1], [0, 40]);
    hands.move([50, -1]);
    expect(hint()).toContain('Click to join main');
    hands.click([50, -1]);
    const [host, branch] = scene().paths;
    expect(host.waypoints.map(({ z }) => z)).toEqual([0, 0, 0, 0]);
    expect(hostOf(branch.fork.from)[0]).toBeCloseTo(-50, 0);
    expect(hostOf(branch.join)[0]).toBeCloseTo(50, 0);
    expect(placesOf(branch)).toEqual([[0, 40]]);
    expect(layoutScene(scene()).lanes.some(({ next }) => next.length === 2)).toBe(true);
  });
});

test('the ghost gives length and grade, and points land on the level', () => {
  const hands = drawing({}, { backdropAt: slope });
  hands.click([0, 0]);
  hands.move([50, 0, 5]);
  expect(feedback().readout).toMatch(/50\.2 m.*10% grade/);
  hands.click([50, 0, 5]);
  expect(placesOf(scene().paths[0])).toEqual([
    [0, 0],
    [50, 0, 5],
  ]);
});

test('a single click leaves nothing behind', () => {
  const hands = drawing();
  hands.click([0, 0]);
  hands.key('Escape');
  expect(scene().paths).toEqual([]);
  expect(undoSteps()).toEqual([]);
});

test('a double click adds one point and ends the path', () => {
  const hands = drawing();
  hands.click([-50, 0]);
  hands.doubleClick([50, 0]);
  hands.clicks([0, 30], [0, 60]);
  expect(scene().paths.map(placesOf)).toEqual([
    [
      [-50, 0],
      [50, 0],
    ],
    [
      [0, 30],
      [0, 60],
    ],
  ]);
});

test('a drag makes a smooth point, and Esc abandons it', () => {
  const hands = drawing();
  hands.drag([-50, 0], [-50, -20]);
  hands.drag([0, -30], [20, -30]);
  hands.press([50, 0]);
  hands.move([50, 20]);
  hands.key('Escape');
  hands.release([50, 20]);
  expect(scene().paths[0].waypoints.map(({ handle }) => handle)).toEqual([
    { x: 0, y: 0, z: -20 },
    { x: 20, y: 0, z: 0 },
  ]);
  expect(undoSteps()).toEqual(['Draw Path']);
});

test('the first point closes a loop', () => {
  drawing().clicks([0, 0], [60, 0], [60, 60], [0.5, 0.5]);
  expect(scene().paths).toMatchObject([{ closed: true, waypoints: { length: 3 } }]);
});

test('Ctrl snaps to the grid', () => {
  const hands = drawing();
  hands.click([-48, 1.5], { ctrl: true });
  hands.click([33, 22], { ctrl: true });
  expect(placesOf(scene().paths[0])).toEqual([
    [-50, 0],
    [35, 20],
  ]);
});

test('Ctrl keeps a nearly square leg square, even from a point off the grid', () => {
  const hands = drawing();
  hands.click([-48, 1.5]);
  hands.click([61, 2.2], { ctrl: true });
  expect(placesOf(scene().paths[0])[1]).toEqual([60, 1.5]);
});

test("a double click on another path's end joins it and starts nothing", () => {
  const hands = drawing({ paths: [main] });
  hands.click([-100, 50]);
  hands.doubleClick([-100, 0]);
  hands.move([0, 50]);
  expect(scene().paths[1].join).toBe('main0');
  expect(hint()).toContain('Click to start a path');
});

test('Backspace, Undo and Redo step through the points while drawing goes on', () => {
  const hands = drawing();
  hands.clicks([0, 0], [30, 0], [60, 0], [90, 0]);
  hands.key('Backspace');
  expect(hands.key('Undo')).toBe(false);
  undo();
  undo();
  expect(scene().paths).toEqual([]);
  redo();
  hands.click([30, 40]);
  expect(scene().paths.map(placesOf)).toEqual([
    [
      [0, 0],
      [30, 0],
      [30, 40],
    ],
  ]);
  hands.key('Backspace');
  hands.key('Backspace');
  hands.click([0, 50]);
  expect(scene().paths.map(placesOf)).toEqual([
    [
      [0, 0],
      [0, 50],
    ],
  ]);
});

test('Undo after only a first click takes back that click and no earlier edit', () => {
  const hands = drawing();
  hands.click([0, 0]);
  expect(hands.key('Undo')).toBe(true);
  expect(hint()).toContain('Click to start a path');
});

test('either free end extends its path, and Backspace stops at the old end', () => {
  const hands = drawing({ paths: [main] });
  hands.clicks([100, 0], [100, -50]);
  hands.key('Enter');
  hands.clicks([-100, 0], [-100, 30], [-60, 30]);
  for (let times = 0; times < 3; times++) hands.key('Backspace');
  hands.click([-100, 0]);
  hands.drag([-100, -50], [-100, -70]);
  expect(scene().paths.map(placesOf)).toEqual([
    [
      [-100, -50],
      [-100, 0],
      [100, 0],
      [100, -50],
    ],
  ]);
  expect(scene().paths[0].waypoints[0].handle.z).toBe(20);
});

test('crossing over a path, or clicking it with Shift, connects nothing', () => {
  const hands = drawing({ paths: [main] });
  const [before] = scene().paths;
  hands.clicks([0, -50], [0, 50]);
  hands.click([40, 0], { shift: true });
  expect(scene().paths[0]).toBe(before);
  expect(scene().paths[1].join).toBeUndefined();
  expect(placesOf(scene().paths[1])).toEqual([
    [0, -50],
    [0, 50],
    [40, 0],
  ]);
});

test('a fork and a join on one leg, with no point between, keep the host in order', () => {
  drawing({ paths: [main] }).clicks([-40, 0], [40, 0]);
  expect(placesOf(scene().paths[0])).toEqual([
    [-100, 0],
    [-40, 0],
    [40, 0],
    [100, 0],
  ]);
});

test('a locked path is not forked from', () => {
  drawing({ paths: [{ ...main, locked: true }] }).clicks([0, 0], [0, 50]);
  expect(scene().paths[1].fork).toBeUndefined();
});

test('a click on the sky places nothing', () => {
  drawing({}, { view: 'street' }).clicks([0, 0], { x: 600, y: 10 });
  expect(scene().paths).toEqual([]);
});
