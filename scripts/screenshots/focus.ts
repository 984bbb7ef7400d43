import type { Editor } from '../../tests/e2e/support/editor';

export async function stage(editor: Editor): Promise<void> {
  const { page } = editor;
  await editor.menu('File', 'Open Sample', 'Town');
  await page.waitForTimeout(2000);
  const view = (await page.getByRole('application', { name: 'Scene view' }).boundingBox())!;
  await page.mouse.move(view.x + view.width * 0.45, view.y + view.height * 0.5);
  await page.keyboard.press('y');
  await page.mouse.click(view.x + view.width * 0.45, view.y + view.height * 0.5);
  await page.getByRole('combobox', { name: 'Ambient kept' }).selectOption({ label: 'Round the player' });
  await page.getByRole('textbox', { name: 'Ambient radius' }).click();
  await page.keyboard.type('160\n');
}
