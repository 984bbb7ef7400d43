import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseScene } from '../../../app/scene/read';
import { writeScene } from '../../../app/scene/write';
import { forkedScene } from '../../edits/forked-scene';
import { expect } from './test';

/** Opens a scene, and gives the ways to its panels' controls. */
export async function openPanels(launch, folder: string, scene = forkedScene, name = 'panels') {
  const file = join(folder, `${name}.scene.json`);
  writeFileSync(file, writeScene(scene));
  const editor = await launch({ scene: file });
  const { page } = editor;
  await expect.poll(editor.title).toContain(name);
  const box = (label: string) => page.getByRole('textbox', { name: label, exact: true });
  return {
    editor,
    page,
    box,
    row: (label: string) => page.getByRole('treeitem', { name: label, exact: true }),
    undoButton: page.getByRole('toolbar').getByRole('button', { name: /^Undo/ }),
    async type(label: string, text: string) {
      await box(label).click();
      await page.keyboard.type(`${text}\n`);
    },
    async expectSaved(read, expected) {
      await page.keyboard.press('ControlOrMeta+s');
      await expect.poll(() => read(parseScene(readFileSync(file, 'utf8')))).toEqual(expected);
    },
  };
}
