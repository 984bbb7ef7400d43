import type { Editor } from '../../tests/e2e/support/editor';

export async function stage(editor: Editor): Promise<void> {
  const { page } = editor;
  await editor.menu('File', 'Open Sample', 'Town');
  await page.getByRole('treeitem', { name: 'Harbour Cross', exact: true }).click();
  await page.getByRole('combobox', { name: 'Play speed' }).selectOption('8');
  const queue = page.getByRole('group', { name: 'Longest queue' });
  await queue.getByText(/([5-9]|\d\d) vehicles/).waitFor({ timeout: 120_000 });
  await editor.menu('Play', 'Pause');
  await queue.getByRole('button', { name: 'Why?' }).click();
}
