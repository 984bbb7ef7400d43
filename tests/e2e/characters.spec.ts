import { createScene } from '../../app/scene/complete';
import { node, road } from '../support/random-roads';
import { spawner } from '../support/runs';
import { openPanels } from './support/panels';
import { expect, test } from './support/test';

const street = createScene({
  nodes: [node('west', -150, 0), node('east', 150, 0)],
  roads: [road('west', 'east')],
  spawners: [spawner('west', 3, 4, { name: 'Commuters' })],
});

test('a hero is clicked out, pulls out and is followed, among drivers of a chosen kind', async ({ launch, folder }) => {
  const { editor, page, row, type, expectSaved } = await openPanels(launch, folder, street);
  await row('Commuters').click();
  await type('Aggressive weight', '3');
  await expectSaved(({ spawners }) => spawners[0].drivers, { calm: 0, ordinary: 1, aggressive: 3 });

  const { x, y, width, height } = await page.getByRole('application', { name: 'Scene view' }).boundingBox();
  await editor.menu('Create', 'Hero');
  await page.mouse.click(x + width / 2, y + height / 2);
  await expect(page.getByLabel('Status bar')).toContainText('next place');
  const route = page.getByRole('region', { name: 'Route' });
  await page.getByRole('button', { name: 'Top-down 2D' }).click();
  // The road is under the cursor once the camera has come to rest.
  await expect(async () => {
    await page.mouse.click(x + 0.6 * width, y + height / 2);
    await expect(route).toContainText('1 point', { timeout: 500 });
  }).toPass();
  await page.keyboard.press('Enter');
  await type('Start', '1');
  await expectSaved(({ heroes }) => heroes.map(({ start, route: { length } }) => [start, length]), [[1, 1]]);

  await editor.menu('Play', 'Play');
  await page.getByRole('button', { name: 'Follow', exact: true }).click();
  await expect(page.getByText('Running hero')).toBeVisible();
  await expect(page.getByRole('group', { name: 'Hero', exact: true })).toContainText('Hero 1');
});
