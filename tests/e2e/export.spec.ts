import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { addTraffic, errorsOf, expectTitle, readJson, writeScene } from './support/files';
import { expect, test } from './support/test';

test('an export is remembered for its scene, and repeats on every save', async ({ launch, folder }) => {
  const scene = writeScene(join(folder, 'a.scene.json'));
  const output = join(folder, 'game', 'traffic.json');
  mkdirSync(join(folder, 'game'));
  const editor = await launch({ scene });
  const { page } = editor;
  await expectTitle(editor, 'a');
  const onSave = page.getByRole('checkbox', { name: 'Export again on every save' });
  async function changeAndSave() {
    await addTraffic(editor);
    await expectTitle(editor, 'a*');
    await editor.menu('File', 'Save');
    await expectTitle(editor, 'a');
  }

  await editor.answerSave(output);
  await editor.menu('File', 'Export…');
  await page.getByRole('spinbutton', { name: /Lanes to within/ }).fill('20');
  await page.getByRole('checkbox', { name: /C# classes/ }).check();
  await onSave.check();
  await page.getByRole('button', { name: 'Export…' }).click();
  await expect(page.getByRole('region', { name: 'Notices' })).toContainText(
    `C# is in ${join(folder, 'game/Greenwave')}`,
  );
  expect(existsSync(join(folder, 'game/Greenwave/Editor/TrafficImporter.cs'))).toBe(true);

  await changeAndSave();
  await expect.poll(() => readJson(output)).toMatchObject({ tolerance: 0.2, settings: { trafficScale: 1.05 } });
  expect(readFileSync(scene, 'utf8')).not.toContain('traffic.json');

  writeFileSync(output, 'my notes');
  await changeAndSave();
  await expect(errorsOf(editor)).toContainText('The scene was saved, but not exported');
  expect([readJson(scene).settings.trafficScale, readFileSync(output, 'utf8')]).toEqual([1.1, 'my notes']);

  await editor.menu('File', 'Export…');
  await expect(page.getByRole('dialog')).toContainText(`Every save exports to ${output}`);
  await page.getByRole('button', { name: 'Stop', exact: true }).click();
  await expect(page.getByRole('dialog')).toContainText(`Last exported to ${output}`);
  await page.getByRole('button', { name: 'Cancel' }).click();
  expect(readJson(join(editor.userData, 'settings.json')).exports).toMatchObject([{ scene, last: { onSave: false } }]);

  writeFileSync(output, '');
  await editor.menu('File', 'Export Again');
  await expect.poll(() => readFileSync(output, 'utf8')).toContain('"trafficScale":1.1');

  await editor.answerSave(join(folder, 'copy'));
  await editor.menu('File', 'Save As…');
  await expectTitle(editor, 'copy');
  await editor.menu('File', 'Export Again');
  await expect(onSave).not.toBeChecked();
  await expect(page.getByRole('dialog')).not.toContainText(output);
});

test("an untitled scene's export outlives its first save, and closing waits for it", async ({ launch, folder }) => {
  const [scene, output] = [join(folder, 'b.scene.json'), join(folder, 'traffic.json')];
  const editor = await launch({ scene: writeScene(join(folder, 'a.scene.json')) });
  const { page } = editor;
  await expectTitle(editor, 'a');
  await editor.menu('File', 'New Scene');
  await expectTitle(editor, 'Untitled');
  await editor.answerSave(output);
  await editor.menu('File', 'Export…');
  await page.getByRole('checkbox', { name: 'Export again on every save' }).check();
  await page.getByRole('button', { name: 'Export…' }).click();
  await expect(page.getByRole('region', { name: 'Notices' })).toContainText('Exported');

  writeFileSync(output, 'my notes');
  await addTraffic(editor);
  await expectTitle(editor, 'Untitled*');
  await editor.answerMessage('Save');
  await editor.answerSave(scene);
  await editor.requestClose();
  await expect(errorsOf(editor)).toContainText('The scene was saved, but not exported');

  writeFileSync(output, '');
  await addTraffic(editor);
  await expectTitle(editor, 'b*');
  await editor.answerMessage('Save');
  // The simulation dies with the export in hand. Windows has no signal that freezes a process.
  const frozen = process.platform === 'win32' ? undefined : await editor.pidOf('simulation');
  if (frozen) process.kill(frozen, 'SIGSTOP');
  const quitting = editor.quit();
  if (frozen) {
    await expect(page.getByText('will close when the export is done')).toBeVisible();
    process.kill(frozen, 'SIGKILL');
  }
  await quitting;
  expect([scene, output].map((file) => readJson(file).settings.trafficScale)).toEqual([1.1, 1.1]);
  expect(readJson(join(editor.userData, 'settings.json')).exports).toMatchObject([{ scene, last: { path: output } }]);
});
