import type { Editor } from '../../tests/e2e/support/editor';

export async function stage(editor: Editor): Promise<void> {
  const { page } = editor;
  await editor.menu('File', 'Open Sample', 'Town');
  await page.getByRole('treeitem', { name: 'South Gate', exact: true }).dblclick();
  await page.waitForTimeout(2000);
  const view = (await page.getByRole('application', { name: 'Scene view' }).boundingBox())!;
  const at = (across: number, down: number) => [view.x + view.width * across, view.y + view.height * down] as const;
  await page.mouse.move(...at(0.6, 0.3));
  await page.mouse.wheel(0, -300);
  await page.waitForTimeout(1000);
  await page.keyboard.press('Shift+B');
  await page.mouse.move(...at(0.2, 0.95));
  await page.mouse.wheel(0, 550);
  await page.waitForTimeout(1000);
  await page.keyboard.press('y');
  await page.mouse.click(...at(0.62, 0.4));
  await page.getByRole('tab', { name: /^Problems/ }).click();
}
