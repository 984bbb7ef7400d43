import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { produce } from 'immer';
import { parseScene } from '../../app/scene/read';
import { writeScene } from '../../app/scene/write';
import { PROJECT, temporaryFolder, type Editor } from '../../tests/e2e/support/editor';

/** The Crossroads sample, with some slips made in it. */
export async function stage(editor: Editor): Promise<void> {
  const sample = parseScene(readFileSync(join(PROJECT, 'assets/samples/crossroads.scene.json'), 'utf8'));
  const scene = produce(sample, ({ crossings: [{ signal }], spawners, paths }) => {
    signal.phases[0].yellow = 1.5;
    signal.phases[1].go.push('east');
    spawners[0].interval = { min: 2, max: 3 };
    const waypoints = [-70, -20].map((x) => ({ id: `slip${x}`, x, y: 0, z: -22 }));
    paths.push({ id: 'service', name: 'Service Lane', closed: false, cornerRadius: 8, street: true, waypoints });
  });
  const file = join(temporaryFolder(), 'Crossroads.scene.json');
  writeFileSync(file, writeScene(scene));
  await editor.drop(file);
  const { page } = editor;
  await page.getByRole('button', { name: /^\d+ problems$/ }).click();
  await page
    .getByRole('list', { name: 'Problems' })
    .getByRole('button', { name: /no right of way/ })
    .click();
  await page.getByRole('application', { name: 'Scene view' }).hover({ position: { x: 480, y: 380 } });
  await page.waitForTimeout(1500);
  await page.mouse.wheel(0, 300);
}
