import type { Editor } from '../../tests/e2e/support/editor';

export async function stage(editor: Editor): Promise<void> {
  const { page } = editor;
  await editor.menu('File', 'Open Sample', 'Town');
  const search = page.getByRole('searchbox', { name: 'Search the Hierarchy' });
  await search.fill('Mill Street');
  const roads = page.getByRole('treeitem', { name: /^Mill Street/ });
  await roads.first().click();
  await roads.last().click({ modifiers: ['Shift'] });
  await page.getByRole('combobox', { name: 'Parking' }).selectOption('both');
  await editor.menu('Edit', 'New Folder from Selection');
  await page.getByRole('textbox', { name: 'New name' }).fill('Mill Quarter');
  await page.keyboard.press('Enter');
  for (const [key, value] of Object.entries({ district: 'harbour', ambience: 'gulls' })) {
    await page.getByRole('button', { name: 'Add a property' }).click();
    await page.keyboard.type(key);
    await page.keyboard.press('Tab');
    await page.keyboard.type(`${value}\n`);
  }
  await page.getByRole('treeitem', { name: 'Mill Quarter' }).click();
  await page.keyboard.press('ArrowRight');
  await roads.nth(1).dblclick();
  await page.getByRole('treeitem', { name: 'Mill Quarter' }).click();
}
