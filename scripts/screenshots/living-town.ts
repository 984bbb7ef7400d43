import type { Editor } from '../../tests/e2e/support/editor';

export async function stage(editor: Editor): Promise<void> {
  const { page } = editor;
  await editor.menu('File', 'Open Sample', 'Living Town');
  await editor.menu('Play', 'Tune Town');
  await page.getByRole('tab', { name: 'Charts' }).click();
  // Soon after, two trains meet at the station.
  await page
    .getByRole('timer', { name: 'Simulated time' })
    .getByText(/0:3[6-9]/)
    .waitFor({ timeout: 120_000 });
}
