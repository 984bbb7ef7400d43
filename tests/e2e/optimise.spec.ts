import { briefRush } from '../support/corridor';
import { openPanels } from './support/panels';
import { expect, test } from './support/test';

test('a signal is optimised, previewed, applied and undone', async ({ launch, folder }) => {
  const { editor, page, row } = await openPanels(launch, folder, briefRush());
  const card = page.getByRole('region', { name: 'Optimise signals' });
  const button = (name) => card.getByRole('button', { name, exact: true });
  await editor.menu('Play', 'Optimise All Signals');
  await button('Cancel').click();
  await expect(card).toBeHidden();

  await row('Junction 1').click();
  const cycle = page.locator('.inspector-section[aria-label=Signal] > header');
  await expect(cycle).toContainText('61 s cycle');
  await page.getByRole('button', { name: 'Optimise', exact: true }).click();
  await expect(card.getByRole('progressbar')).toBeVisible();
  await expect(card.getByRole('status')).toContainText('Mean delay falls by', { timeout: 60_000 });
  const [now, proposed] = await card.getByRole('listitem').allInnerTexts();
  expect(now).toContain('61 s');
  const { y, height } = await card.boundingBox();
  const view = await page.getByRole('application', { name: 'Scene view' }).boundingBox();
  expect(y + height).toBeLessThan(view.y + view.height);
  await expect(cycle).toContainText('61 s cycle');

  await page.getByRole('button', { name: 'Append a phase' }).click();
  await expect(card).toContainText('1 signal that you changed will stay');
  await expect(button('Apply')).toBeHidden();
  await page.keyboard.press('ControlOrMeta+z');

  await button('Apply').click();
  await expect(card).toBeHidden();
  await expect(cycle).toContainText(`${/(\d+) s/.exec(proposed)![1]} s cycle`);
  await expect(cycle).not.toContainText('61 s cycle');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(cycle).toContainText('61 s cycle');
});
