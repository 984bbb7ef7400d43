import type { Editor } from '../../tests/e2e/support/editor';

export async function stage({ page }: Editor): Promise<void> {
  await page.getByRole('treeitem', { name: 'Market Cross', exact: true }).click();
}
