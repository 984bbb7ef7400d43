import type { Editor } from '../../tests/e2e/support/editor';

export async function stage(editor: Editor): Promise<void> {
  const { page } = editor;
  const type = async (name: string, text: string) => {
    await page.getByRole('textbox', { name, exact: true }).fill(text);
    await page.keyboard.press('Enter');
  };
  const pick = (name: string) => page.getByRole('treeitem', { name, exact: true }).click();
  await editor.menu('File', 'Open Sample', 'Crossroads');
  await pick('Eastbound Traffic');
  for (const name of ['Night', 'Rush Hour']) {
    await editor.menu('Create', 'New Variant');
    await page.getByText(/^Variant · /).waitFor();
    await type('Name', name);
    await pick('Traffic System');
    await type('Traffic scale', name === 'Night' ? '30' : '150');
  }
  await pick('Eastbound Traffic');
  await type('Interval Min', '2');
  await type('Interval Max', '4');
  await type('Most alive', '40');
  await page.getByRole('button', { name: /^Variant:/ }).click();
}
