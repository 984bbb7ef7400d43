// Takes the pictures in docs/images from the real window. Run with `npm run screenshots`.
import { fileURLToPath } from 'node:url';
import { Editor } from '../tests/e2e/support/editor';

const editor = await Editor.launch();
const { page } = editor;

async function shoot(name: string): Promise<void> {
  // Long enough for the camera to arrive and for notices to go.
  await page.waitForTimeout(7000);
  await page.screenshot({ path: fileURLToPath(new URL(`../docs/images/${name}.jpg`, import.meta.url)), quality: 88 });
}

try {
  await page.getByRole('treeitem', { name: 'Market Cross', exact: true }).click();
  await shoot('editor');
  await editor.menu('File', 'Open Sample', 'Town');
  await page.getByRole('treeitem', { name: 'Harbour Cross', exact: true }).dblclick();
  await shoot('junction');
  await editor.menu('File', 'Open Sample', 'Living Town');
  await editor.menu('Play', 'Tune Town');
  await page.getByRole('tab', { name: 'Charts' }).click();
  // Soon after, two trains meet at the station.
  await page
    .getByRole('timer', { name: 'Simulated time' })
    .getByText(/0:3[6-9]/)
    .waitFor({ timeout: 120_000 });
  await shoot('living-town');
} finally {
  await editor.close();
}
