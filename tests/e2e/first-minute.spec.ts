import { join } from 'node:path';
import { writeScene } from './support/files';
import { expect, test } from './support/test';
import { NO_PIXELS, PLAIN_DRAWING } from './support/virtual-display';

test('the hints alone lead to a queue at a red light, in a small window of double density', async ({
  launch,
  folder,
}) => {
  const { app, page } = await launch({
    scene: writeScene(join(folder, 'earlier.scene.json')),
    switches: [...PLAIN_DRAWING, '--force-device-scale-factor=2'],
    env: NO_PIXELS,
  });
  await expect(page.getByRole('treeitem', { name: 'High Street', exact: true })).toBeVisible();
  await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setContentSize(1280, 720));
  await expect.poll(() => page.evaluate(() => [innerWidth, devicePixelRatio])).toEqual([1280, 2]);
  await page.keyboard.press('ControlOrMeta+n');

  const hint = page.getByRole('region', { name: 'Next step' });
  const view = page.getByRole('application', { name: 'Scene view' });
  async function click(across, down) {
    const { x, y, width, height } = await view.boundingBox();
    await page.mouse.click(x + across * width, y + down * height);
  }

  await page.getByRole('region', { name: 'First step' }).getByRole('button', { name: 'Draw a road' }).click();
  await expect(hint).toContainText('Click where the road starts');
  await click(0.1, 0.5);
  await click(0.9, 0.5);
  await expect(hint).toContainText('Enter finishes a road');
  await page.keyboard.press('Enter');
  await click(0.5, 0.25);
  await click(0.5, 0.8);
  await hint.getByRole('button', { name: 'Add lights' }).click();
  await expect(hint).toContainText('Click where the streets meet');
  await click(0.5, 0.5);
  await hint.getByRole('button', { name: 'Put one at each way in' }).click();
  await hint.getByRole('button', { name: 'Play the scene' }).click();
  await expect(hint).toContainText('Select the lights');
  await page.getByRole('combobox', { name: 'Play speed' }).selectOption('4');
  await click(0.5, 0.5);
  await expect(page.getByRole('timer', { name: 'Signal state' })).toContainText(/[1-9]\d*\s+queued/);
});
