import { createScene } from '../../app/scene/complete';
import { node } from '../support/random-roads';
import { openPanels } from './support/panels';
import { expect, test } from './support/test';

const streets = createScene({
  nodes: [node('a', 0, 0), node('b', 90, 0), node('c', 0, 50), node('d', 90, 50)],
  roads: [
    { id: 'quay', name: 'Quay', from: 'a', to: 'b' },
    { id: 'wharf', name: 'Wharf', from: 'c', to: 'd' },
  ],
});

test('a folder is made, filled by a drag and hidden, and its roads get properties and parked cars', async ({
  launch,
  folder,
}) => {
  const { page, row, box, type, expectSaved } = await openPanels(launch, folder, streets);
  await row('Quay').click();
  await page.keyboard.press('ControlOrMeta+g');
  await expect(box('New name')).toBeFocused();
  await page.keyboard.type('Docks\n');
  await row('Wharf').dragTo(row('Docks'));
  await expectSaved(({ roads }) => roads.map((road) => road.folder), ['folder-1', 'folder-1']);

  await row('Docks').click();
  await page.keyboard.press('h');
  await expect(row('Wharf')).toHaveAttribute('data-hidden', 'true');
  await page.keyboard.press('h');
  await page.getByRole('button', { name: 'Select Contents' }).click();
  await page.getByRole('combobox', { name: 'Parking' }).selectOption('right');
  await expect(box('Density')).toHaveValue('60');
  await type('Density', '100');
  await expect(page.getByRole('region', { name: 'Parked cars' })).toContainText('24 cars');
  await page.getByRole('button', { name: 'Add a property' }).click();
  await page.keyboard.type('toll');
  await page.keyboard.press('Tab');
  await page.keyboard.type('2.5\n');
  await page.getByRole('combobox', { name: 'Type of toll' }).selectOption('number');
  await expectSaved(
    ({ roads }) => roads.map(({ hidden, parking, properties }) => ({ hidden, parking, properties })),
    Array(2).fill({ parking: { density: 1, side: 'right' }, properties: [{ key: 'toll', value: 2.5 }] }),
  );
});
