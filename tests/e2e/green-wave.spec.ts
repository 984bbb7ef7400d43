import { onRoads } from '../signals/corridors';
import { openPanels } from './support/panels';
import { expect, test } from './support/test';

/** How many pixels of the diagram have the orange of a waiting vehicle. */
const waitingPixels = (diagram) =>
  diagram.evaluate((canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const isOrange = (red, at) =>
      at % 4 === 0 &&
      red > 150 &&
      Math.abs(data[at + 1] / red - 0.67) < 0.03 &&
      Math.abs(data[at + 2] / red - 0.45) < 0.03;
    return data.filter(isOrange).length;
  });

test('a corridor is picked, given a green wave, and retimed by a drag under traffic', async ({ launch, folder }) => {
  const { editor, page, row, undoButton, expectSaved } = await openPanels(launch, folder, onRoads(), 'wave');
  const diagram = page.getByRole('img', { name: 'Time–space diagram' });
  const band = page.getByRole('slider', { name: 's1 offset' });
  const eastbound = page.getByRole('button', { name: /^Eastbound/ });

  await row('s0-s1').dblclick();
  await row('Traffic System').click();
  await page.getByRole('tab', { name: 'Green Wave' }).click();
  await page.getByRole('button', { name: 'Pick a Corridor' }).click();
  await expect(async () => {
    await page.getByRole('application', { name: 'Scene view' }).click();
    await expect(diagram).toBeVisible({ timeout: 1000 });
  }).toPass();
  await expect(page.getByText('No common cycle')).toBeVisible();

  await page.getByRole('button', { name: 'Set Green Wave' }).click();
  await expect(eastbound).toHaveText('Eastbound 26 s');
  const offset = await band.getAttribute('aria-valuenow');

  expect(await waitingPixels(diagram)).toBeLessThan(20);
  await page.getByRole('combobox', { name: 'Play speed' }).selectOption('Infinity');
  await page.keyboard.press('ControlOrMeta+p');
  await expect.poll(() => waitingPixels(diagram)).toBeGreaterThan(100);
  await page.getByRole('combobox', { name: 'Play speed' }).selectOption('1');
  // With no traffic moving, what the diagram shows on its return can only be what it kept.
  await editor.menu('Play', 'Pause');
  await page.getByRole('tab', { name: 'Charts' }).click();
  await expect(diagram).toBeHidden();
  await page.getByRole('tab', { name: 'Green Wave' }).click();
  await expect.poll(() => waitingPixels(diagram)).toBeGreaterThan(50);
  await editor.menu('Play', 'Pause');
  await expect(page.getByLabel('Status bar')).toContainText('Playing');

  await band.hover();
  const { x, y, width } = await band.boundingBox();
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + 60, y, { steps: 3 });
  await expect(band).not.toHaveAttribute('aria-valuenow', offset);
  await page.mouse.up();
  await expect(eastbound).not.toHaveText('Eastbound 26 s');
  await undoButton.click();
  await expect(eastbound).toHaveText('Eastbound 26 s');
  await expectSaved(({ nodes }) => nodes.find(({ id }) => id === 's1').signal?.offset, Number(offset));
});
