import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createScene } from '../../app/scene/complete';
import { parseScene } from '../../app/scene/read';
import { node } from '../support/random-roads';
import { openPanels } from './support/panels';
import { expect, test } from './support/test';

const place = (use, x, z) => ({
  id: `${use} ${z}`,
  use,
  capacity: 200,
  position: { x, y: 0, z },
  outline: [
    [-12, -8],
    [12, -8],
    [12, 8],
    [-12, 8],
  ],
});

/** In the north a street joins the homes to the jobs. In the south nothing does. */
const town = createScene({
  settings: { city: { citizens: 400, carOwnership: 0, startHour: 7.75 } },
  nodes: [
    ...[-500, 500].map((x) => node(`north ${x}`, x, -150)),
    ...[-500, -300, 300, 500].map((x) => node(`south ${x}`, x, 150)),
  ],
  roads: [
    { id: 'high', from: 'north -500', to: 'north 500' },
    { id: 'west', from: 'south -500', to: 'south -300' },
    { id: 'east', from: 'south 300', to: 'south 500' },
  ],
  buildings: [place('home', -430, -130), place('work', 430, -130), place('home', -430, 170), place('work', 430, 170)],
});

test('a bus line and a railway are built by mouse, and both carry passengers', async ({ launch, folder }) => {
  const { page, row, expectSaved } = await openPanels(launch, folder, town, 'town');
  const button = (name) => page.getByRole('toolbar', { name: 'Main' }).getByRole('button', { name, exact: true });
  await page.getByRole('button', { name: 'Top-down 2D' }).click();
  await page.keyboard.press('Home');
  const { x, y, width, height } = await page.getByRole('application', { name: 'Scene view' }).boundingBox();
  let [pixelsPerMetre, measured] = [1, 0];
  async function click(east, south, promise) {
    await page.mouse.move(x + width / 2 + east * pixelsPerMetre, y + height / 2 + south * pixelsPerMetre);
    await expect(page.getByLabel('Status bar')).toContainText(promise);
    await page.mouse.down();
    await page.mouse.up();
  }

  // A path from the middle of the view measures its scale, once the camera has come to rest.
  await button('Path').click();
  await expect(async () => {
    await click(0, 0, 'Click');
    await click(200, 0, 'Click');
    await page.keyboard.press('Enter');
    await expectSaved(({ paths }) => paths.length, 1);
    const [from, to] = parseScene(readFileSync(join(folder, 'town.scene.json'), 'utf8')).paths[0].waypoints;
    await page.keyboard.press('ControlOrMeta+z');
    await expectSaved(({ paths }) => paths.length, 0);
    const before = measured;
    measured = 200 / (to.x - from.x);
    expect(measured).toBe(before);
  }).toPass();
  pixelsPerMetre = measured;

  await button('Line').click();
  await click(-400, -143, 'begin a bus line');
  await click(0, -157, 'next stop');
  await click(400, -143, 'next stop');
  await page.keyboard.press('Enter');

  await button('Road').click();
  await page.getByRole('combobox', { name: 'Road type' }).selectOption('double-rail');
  await click(-500, 110, 'Click');
  await click(500, 110, 'Click');
  await page.keyboard.press('Enter');
  await button('Line').click();
  await click(-400, 116, 'train line');
  await click(400, 116, 'next station');
  await page.keyboard.press('Enter');
  await expectSaved(
    ({ lines }) => lines.map(({ vehicle, stops, runs }) => [vehicle, stops.length, runs]),
    [
      ['bus', 3, 'both-ways'],
      ['train', 2, 'both-ways'],
    ],
  );

  await page.getByRole('combobox', { name: 'Play speed' }).selectOption('Max');
  await page.keyboard.press('ControlOrMeta+p');
  for (const line of ['Line 1', 'Line 2']) {
    await row(line).click();
    await expect(page.getByRole('group', { name: 'Carried' })).toContainText(/\d\d/, { timeout: 60_000 });
  }
  await page.getByRole('tab', { name: 'Charts' }).click();
  await expect(page.getByText('Ridership')).toBeVisible();
});
