import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { crossroadsNet } from '../support/sumo-net';
import { addTraffic, errorsOf, expectTitle, expectTraffic, readJson, writeFile, writeScene } from './support/files';
import { expect, test } from './support/test';

test(
  'a map opens as an unsaved scene, with a report and its credit',
  { tag: '@packaged' },
  async ({ launch, folder }) => {
    const editor = await launch({ scene: writeScene(join(folder, 'a.scene.json')) });
    const map = writeFile(join(folder, 'town.net.xml.gz'), gzipSync(crossroadsNet()));
    await editor.answerOpen(map);
    await editor.menu('File', 'Open Scene…');
    await expect(errorsOf(editor)).toContainText('File › Import Map');

    await addTraffic(editor);
    await editor.answerOpen(map);
    await editor.answerMessage('Save');
    await editor.menu('File', 'Import Map…');
    const report = editor.page.getByRole('dialog', { name: 'Map Imported' });
    await expect(report.getByRole('group', { name: 'Roads' })).toContainText('4');
    await report.getByRole('button', { name: 'Done' }).click();
    await expectTitle(editor, 'town*');
    await expect(editor.page.getByLabel('Scene view')).toContainText('OpenStreetMap');
    expect(readJson(join(folder, 'a.scene.json')).settings.trafficScale).toBe(1.05);

    await editor.answerSave(join(folder, 'town'));
    await editor.menu('File', 'Save');
    await expectTitle(editor, 'town');
    expect(readJson(join(folder, 'town.scene.json')).roads).toHaveLength(4);
  },
);

test('a cancelled or failed import leaves the open scene as it was', async ({ launch, folder }) => {
  const editor = await launch({ scene: writeScene(join(folder, 'a.scene.json')) });
  const isImporting = () =>
    editor.app.evaluate(({ app }) => app.getAppMetrics().some(({ name }) => name === 'Greenwave Import'));
  await addTraffic(editor);
  const [start, end] = crossroadsNet().split(/(?=<\/net>)/);
  const filler = Array(450).fill(gzipSync('<a/>'.repeat(250_000)));
  await editor.drop(
    writeFile(join(folder, 'slow.net.xml.gz'), Buffer.concat([gzipSync(start), ...filler, gzipSync(end)])),
  );
  const progress = editor.page.getByRole('dialog', { name: 'Importing Map' });
  await expect(progress).toContainText('Reading');
  expect(await isImporting()).toBe(true);
  await progress.getByRole('button', { name: 'Cancel' }).click();
  await expect(progress).toBeHidden();
  await expect.poll(isImporting).toBe(false);

  await editor.drop(writeFile(join(folder, 'broken.net.xml'), start));
  await expect(errorsOf(editor)).toContainText(/broken\.net\.xml: line \d+/);
  await expectTitle(editor, 'a*');
  await expectTraffic(editor, 105);
});

test('a grid is generated as an unsaved scene', async ({ launch, folder }) => {
  const editor = await launch({ scene: writeScene(join(folder, 'a.scene.json')) });
  await editor.menu('File', 'Generate Grid…');
  await editor.page.getByLabel('Junctions along each side').fill('2');
  await editor.page.keyboard.press('Enter');
  await expectTitle(editor, 'Grid*');
  await editor.answerSave(join(folder, 'grid'));
  await editor.menu('File', 'Save');
  await expectTitle(editor, 'grid');
  expect(readJson(join(folder, 'grid.scene.json')).roads).toHaveLength(12);
});
