import type { Editor } from '../../tests/e2e/support/editor';

export async function stage(editor: Editor): Promise<void> {
  await editor.menu('File', 'Export…');
  await editor.page.getByRole('checkbox', { name: /C# classes/ }).check();
  await editor.page.getByRole('checkbox', { name: /every save/ }).check();
}
