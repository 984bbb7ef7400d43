import { expect, test } from 'vitest';
import { detachFrom, reversePaths, setClosed } from '../../app/edits/paths';
import { deleteWaypoints, setSmooth } from '../../app/edits/waypoints';
import { insertWaypoint } from '../../app/edits/waypoints-insert';
import { drawnLegs, pointOnLeg } from '../../app/edits/waypoints-legs';
import { nearestOnCurve, pointAt } from '../../app/network/curve';
import { layoutScene } from '../../app/network/layout';
import { createScene } from '../../app/scene/complete';
import { at, line, placesOf } from './hands';

const bypass = createScene({
  paths: [
    line('a', [
      [-100, 0],
      [-50, 0],
      [50, 0],
      [100, 0],
    ]),
    {
      id: 'b',
      fork: { from: 'a1', weight: 3 },
      join: 'a2',
      waypoints: [{ ...at([0, 40]), id: 'b0', handle: at([20, 0]), backRatio: 0.5 }],
    },
  ],
  spawners: [{ id: 'cars', on: 'a', interval: { min: 3, max: 6 } }],
});

test('reversing swaps fork and join and flips handles; twice changes nothing', () => {
  const reversed = reversePaths(bypass, ['b']);
  expect(reversed.paths[1]).toMatchObject({
    fork: { from: 'a2', weight: 3 },
    join: 'a1',
    waypoints: [{ handle: at([-10, 0]), backRatio: 2 }],
  });
  expect(reversed.paths[0]).toBe(bypass.paths[0]);
  expect(reversePaths(reversed, ['b'])).toEqual(bypass);
});

test('closing a branch, or deleting its hosts, keeps its points in place', () => {
  const deleted = deleteWaypoints(bypass, ['a0', 'a1', 'a2', 'a3']);
  for (const { paths } of [setClosed(bypass, ['b'], true), detachFrom(bypass, ['a1', 'a2']), deleted]) {
    expect(placesOf(paths.at(-1))).toEqual([
      [-50, 0],
      [0, 40],
      [50, 0],
    ]);
    expect([paths.at(-1).fork, paths.at(-1).join]).toEqual([undefined, undefined]);
  }
  expect([deleted.paths.length, deleted.spawners.length]).toEqual([1, 0]);
});

const places = [
  [-150, 0],
  [-60, 50],
  [20, -20],
  [100, 30],
  [150, -40],
];
test.each([
  ['corner', [], 0.01],
  ['partly smooth', ['a2'], 0.1],
  ['smooth', ['a0', 'a1', 'a2', 'a3', 'a4'], 0.1],
])('a point inserted in a %s path leaves its shape alone', (_, smooth, metres) => {
  const before = setSmooth(createScene({ paths: [line('a', places)] }), smooth, true);
  const [old] = layoutScene(before).lanes;
  let worst = 0;
  for (const [leg, { controls }] of drawnLegs(before, before.paths[0]).entries()) {
    for (const t of [0.2, 0.5, 0.7]) {
      const { scene } = insertWaypoint(before, { pathId: 'a', leg, t, point: pointOnLeg(controls, t) });
      const [{ curve }] = layoutScene(scene).lanes;
      for (let along = 0; along < curve.length; along += 2)
        worst = Math.max(worst, nearestOnCurve(old.curve, pointAt(curve, along)).gap);
    }
  }
  expect(worst).toBeLessThan(metres);
});
