import { describe, expect, test } from 'vitest';
import { undo } from '../../renderer/document/document';
import { select, useSelection } from '../../renderer/document/selection';
import { at, choose, feedback, handsOn, hint, line, placesOf, scene, selected, town, undoSteps } from './hands';

describe.each(['angled', 'above'])('selecting, seen from %s', (view) => {
  test('a click selects, Shift adds, Ctrl toggles and the ground clears', () => {
    const hands = handsOn(town, { view });
    hands.move([-70, 1]);
    expect(hint()).toBe('Click to select a');
    expect(feedback().hovered.id).toBe('a');
    hands.click([-70, 1]);
    hands.click([-55, 55], { shift: true });
    hands.click([40, -60], { shift: true });
    expect(selected()).toEqual(['a', 'lights', 'cars']);
    hands.click([-70, 1], { ctrl: true });
    expect(selected()).toEqual(['lights', 'cars']);
    hands.click([-70, -40]);
    expect(selected()).toEqual([]);
    expect(undoSteps()).toEqual([]);
  });

  test('a box takes what it touches, or the points of the selected path', () => {
    const hands = handsOn(town, { view });
    hands.drag([20, -80], [60, -30]);
    expect(selected()).toEqual(['b', 'cars']);
    choose('paths', 'a');
    hands.drag([-20, -30], [130, 20]);
    expect(selected()).toEqual(['a1', 'a2']);
  });
});

test('a path is picked from street level, and a bridge where it is drawn', () => {
  const hands = handsOn(
    {
      paths: [
        line('a', [
          [8, 300],
          [8, -300],
        ]),
        line('bridge', [
          [-50, 0, 8],
          [50, 0, 8],
        ]),
      ],
    },
    { view: 'street' },
  );
  hands.click([8, 40]);
  expect(selected()).toEqual(['a']);
  hands.click([-15, 0, 8]);
  expect(selected()).toEqual(['bridge']);
});

test('hidden and locked objects are neither picked nor moved', () => {
  const hands = handsOn({
    ...town,
    paths: [
      { ...town.paths[0], locked: true },
      { ...town.paths[1], hidden: true },
    ],
  });
  const { paths } = scene();
  hands.click([-70, 0]);
  hands.click([40, 30], { shift: true });
  hands.drag([20, -20], [60, 20], { shift: true });
  expect(selected()).toEqual([]);
  select([
    { kind: 'paths', id: 'a' },
    { kind: 'crossings', id: 'lights' },
  ]);
  hands.drag([-58, 45], [-68, 45]);
  expect(scene().paths).toBe(paths);
  expect(scene().crossings[0].position).toEqual(at([-60, 50]));
});

test('a second click reaches the path under a crossing', () => {
  const hands = handsOn({ ...town, crossings: [{ id: 'lights', position: at([40, 0]) }] });
  hands.click([31, 0]);
  expect(selected()).toEqual(['lights']);
  hands.click([31, 0]);
  expect(selected()).toEqual(['a']);
});

test('a click on a running vehicle selects it', () => {
  const poses = new Float32Array([-30, 0, 0, Math.PI / 2, 0, 10, -70, 0, 0, Math.PI / 2, 0, 10]);
  const hands = handsOn(town, { bodies: { count: 2, ids: [7, 8], types: [0, 0], typeIds: ['bus'], poses } });
  hands.click([-65, 0, 3]);
  expect(useSelection.getState().vehicle).toBe(8);
  hands.click([-50, 0]);
  expect(selected()).toEqual(['a']);
});

describe('gizmos', () => {
  const along = (hands, axis, share, more = 0) => {
    const { pivot, reach } = hands.gizmo();
    return hands.lens.project({ ...pivot, [axis]: pivot[axis] + share * reach + more });
  };

  test('the Y arrow raises a point into a slope', () => {
    const hands = handsOn(town);
    choose('waypoints', 'a2');
    hands.drag(along(hands, 'y', 0.7), along(hands, 'y', 0.7, 6));
    expect(placesOf(scene().paths[0])[2]).toEqual([100, 0, 6]);
  });

  test('an arrow moves a mix of objects along one axis, snapping with Ctrl', () => {
    const hands = handsOn(town);
    select([
      { kind: 'paths', id: 'b' },
      { kind: 'crossings', id: 'lights' },
      { kind: 'spawners', id: 'cars' },
    ]);
    hands.drag(along(hands, 'x', 0.7), along(hands, 'x', 0.7, 11), { ctrl: true });
    expect(placesOf(scene().paths[1])).toEqual([
      [50, -60],
      [50, 60],
    ]);
    expect(scene().crossings[0].position).toEqual(at([-40, 50]));
  });

  test('the ring turns positions, handles and headings together', () => {
    const path = { id: 'p', waypoints: [{ ...at([0, -50]), handle: at([0, 10]) }] };
    const hands = handsOn({ paths: [path], crossings: [{ id: 'lights', position: at([0, 50]) }] }, { tool: 'rotate' });
    select([
      { kind: 'paths', id: 'p' },
      { kind: 'crossings', id: 'lights' },
    ]);
    hands.drag(along(hands, 'z', 1), [40, 2], { ctrl: true });
    expect(scene().paths[0].waypoints[0]).toMatchObject({ ...at([-50, 0]), handle: at([10, 0]) });
    expect(scene().crossings[0]).toMatchObject({ position: at([50, 0]), heading: 90 });
  });

  test('scaling stretches a path along one axis, and grows a crossing up to its limit', () => {
    const hands = handsOn(town, { tool: 'scale', view: 'above' });
    choose('paths', 'b');
    hands.drag(along(hands, 'z', 1), along(hands, 'z', 0.5));
    expect(placesOf(scene().paths[1])).toEqual([
      [40, -30],
      [40, 30],
    ]);
    choose('crossings', 'lights');
    hands.drag(along(hands, 'z', 1), along(hands, 'z', 2));
    expect(scene().crossings[0].size).toBe(48);
    hands.drag(along(hands, 'x', 1), along(hands, 'x', 9));
    expect(scene().crossings[0].size).toBe(200);
  });
});

test('a dragged crossing snaps to where paths cross, unless Shift is held', () => {
  const hands = handsOn(town);
  choose('crossings', 'lights');
  hands.press([-58, 58]);
  hands.move([36, 11], { shift: true });
  expect(scene().crossings[0].position).toEqual(at([44, 3]));
  hands.release([36, 11]);
  expect(scene().crossings[0].position).toEqual(at([40, 0]));
});

test('a spawner is dragged onto another path', () => {
  const hands = handsOn(town);
  hands.click([40, -60]);
  hands.drag([40, -60], [-70, 0]);
  expect(scene().spawners[0].on).toBe('a');
});

test('an undo from the menu in the middle of a drag ends the drag', () => {
  const hands = handsOn(town);
  const before = scene();
  choose('paths', 'a');
  hands.press([-100, 0]);
  hands.move([-90, -30]);
  undo();
  hands.move([-80, -30]);
  hands.release([-80, -30]);
  expect(scene()).toBe(before);
});
