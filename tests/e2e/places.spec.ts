import { createScene } from '../../app/scene/complete';
import { openPanels } from './support/panels';
import { expect, test } from './support/test';

test('painted homes bring citizens, who fill a small shop during Play', async ({ launch, folder }) => {
  const nodes = [-100, 100].map((x) => ({ id: `at ${x}`, position: { x, y: 0, z: 0 } }));
  const start = createScene({ nodes, roads: [{ id: 'road', from: 'at -100', to: 'at 100' }] });
  const { editor, page, row, type, expectSaved } = await openPanels(launch, folder, start);
  await expect(row('road')).toBeVisible();
  const { x, y, width, height } = await page.getByRole('application', { name: 'Scene view' }).boundingBox();
  const options = page.getByRole('toolbar', { name: 'Place options' });

  await page.keyboard.press('n');
  await options.getByRole('button', { name: 'Shop' }).click();
  await page.mouse.click(x + width / 2, y + height / 2);
  await options.getByRole('button', { name: 'Home' }).click();
  await options.getByRole('button', { name: 'Medium' }).click();
  await page.mouse.move(x + width * 0.15, y + height * 0.4);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.85, y + height * 0.6, { steps: 4 });
  await page.mouse.up();
  await expect(page.getByRole('region', { name: 'Notices' })).toContainText('citizens moved in');

  await options.getByRole('button', { name: /citizens$/ }).click();
  await type('Time of day', '11');
  await page.getByPlaceholder('Search').fill('Shop 1');
  await row('Shop 1').click();
  await type('Capacity', '1');
  await expectSaved(
    ({ buildings, settings }) => [buildings[0]?.capacity, buildings[1]?.use, settings.city.startHour],
    [1, 'home', 11],
  );

  await page.getByRole('combobox', { name: 'Play speed' }).selectOption('Infinity');
  await editor.menu('Play', 'Play');
  await expect(page.getByLabel('Status bar')).toContainText(/1\d:\d\d/);
  await expect(page.getByRole('group', { name: 'Turned away' })).toContainText(/[1-9]/);
  await expect(page.getByRole('note').filter({ hasText: 'Full' })).toBeAttached();
});

test('Generate Town opens a town', async ({ launch }) => {
  const editor = await launch();
  await editor.menu('File', 'Generate Town…');
  await editor.page.getByRole('spinbutton', { name: 'Citizens' }).fill('300');
  await editor.page.getByRole('button', { name: 'Generate' }).click();
  await expect.poll(editor.title).toContain('Town');
  await editor.menu('Play', 'Tune Town');
  await expect(editor.page.getByRole('textbox', { name: 'Citizens' })).toHaveValue('300');
});
