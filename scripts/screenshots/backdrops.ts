import { expect } from '@playwright/test';
import type { Editor } from '../../tests/e2e/support/editor';

export async function stage(editor: Editor): Promise<void> {
  const { page } = editor;
  await editor.menu('File', 'Open Sample', 'Downtown');
  await expect.poll(editor.title, { timeout: 30_000 }).toContain('Downtown');
  await page.getByRole('treeitem', { name: 'Town', exact: true }).click();
  await page.getByText('Size', { exact: true }).waitFor();
  await editor.menu('View', 'Height Slice');
  await editor.menu('Edit', 'Deselect All');
}
