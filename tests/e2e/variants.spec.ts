import { join } from 'node:path';
import { createScene } from '../../app/scene/complete';
import { readJson } from './support/files';
import { openPanels } from './support/panels';
import { expect, test } from './support/test';

const street = createScene({
  paths: [{ id: 'street', name: 'High Street', waypoints: [-100, 100].map((x) => ({ x, y: 0, z: 0 })) }],
  spawners: [{ id: 'cars', name: 'Cars', on: 'street', interval: { min: 2, max: 3 } }],
});

test('a variant is made, tuned, switched, saved and exported, and the base stays', async ({ launch, folder }) => {
  const { editor, page, box, row, type, expectSaved } = await openPanels(launch, folder, street);
  const switcher = page.getByRole('toolbar').getByRole('button', { name: /^Variant:/ });
  const mark = (label: string) => page.getByRole('button', { name: `Override of ${label}` });
  const switchTo = async (name: string) => {
    await switcher.click();
    await page.getByRole('menuitem', { name, exact: true }).click();
  };

  await expect(switcher).toHaveCount(0);
  await editor.menu('Create', 'New Variant');
  await box('Name').fill('Night');
  await page.keyboard.press('Enter');
  await row('Cars').click();
  await type('Interval Max', '9');
  await type('Count', '4');
  await expect(page.getByRole('status', { name: 'Variant' })).toContainText('kept as an override');
  await expect(row('Cars').getByRole('img', { name: 'Overridden in Night' })).toBeVisible();
  await expect(mark('Interval')).toBeVisible();
  await expect(mark('Speed')).toHaveCount(0);

  await mark('Count').click();
  await page.getByRole('menuitem', { name: 'Apply Count to Base' }).click();
  await expect(mark('Count')).toHaveCount(0);
  await expectSaved(
    ({ spawners: [{ interval, count }], variants }) => [interval.max, count, variants[0]?.overrides],
    [3, 4, [{ kind: 'spawners', id: 'cars', key: 'interval', value: { min: 2, max: 9 } }]],
  );

  await switchTo('Base');
  await expect(box('Interval Max')).toHaveValue('3');
  expect(await editor.title()).toBe('panels — Greenwave');

  const output = join(folder, 'night.json');
  await editor.answerSave(output);
  await editor.menu('File', 'Export…');
  await page.getByRole('combobox', { name: 'Variant' }).selectOption('Night');
  await page.getByRole('button', { name: 'Export…' }).click();
  await expect(page.getByRole('region', { name: 'Notices' })).toContainText('Exported');
  expect(readJson(output)).toMatchObject({ variantName: 'Night', spawners: [{ intervalMax: 9 }] });

  await switchTo('Night');
  await editor.menu('Edit', 'Duplicate');
  await expect(row('Cars 2').getByRole('img', { name: 'Overridden in Night' })).toBeVisible();
  await expect(box('Interval Max')).toHaveValue('9');
  await editor.menu('Edit', 'Delete');
  for (const width of [980, 1146, 1280]) {
    await editor.app.evaluate(
      ({ BrowserWindow }, to) => BrowserWindow.getAllWindows()[0].setContentSize(to, 720),
      width,
    );
    await page.waitForFunction((to) => innerWidth === to, width);
    await expect(page.locator('.toolbar-end')).toBeInViewport({ ratio: 1 });
  }
  await row('Night').click();
  await page.getByRole('button', { name: 'Revert Interval' }).click();
  await row('Cars').click();
  await expect(box('Interval Max')).toHaveValue('3');
});
