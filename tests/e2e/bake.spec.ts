import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { NodeIO } from '@gltf-transform/core';
import { generateGrid } from '../../app/generate/grid';
import { writeStreetWithModel } from '../bake/street-with-model';
import { expectTitle } from './support/files';
import { openPanels } from './support/panels';
import { expect, test } from './support/test';

test('a bake runs in the background, can be cancelled, and writes what was asked for', async ({ launch, folder }) => {
  const { editor, page } = await openPanels(launch, folder, generateGrid(2));
  async function bake(name: string, seconds: string) {
    await editor.answerSave(join(folder, name));
    await page.getByRole('spinbutton', { name: 'Length' }).fill(seconds);
    await page.getByRole('button', { name: 'Bake…' }).click();
  }

  await editor.menu('File', 'Export…');
  await page.getByRole('button', { name: 'Baked animation' }).click();
  await page.getByRole('checkbox', { name: 'Terrain' }).uncheck();
  await bake('long.glb', '3600');
  await page.getByRole('progressbar', { name: 'Bake' }).waitFor();
  await editor.answerMessage('Keep Baking');
  await editor.requestClose();
  await expect.poll(async () => (await editor.dialogs()).at(-1)?.message).toBe('A bake is still running.');
  await page.getByRole('button', { name: 'Cancel Bake' }).click();
  await expect(page.getByRole('progressbar', { name: 'Bake' })).toHaveCount(0);

  await editor.menu('File', 'Export…');
  await bake('short', '5');
  await expect(page.getByRole('region', { name: 'Notices' })).toContainText('short.glb: 5 s', { timeout: 30_000 });
  const root = (await new NodeIO().readBinary(readFileSync(join(folder, 'short.glb')))).getRoot();
  expect(
    root
      .getDefaultScene()
      .listChildren()
      .map((group) => group.getName()),
  ).toEqual(['Vehicles', 'Roads', 'Signals']);
  expect(existsSync(join(folder, 'long.glb'))).toBe(false);
});

test("a model from outside the scene's folder is baked only if the designer agrees", async ({ launch, folder }) => {
  const [scene, model, output] = ['level/a.scene.json', 'private/car.glb', 'a.glb'].map((file) => join(folder, file));
  await writeStreetWithModel(scene, model);
  const editor = await launch({ scene });
  const { page } = editor;
  await expectTitle(editor, 'a');
  async function bake(answer: string) {
    await editor.menu('File', 'Export…');
    await page.getByRole('button', { name: 'Baked animation' }).click();
    await page.getByRole('button', { name: 'Bake…' }).waitFor();
    expect(existsSync(output)).toBe(false);
    await editor.answerSave(output);
    await editor.answerMessage(answer);
    await page.getByRole('button', { name: 'Bake…' }).click();
  }

  await bake('Cancel');
  await expect.poll(async () => (await editor.dialogs()).at(-1)?.detail).toContain(model);
  await bake('Copy Them');
  await expect(page.getByRole('region', { name: 'Notices' })).toContainText(model, { timeout: 30_000 });
});
