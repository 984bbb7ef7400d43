import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeScene } from '../../app/scene/write';
import { temporaryFolder, type Editor } from '../../tests/e2e/support/editor';
import { unevenCorridor } from '../../tests/support/corridor';

const scene = join(temporaryFolder(), 'High Street.scene.json');
writeFileSync(scene, writeScene(unevenCorridor()));

export const launch = { scene };

export async function stage(editor: Editor): Promise<void> {
  const { page } = editor;
  await page.getByRole('treeitem', { name: 'Junction 2', exact: true }).dblclick();
  await page.getByRole('tab', { name: 'Traffic' }).click();
  await page.getByRole('button', { name: 'Optimise All' }).click();
  await page.getByRole('button', { name: 'Apply' }).waitFor({ timeout: 300_000 });
  await editor.menu('Play', 'Speed 4×');
  await page.getByRole('button', { name: 'Play', exact: true }).click();
}
