import type { Editor } from '../../tests/e2e/support/editor';

/** The queues of the sample's own timing are on the left, and the wave that replaces it on the right. */
export async function stage(editor: Editor): Promise<void> {
  const { page } = editor;
  const row = (name: string) => page.getByRole('treeitem', { name, exact: true });
  const clock = page.getByRole('timer', { name: 'Simulated time' });
  const until = (time: RegExp) => clock.getByText(time).waitFor({ timeout: 120_000 });
  await editor.menu('File', 'Open Sample', 'Boulevard');
  await row('Boulevard 1').click();
  await editor.menu('Play', 'Pick a Corridor');
  await row('Traffic System').click();
  await page.getByRole('button', { name: 'Show more time' }).click();
  await page.getByRole('combobox', { name: 'Play speed' }).selectOption('8');
  await until(/^\s*[1-9]:/);
  await page.getByRole('button', { name: 'Set Green Wave' }).click();
  await until(/^\s*[3-9]:/);
  await page.getByRole('combobox', { name: 'Play speed' }).selectOption('1');
}
