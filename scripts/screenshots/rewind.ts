import type { Editor } from '../../tests/e2e/support/editor';

export async function stage(editor: Editor): Promise<void> {
  const { page } = editor;
  const timeline = page.getByRole('group', { name: 'Timeline' });
  const traffic = page.getByRole('slider', { name: /^Traffic/ });
  await editor.menu('Play', 'Speed 16×');
  await timeline.getByText('2:00').waitFor({ timeout: 120_000 });
  await traffic.press('End');
  const jam = timeline.getByRole('button', { name: /^A jam began/ });
  await jam.waitFor({ timeout: 120_000 });
  await page.waitForTimeout(8000);
  await traffic.press('Home');
  await page.waitForTimeout(8000);
  await jam.click();
}
