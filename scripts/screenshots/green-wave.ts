import type { Editor } from '../../tests/e2e/support/editor';

export async function stage(editor: Editor): Promise<void> {
  const { page } = editor;
  await editor.menu('File', 'Open Sample', 'Boulevard');
  const row = (name: string) => page.getByRole('treeitem', { name, exact: true });
  await row('Boulevard 1').click();
  await editor.menu('Play', 'Pick a Corridor');
  await row('Traffic System').click();
  await page.getByRole('button', { name: 'Set Green Wave' }).click();
  await page.getByRole('combobox', { name: 'Play speed' }).selectOption('Infinity');
  await page
    .getByRole('timer', { name: 'Simulated time' })
    .getByText(/^[3-9]:/)
    .waitFor({ timeout: 120_000 });
  await page.getByRole('combobox', { name: 'Play speed' }).selectOption('1');
}
