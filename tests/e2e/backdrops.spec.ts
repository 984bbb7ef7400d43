import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from 'fast-png';
import { glbOfBoxes, slab } from '../support/levels';
import { errorsOf, readJson, writeFile, writeScene } from './support/files';
import { findColour } from './support/pixels';
import { expect, test } from './support/test';

const [YELLOW, CYAN, MAGENTA] = [[255, 255, 0], [0, 255, 255], [255, 0, 255]]; // prettier-ignore

const levelAt = (top, colour) =>
  glbOfBoxes([slab(top, { colour }), { colour: MAGENTA, at: [0, top + 6, 0], size: [20, 1, 20] }]);
const pngOf = (width, colour) =>
  encode({ width, height: 1, channels: 3, data: Uint8Array.from({ length: 3 * width }, (_, at) => colour[at % 3]) });

test(
  'a level that is exported again, 2 m higher, is reloaded, warned of and fixed',
  { tag: '@pixels' },
  async ({ launch, folder }) => {
    const level = writeFile(join(folder, 'level.glb'), await levelAt(0, YELLOW));
    const scene = writeScene(join(folder, 'a.scene.json'), {
      paths: [{ id: 'street', waypoints: [-40, 0, 40].map((x) => ({ x, y: 0, z: 0 })) }],
      spawners: [{ id: 'cars', on: 'street', interval: { min: 9, max: 9 } }],
      backdrops: [{ id: 'level', file: 'level.glb' }],
    });
    const editor = await launch({ scene });
    const { page } = editor;
    const pixelsOf = (colour) => expect.poll(async () => (await findColour(page, colour)).count);
    const savedHeights = () =>
      expect.poll(async () => {
        await editor.menu('File', 'Save');
        return readJson(scene).paths[0].waypoints.map(({ y }) => y);
      });
    await pixelsOf(YELLOW).toBeGreaterThan(1000);

    const raised = await levelAt(2, CYAN);
    writeFile(level, raised.subarray(0, 500));
    await expect(errorsOf(editor)).toContainText(/Could not reload level.glb.*cut short/);
    await pixelsOf(YELLOW).toBeGreaterThan(1000);

    renameSync(writeFile(`${level}.tmp`, raised), level);
    await expect(errorsOf(editor)).toHaveCount(0);
    await pixelsOf(CYAN).toBeGreaterThan(1000);
    await page.getByRole('button', { name: '1 problem' }).click();
    const list = page.getByRole('list', { name: 'Problems' });
    await expect(list).toContainText('is buried up to 2.0 m under the backdrop');
    await list.getByRole('button', { name: 'Lift onto the Backdrop', exact: true }).click();
    await expect(page.getByText('No problems')).toBeVisible();
    await savedHeights().toEqual([2, 2, 2]);

    writeFile(level, await levelAt(-1.5, YELLOW));
    await pixelsOf(YELLOW).toBeGreaterThan(1000);
    await page.getByRole('treeitem', { name: 'street', exact: true }).click();
    await editor.menu('Edit', 'Drop onto Backdrop');
    await savedHeights().toEqual([-1.5, -1.5, -1.5]);

    await pixelsOf(MAGENTA).toBeGreaterThan(100);
    await page.getByRole('button', { name: 'Height slice' }).click();
    await pixelsOf(MAGENTA).toBe(0);

    await editor.drop(writeFile(join(folder, 'plan.png'), pngOf(2, CYAN)));
    await pixelsOf(CYAN).toBeGreaterThan(1000);
    await editor.drop(writeFile(join(folder, 'huge.png'), pngOf(9000, CYAN)));
    await expect(errorsOf(editor)).toContainText('9000 × 1 pixels, and the limit is 8192');
  },
);
