import { describe, expect, test } from 'vitest';
import { deleteWaypoints } from '../../app/edits/waypoints';
import { edit, undo } from '../../renderer/document/document';
import { at, choose, handsOn, line, placesOf, scene, selected, slope, town, undoSteps } from './hands';

describe('points', () => {
  test('a drag is one undo step, and Esc puts the point and the selection back', () => {
    const hands = handsOn(town);
    choose('paths', 'a');
    const before = scene();
    hands.press([-100, 0]);
    hands.move([-90, -30]);
    expect(placesOf(scene().paths[0])[0]).toEqual([-90, -30]);
    hands.key('Escape');
    hands.release([-90, -30]);
    expect([scene(), selected()]).toEqual([before, ['a']]);
    hands.drag([-100, 0], [-91, -32], { ctrl: true });
    expect(placesOf(scene().paths[0])[0]).toEqual([-90, -30]);
    expect(undoSteps()).toEqual(['Move Point']);
    expect(scene().paths[1]).toBe(before.paths[1]);
  });

  test('a point follows the level, but a raised one keeps its height', () => {
    const hands = handsOn(
      {
        paths: [
          line('a', [
            [0, 0],
            [50, 50, 12],
          ]),
        ],
      },
      { backdropAt: slope },
    );
    choose('paths', 'a');
    hands.drag([0, 0], [30, -40, 3]);
    hands.drag([50, 50, 12], [20, 60, 12]);
    expect(placesOf(scene().paths[0])).toEqual([
      [30, -40, 3],
      [20, 60, 12],
    ]);
  });

  test('the middle of a leg and a double click each insert one', () => {
    const hands = handsOn(town);
    choose('paths', 'a');
    hands.drag([-50, 0], [-50, -20]);
    hands.doubleClick([80, 0]);
    hands.doubleClick([40, 0]);
    expect(placesOf(scene().paths[0])).toEqual([
      [-100, 0],
      [-50, -20],
      [0, 0],
      [40, 0],
      [80, 0],
      [100, 0],
    ]);
    expect(undoSteps()).toHaveLength(3);
  });

  test('the path stays selected when its selected point goes', () => {
    const hands = handsOn(town);
    choose('paths', 'a');
    hands.click([-50, 0]);
    undo();
    expect(selected()).toEqual(['a']);
    hands.click([0, 0]);
    edit('Delete', (before) => deleteWaypoints(before, selected()));
    expect([selected(), scene().paths[0].waypoints.length]).toEqual([['a'], 2]);
  });

  test('a double click on a path that was not selected only selects it', () => {
    handsOn(town).doubleClick([-80, 0]);
    expect([selected(), undoSteps()]).toEqual([['a'], []]);
  });

  test('a double click makes a point smooth, and its handles bend the path', () => {
    const hands = handsOn({
      paths: [
        line('a', [
          [-90, 0],
          [0, 0],
          [90, 0],
        ]),
      ],
    });
    choose('paths', 'a');
    hands.doubleClick([0, 0]);
    hands.drag([-30, 0], [-12, 9]);
    expect(scene().paths[0].waypoints[1]).toMatchObject({ handle: at([24, -18]), backRatio: 0.5 });
    hands.drag([24, -18], [20, 0], { shift: true });
    expect(scene().paths[0].waypoints[1]).toEqual({ ...at([0, 0]), id: 'a1', handle: at([20, 0]) });
  });

  test('an end dropped on a path connects to it, and can be pulled off again', () => {
    const hands = handsOn({
      paths: [
        town.paths[0],
        line('c', [
          [-60, 30],
          [0, 60],
          [60, 30],
        ]),
      ],
    });
    choose('paths', 'c');
    hands.drag([60, 30], [70, 0]);
    hands.drag([-60, 30], [-99.5, 0]);
    const [a, c] = scene().paths;
    expect(c).toMatchObject({ fork: { from: 'a0' }, join: a.waypoints[2].id, waypoints: [{ id: 'c1' }] });
    expect(placesOf(a)[2]).toEqual([70, 0]);
    hands.drag([70, 0], [70, 40]);
    expect(scene().paths[1].join).toBeUndefined();
    expect(placesOf(scene().paths[1])).toEqual([
      [0, 60],
      [70, 40],
    ]);
  });
});
