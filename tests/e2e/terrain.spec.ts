import { join } from 'node:path';
import { encode } from 'fast-png';
import { errorsOf, readJson, writeFile, writeScene } from './support/files';
import { expect, test } from './support/test';

test('a stroke raises a hill that a road climbs, a heightmap replaces it, and both undo', async ({
  launch,
  folder,
}) => {
  const nodes = [-100, 100].map((x) => ({ id: `at ${x}`, position: { x, y: 0, z: 0 } }));
  const roads = [{ id: 'road', from: 'at -100', to: 'at 100' }];
  const file = writeScene(join(folder, 'hill.scene.json'), { paths: [], spawners: [], nodes, roads });
  const editor = await launch({ scene: file });
  const { page } = editor;
  const heights = page.getByRole('group', { name: 'Heights' });
  const saved = (read) =>
    expect.poll(async () => {
      await page.keyboard.press('ControlOrMeta+s');
      return read(readJson(file));
    });
  await expect(page.getByRole('treeitem', { name: 'road', exact: true })).toBeVisible();

  await page.keyboard.press('g');
  await page.keyboard.press(']');
  await expect(page.getByRole('slider', { name: 'Brush size' })).toHaveAttribute('aria-valuetext', '128 m');
  const { x, y, width, height } = await page.getByRole('application', { name: 'Scene view' }).boundingBox();
  await page.mouse.move(x + width / 2, y + height * 0.25);
  await expect(page.getByLabel('Status bar')).toContainText('Drag to raise the ground');
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + height * 0.9, { steps: 4 });
  await page.mouse.up();
  await expect(heights).toContainText(/0 to (9|10)\b/);
  await saved((scene) => Math.max(...scene.nodes.map(({ position }) => position.y))).toBeGreaterThan(7);

  await editor.drop(writeFile(join(folder, 'photo.png'), 'not an image'));
  await expect(errorsOf(editor)).toContainText('It is not a PNG');
  const data = Uint16Array.of(0, 65_535, 0, 65_535);
  await editor.answerOpen(
    writeFile(join(folder, 'ramp.png'), encode({ width: 2, height: 2, data, depth: 16, channels: 1 })),
  );
  await editor.menu('Create', 'Terrain from Heightmap…');
  await page.getByLabel('Height of white').fill('80');
  await page.getByRole('button', { name: 'Replace Terrain' }).click();
  await expect(heights).toContainText('0 to 80 m');
  await saved((scene) => scene.nodes.slice(0, 2).map(({ position }) => position.y)).toEqual([32, 48]);

  await page.keyboard.press('ControlOrMeta+z');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(heights).toBeHidden();
  await saved((scene) => [scene.terrain, scene.nodes.length]).toEqual([undefined, 2]);
});
