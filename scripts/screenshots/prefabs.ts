import { expect } from '@playwright/test';
import type { Editor } from '../../tests/e2e/support/editor';

export async function stage(editor: Editor): Promise<void> {
  const { page } = editor;
  async function saveAs(name: string): Promise<void> {
    await editor.menu('Create', 'Save as Prefab');
    await page.getByRole('textbox', { name: 'Prefab name' }).fill(name);
    await page.keyboard.press('Enter');
    await page.getByRole('button', { name, exact: true }).waitFor();
    await page.getByRole('tab', { name: 'Hierarchy' }).click();
  }
  await editor.menu('File', 'Open Sample', 'Interchange');
  await expect.poll(editor.title, { timeout: 30_000 }).toContain('Interchange');
  await editor.menu('Edit', 'Select All');
  await saveAs('Interchange');
  await editor.menu('File', 'Open Sample', 'Town');
  await page.getByRole('treeitem', { name: 'Harbour Cross', exact: true }).click();
  await saveAs('Signalled crossroads');

  await editor.menu('File', 'New Scene');
  await page.getByRole('tab', { name: 'Prefabs' }).click();
  const prefab = page.getByRole('button', { name: 'Signalled crossroads', exact: true });
  const view = (await page.getByRole('application', { name: 'Scene view' }).boundingBox())!;
  await prefab.click();
  await page.mouse.click(view.x + view.width * 0.36, view.y + view.height / 2);
  await editor.menu('Edit', 'Deselect All');
  await page.mouse.wheel(0, 500);
  await page.waitForTimeout(2000);
  await prefab.click();
  // Out from the first, until two ends meet.
  const joins = page.getByText('and join 1 road end');
  for (let step = 0; step < 150 && !(await joins.isVisible()); step++) {
    const [across, down] = [0.9 - (step % 30) * 0.015, 0.5 + Math.floor(step / 30) * 0.02];
    await page.mouse.move(view.x + view.width * across, view.y + view.height * down);
  }
}
