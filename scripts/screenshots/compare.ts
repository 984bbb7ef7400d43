import type { Editor } from '../../tests/e2e/support/editor';

export async function stage(editor: Editor): Promise<void> {
  const { page } = editor;
  await editor.menu('File', 'Open Sample', 'Town');
  const junction = page.getByRole('treeitem', { name: 'Harbour Cross', exact: true });
  await junction.click();
  await editor.menu('Play', 'Pin Baseline');
  await page.getByRole('combobox', { name: 'Control' }).selectOption('priority');
  await page.getByRole('treeitem', { name: 'Traffic System', exact: true }).click();
  await page.getByRole('list', { name: 'Changed places' }).waitFor({ timeout: 180_000 });
}
