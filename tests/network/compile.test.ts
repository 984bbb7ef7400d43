import { expect, test, vi } from 'vitest';
import { arcTangent, cosDegrees, sinDegrees } from '../../app/maths/angles';
import { compileScene } from '../../app/network/compile';
import { directionAt } from '../../app/network/curve';
import { findProblems } from '../../app/problems/find-problems';
import { createScene } from '../../app/scene/complete';
import { networkText } from '../support/network-text';
import { randomEdit } from '../support/random-edits';
import { dice, randomScene } from '../support/random-scenes';
import { HARD_SCENE_SECONDS, hardScene, path } from '../support/runs';

test.each([1, 2, 3, 4])('after random edits the network equals a compile from scratch (%i)', async (seed) => {
  const roll = dice(seed);
  let scene = randomScene(seed);
  for (let edit = 0; edit < 15; edit++) compileScene((scene = randomEdit(scene, roll)));
  vi.resetModules();
  const fresh = await import('../../app/network/compile');
  expect(networkText(compileScene(scene)) === networkText(fresh.compileScene(structuredClone(scene)))).toBe(true);
});

test('an edit recompiles only what it touched', () => {
  const scene = hardScene('crossroads');
  const before = compileScene(scene);
  const after = compileScene({
    ...scene,
    paths: scene.paths.map((each) => (each.id === 'hill' ? { ...each, cornerRadius: 20 } : each)),
  });
  expect(
    after.lanes.filter(({ curve }, lane) => curve !== before.lanes[lane].curve).map(({ pathId }) => pathId),
  ).toEqual(['hill']);
  expect(
    after.lanes.filter(({ conflicts }, lane) =>
      conflicts.some((each, at) => each !== before.lanes[lane].conflicts[at]),
    ),
  ).toEqual([]);
});

test('corners are arcs of 8 m, or less where a leg is short', () => {
  const lengthOf = (points) => compileScene(createScene({ paths: [path('a', points)] })).lanes[0].length;
  expect(
    lengthOf([
      [0, 0],
      [50, 0],
      [50, 50],
    ]),
  ).toBeCloseTo(100 - 16 + 4 * Math.PI, 1);
  expect(
    lengthOf([
      [0, 0],
      [50, 0],
      [50, 9],
      [0, 9],
    ]),
  ).toBeCloseTo(100 - 9 + 4.5 * Math.PI, 1);
  expect(
    lengthOf([
      [0, 0],
      [50, 0],
      [50, 0],
      [50.3, 0.2],
      [50, 50],
    ]),
  ).toBeCloseTo(100 - 16 + 4 * Math.PI, 1);
});

test('a path leaves a smooth point along its handle', () => {
  const waypoints = [
    { x: 0, y: 0, z: 0, handle: { x: 0, y: 0, z: 30 } },
    { x: 60, y: 0, z: 0 },
  ];
  const { curve } = compileScene(createScene({ paths: [{ id: 'a', waypoints }] })).lanes[0];
  expect(directionAt(curve, 0).z).toBeCloseTo(1, 2);
});

test('arms are named for where traffic comes from at heading 0', () => {
  const armAt = (heading) => {
    const crossings = [{ id: 'c', position: { x: 0, y: 0, z: 0 }, heading }];
    const [{ arm, distance, ways }] = compileScene(
      createScene({
        paths: [
          path('a', [
            [0, -50],
            [0, 50],
          ]),
        ],
        crossings,
      }),
    ).stopLines;
    return [arm, distance, ways[0].to];
  };
  expect(armAt(0)).toEqual(['north', 38, 'south']);
  expect(armAt(90)).toEqual(['east', 38, 'west']);
});

test('the arithmetic-only trigonometry agrees with the built-in one', () => {
  for (let degrees = -719.5; degrees < 720; degrees += 7.3) {
    const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
    expect(sinDegrees(degrees)).toBeCloseTo(sin, 12);
    expect(cosDegrees(degrees)).toBeCloseTo(cos, 12);
    expect(arcTangent(sin, cos)).toBeCloseTo(Math.atan2(sin, cos), 12);
  }
});

test.each(Object.keys(HARD_SCENE_SECONDS))('%s has no problems', (name) => {
  expect(findProblems(hardScene(name))).toEqual([]);
});

test("retiming a junction's signal recompiles no lane", () => {
  const scene = hardScene('left-across-traffic');
  const withGreen = (green) => {
    const signal = { offset: 0, phases: [{ go: ['w-middle'], green, yellow: 3, allRed: 1 }] };
    return compileScene({
      ...scene,
      nodes: scene.nodes.map((node) => (node.id === 'middle' ? { ...node, signal } : node)),
    });
  };
  const [before, after] = [withGreen(10), withGreen(25)];
  expect(after.lanes).toBe(before.lanes);
  expect(after.signals[0].phases[0].green).toBe(250);
});
