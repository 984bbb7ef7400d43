import type { Editor } from '../../tests/e2e/support/editor';

export async function stage(editor: Editor): Promise<void> {
  await editor.menu('File', 'Open Sample', 'Town');
  await editor.page.getByRole('treeitem', { name: 'Harbour Cross', exact: true }).dblclick();
}
