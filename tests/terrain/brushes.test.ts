import { expect, test } from 'vitest';
import { dab, FLAT_TERRAIN } from '../../app/edits/terrain-brush';
import { LIMITS } from '../../app/scene/limits';
import { groundHeight, groundUnder } from '../../app/terrain/height';
import { undo } from '../../renderer/document/document';
import { useBrush } from '../../renderer/tools/terrain/brush-state';
import { setTool } from '../../renderer/tools/tool-state';
import { dice } from '../support/random-scenes';
import { feedback, handsOn, scene, undoSteps } from '../tools/hands';
import { hill, randomHills } from './hills';

const heightOf = (terrain, x, z) => groundHeight({ terrain }, x, z);
const brush = (kind, radius = 40) => ({ kind, radius, strength: 1 });

function sculpting(source = {}, kind = 'raise') {
  useBrush.setState({ kind, cells: 12, strength: 0.5 });
  return handsOn(source, { tool: 'terrain', view: 'above' });
}

test.each([0, -80_000])('raising makes a round hill, and lowering takes it away (at %d m)', (x) => {
  const raised = hill(x, 0, 40, 1);
  expect([0, 20, 40].map((east) => heightOf(raised, x + east, 0))).toEqual([2.4, 1.35, 0]);
  expect(heightOf(raised, x, -20)).toBe(1.35);
  expect(hill(x, 0, 40, 1, raised, 'lower').tiles).toEqual([]);
});

test('smoothing wears a spike down, and leaves an even slope alone', () => {
  const spike = hill(0, 0, 6, 20);
  expect(heightOf(dab(spike, brush('smooth'), { x: 0, y: 0, z: 0 }), 0, 0)).toBeLessThan(heightOf(spike, 0, 0) / 2);
  const heights = Array.from({ length: 1024 }, (_, at) => at % 32);
  const slope = { cellSize: 4, tiles: [{ column: 0, row: 0, heights }] };
  expect(dab(slope, brush('smooth'), { x: 64, y: 0, z: 64 })).toBe(slope);
});

test('a dab keeps the tiles that it does not change', () => {
  const before = hill(0, 0, 200);
  const after = hill(64, 64, 20, 1, before);
  expect(after.tiles.filter((tile) => !before.tiles.includes(tile))).toMatchObject([{ column: 0, row: 0 }]);
});

test('a dab that would make too many tiles is refused', () => {
  const heights = Array(1024).fill(1);
  const tiles = Array.from({ length: LIMITS.terrainTiles }, (_, at) => ({ column: at % 64, row: at >> 6, heights }));
  expect(dab({ ...FLAT_TERRAIN, tiles }, brush('raise'), { x: -500, y: 0, z: 0 })).toBeUndefined();
  expect(dab({ ...FLAT_TERRAIN, tiles }, brush('raise'), { x: 500, y: 0, z: 500 })).toBeDefined();
});

test('the first stroke makes the terrain, as one undo step, however many moves it took', () => {
  const strokes = [[60], [-30, -10, 5, 31, 60]].map((stops) => {
    const hands = sculpting();
    hands.press([-60, 0]);
    for (const x of stops) hands.move([x, 0]);
    hands.release([60, 0]);
    hands.controller.dispose();
    return scene().terrain;
  });
  expect(heightOf(strokes[0], 0, 0)).toBeCloseTo(3.84, 1);
  expect(heightOf(strokes[1], 0, 0)).toBeCloseTo(heightOf(strokes[0], 0, 0), 1);
  expect(undoSteps()).toEqual(['Raise Terrain']);
  undo();
  expect(scene()).not.toHaveProperty('terrain');
});

test('Shift lowers, Esc abandons a stroke, and smoothing flat ground makes no terrain', () => {
  const hands = sculpting({}, 'smooth');
  hands.drag([0, 0], [50, 0]);
  useBrush.setState({ kind: 'raise' });
  hands.press([0, 0]);
  hands.move([50, 0]);
  hands.key('Escape');
  expect(scene()).not.toHaveProperty('terrain');
  hands.click([0, 0], { shift: true });
  expect(groundHeight(scene(), 0, 0)).toBe(-0.72);
  expect(undoSteps()).toEqual(['Lower Terrain']);
});

test('flattening spreads the height where it began, and the ring lies on the ground', () => {
  const hands = sculpting({ terrain: hill(0, 0, 100) }, 'flatten');
  const level = groundHeight(scene(), 60, 0);
  hands.press([60, 0]);
  hands.move([-20, 0]);
  hands.release([-20, 0]);
  expect(groundHeight(scene(), 0, 0)).toBeCloseTo(level, 1);
  for (const { x, y, z } of feedback().ghost.rings.flat()) expect(y).toBe(groundHeight(scene(), x, z));
});

test('other tools land on the terrain', () => {
  const hands = handsOn({ terrain: hill(0, 0, 100) });
  setTool('crossing');
  hands.click([20, 8, groundHeight(scene(), 20, 8)]);
  const { x, y, z } = scene().crossings[0].position;
  expect([x, y, z]).toEqual([20, groundHeight(scene(), 20, 8), 8].map((value) => expect.closeTo(value, 2)));
});

test.each([1, 2, 3])('a ray stops at the first ground that it meets (seed %d)', (seed) => {
  const random = dice(seed);
  const terrain = randomHills(random);
  for (let count = 0; count < 50; count++) {
    const origin = { x: random.between(-300, 300), y: 90, z: random.between(-300, 300) };
    const [heading, dip] = [random.between(0, 7), count === 0 ? Math.PI / 2 : random.between(0.1, 1.5)];
    const direction = { x: Math.sin(heading) * Math.cos(dip), y: -Math.sin(dip), z: Math.cos(heading) * Math.cos(dip) };
    const hit = groundUnder({ terrain }, { origin, direction });
    const at = (metres) => ['x', 'y', 'z'].map((axis) => origin[axis] + direction[axis] * metres);
    const reach = (hit.y - origin.y) / direction.y;
    expect(at(reach)).toEqual([hit.x, heightOf(terrain, hit.x, hit.z), hit.z].map((value) => expect.closeTo(value, 2)));
    const clearances = Array.from({ length: 100 }, (_, step) => at((reach * step) / 100)).map(
      ([x, y, z]) => y - heightOf(terrain, x, z),
    );
    expect(Math.min(...clearances)).toBeGreaterThan(-0.1);
  }
});
