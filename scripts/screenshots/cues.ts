import type { Editor } from '../../tests/e2e/support/editor';

export async function stage(editor: Editor): Promise<void> {
  const { page } = editor;
  await editor.menu('File', 'Open Sample', 'Bridge Jam');
  await page.getByRole('treeitem', { name: 'Jam the Bridge', exact: true }).click();
  await page.getByRole('button', { name: 'Fire', exact: true }).click();
  await editor.menu('Play', 'Speed 16×');
  await page.getByRole('group', { name: 'Timeline' }).getByText('2:00').waitFor({ timeout: 120_000 });
  await editor.menu('Play', 'Pause');
  await page.mouse.move(0, 0);
}
