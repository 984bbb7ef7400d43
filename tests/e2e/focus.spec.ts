import { generateGrid } from '../../app/generate/grid';
import { openPanels } from './support/panels';
import { expect, test } from './support/test';

const grid = generateGrid(3);
const town = {
  ...grid,
  settings: { ...grid.settings, ambientVehicles: 20 },
  players: [{ id: 'player', name: 'Hero', position: { x: 15, y: 0, z: 15 }, heading: 0 }],
};

test('ambient traffic is kept round the player, and follows it', async ({ launch, folder }) => {
  const { editor, page, row, box, type, undoButton, expectSaved } = await openPanels(launch, folder, town);
  const status = page.getByRole('contentinfo', { name: 'Status bar' });

  await row('Hero').click();
  await page.getByRole('combobox', { name: 'Ambient kept' }).selectOption({ label: 'Round the player' });
  await type('Ambient radius', '300');
  await expectSaved(({ settings }) => settings.ambientRadius, 300);

  await editor.menu('Play', 'Play');
  await expect(status).toContainText(/(?<!\d)20 vehicles/);
  await type('Position X', '2000');
  await expect(status).toContainText(/(?<!\d)0 vehicles/);
  await undoButton.click();
  await expect(status).toContainText(/(?<!\d)20 vehicles/);

  await undoButton.click();
  await undoButton.click();
  await expect(box('Ambient radius')).toBeHidden();
});
