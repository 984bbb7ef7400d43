import { readFileSync } from 'node:fs';
import Ajv from 'ajv/dist/2020';
import { expect, test } from 'vitest';
import { exportScene } from '../../app/export/export';
import { createScene } from '../../app/scene/complete';
import { diffScenes } from '../../app/scene/patch';
import { parseScene } from '../../app/scene/read';
import { writeScene } from '../../app/scene/write';
import { groundHeight } from '../../app/terrain/height';
import { sceneJson } from '../../renderer/files/file-state';
import { hill, roadAlong } from './hills';

const hilly = { ...createScene(), terrain: hill(-300, 40, 30, 2, hill(0, 0, 200), 'lower') };
const tile = (column, row, height = 1) => ({ column, row, heights: Array(1024).fill(height) });
const parsed = (terrain) => parseScene(JSON.stringify({ format: 'greenwave-scene', version: 1, terrain }));

test('terrain survives a save and a backup, byte for byte', () => {
  for (const text of [writeScene(hilly), sceneJson(hilly)]) {
    expect(parseScene(text)).toStrictEqual(hilly);
    expect(writeScene(parseScene(text))).toBe(writeScene(hilly));
  }
});

test('a dab changes only the line of its tile, and nothing for the simulation', () => {
  const dabbed = { ...hilly, terrain: hill(64, 64, 20, 1, hilly.terrain) };
  const [before, after] = [hilly, dabbed].map((scene) => writeScene(scene).split('\n'));
  expect(after.filter((line, index) => line !== before[index])).toHaveLength(1);
  expect(diffScenes(hilly, dabbed)).toEqual({});
});

test('a scene without terrain says nothing of it', () => {
  expect(writeScene(createScene())).not.toContain('terrain');
  expect(groundHeight(createScene(), 5, 5)).toBe(0);
});

test("a script's tiles are put in order, rounded to centimetres, and dropped if flat", () => {
  const scene = parsed({ tiles: [tile(0, 1, 2.3456), tile(3, 3, -0.001), tile(-1, 0)] });
  expect(scene.terrain).toEqual({ cellSize: 4, tiles: [tile(-1, 0), tile(0, 1, 2.35)] });
  expect([-128, -130, -132].map((x) => groundHeight(scene, x, 60))).toEqual([1, 0.5, 0]);
});

test.each([
  [{ tiles: [tile(1, 2), tile(1, 2)] }, 'terrain.tiles[1]: there are two tiles at column 1, row 2'],
  [{ tiles: [{ column: 0, row: 0, heights: [1] }] }, 'terrain.tiles[0].heights: a tile needs exactly 1024 heights'],
  [{ tiles: [tile(0, 0, 1e6)] }, 'terrain.tiles[0].heights[0]: 1000000 is above the most allowed, 9000'],
  [{ cellSize: 0 }, 'terrain.cellSize: 0 is below the least allowed, 0.5'],
])('a faulty terrain is refused with its place and cause (%#)', (terrain, message) => {
  expect(() => parsed(terrain)).toThrow(message);
});

function exportedSamples(scene, target) {
  const text = [...exportScene(scene, target)].join('');
  const schema = JSON.parse(readFileSync('assets/schemas/export.schema.json', 'utf8'));
  expect(new Ajv({ code: { optimize: false } }).validate(schema, JSON.parse(text))).toBe(true);
  expect(text).not.toMatch(/null|\[\s*\[/);
  const { terrainTiles, axes } = JSON.parse(text);
  return terrainTiles.flatMap(({ origin, columnStep, rowStep, side, heights }) =>
    heights.map((height, at) =>
      ['x', 'y', 'z'].map(
        (axis) =>
          origin[axis] +
          (at % side) * columnStep[axis] +
          Math.floor(at / side) * rowStep[axis] +
          (axis === axes.up ? height : 0),
      ),
    ),
  );
}

test.each([
  ['three', [60, 2.4, -200]],
  ['unity', [-60, 2.4, -200]],
  ['unreal', [6000, -20_000, 240]],
])("the export has the hilltop in %s's axes", (target, top) => {
  expect(exportedSamples({ ...createScene(), terrain: hill(60, -200, 40, 1) }, target)).toContainEqual(top);
});

test('the exported ground buries no road', () => {
  const samples = exportedSamples({ ...roadAlong([-100], [100]), terrain: hill(0, 0, 60) }, 'three');
  expect(Math.max(...samples.map(([, y]) => y))).toBeGreaterThan(3);
  expect(Math.max(...samples.filter(([, , z]) => Math.abs(z) <= 8).map(([, y]) => y))).toBe(0);
});
