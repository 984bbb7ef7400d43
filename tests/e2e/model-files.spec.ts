import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { urlOfFile } from '../../app/desktop/model-url';
import { withForwardSlashes } from '../../main/models/model-paths';
import type { Editor } from './support/editor';
import { errorsOf, expectTitle, readJson, writeFile, writeModel, writeScene } from './support/files';
import { expect, test } from './support/test';

const fetchFile = (editor: Editor, file: string) =>
  editor.page.evaluate(
    (url) => fetch(url).then(async (response) => ({ status: response.status, text: await response.text() })),
    urlOfFile(withForwardSlashes(file)),
  );

test(
  "a model's path follows the scene through a first save, Save As, undo and export",
  { tag: '@packaged' },
  async ({ launch, folder }) => {
    const name = '建物 #1 100% ❤';
    const model = writeModel(join(folder, 'art', `${name}.gltf`));
    const editor = await launch({ scene: writeScene(join(folder, 'a.scene.json')) });
    await expectTitle(editor, 'a');
    await editor.menu('File', 'New Scene');
    await expectTitle(editor, 'Untitled');
    await editor.drop(model);
    await expect(editor.page.getByRole('treeitem', { name })).toBeVisible();
    await editor.answerOpen(model);
    await editor.menu('Create', 'Add Vehicle Model…');
    await editor.menu('Edit', 'Undo Add Vehicle Model');
    await editor.menu('Edit', 'Redo Add Vehicle Model');

    const modelsIn = (scene: string) => {
      const { backdrops, vehicleTypes } = readJson(scene);
      return [...backdrops, ...vehicleTypes.flatMap(({ model }) => model ?? [])].map(({ file }) => file);
    };
    const first = join(folder, 'first.scene.json');
    await editor.answerSave(first);
    await editor.menu('File', 'Save');
    await expectTitle(editor, 'first');
    expect(modelsIn(first)).toEqual([`art/${name}.gltf`, `art/${name}.gltf`]);

    const second = join(folder, 'levels', 'second.scene.json');
    await editor.answerSave(second);
    await editor.menu('File', 'Save As…');
    await expectTitle(editor, 'second');
    await editor.menu('Edit', 'Undo Add Vehicle Model');
    await expectTitle(editor, 'second*');
    await editor.menu('File', 'Save');
    await expectTitle(editor, 'second');
    expect(modelsIn(second)).toEqual([`../art/${name}.gltf`]);

    await editor.menu('File', 'Open Recent', first);
    await expectTitle(editor, 'first');
    const exported = join(folder, 'game', 'data', 'traffic.json');
    await editor.answerSave(exported);
    await editor.menu('File', 'Export…');
    await editor.page.getByRole('button', { name: 'Export…' }).click();
    await expect.poll(() => existsSync(exported)).toBe(true);
    expect(readFileSync(exported, 'utf8')).toContain(`"../../art/${name}.gltf"`);
    await expect(errorsOf(editor)).toHaveCount(0);
  },
);

test('only the models of the open scene are served, with the files that they name', async ({ launch, folder }) => {
  const level = writeModel(join(folder, 'level.gltf'));
  const vertices = join(folder, 'mesh data', '点.bin');
  const unnamed = writeModel(join(folder, 'other.gltf'));
  const notes = writeFile(join(folder, 'notes.txt'), 'private');
  const backdrops = ['level.gltf', 'gone.glb', 'notes.txt'].map((file) => ({ id: file, file }));
  const scene = writeScene(join(folder, 'a.scene.json'), { backdrops });
  const editor = await launch({ scene });
  editor.allowFault(/status of 40[34]/);
  await expectTitle(editor, 'a');

  for (const file of [level, vertices]) expect(await fetchFile(editor, file)).toMatchObject({ status: 200 });
  for (const file of [unnamed, scene, folder]) expect(await fetchFile(editor, file)).toMatchObject({ status: 403 });
  expect(await fetchFile(editor, notes)).toEqual({ status: 403, text: expect.stringContaining('not a .gltf or .glb') });
  await expect(editor.page.getByText(/gone\.glb: there is no such file/).first()).toBeVisible();

  await editor.menu('File', 'New Scene');
  await expectTitle(editor, 'Untitled');
  for (const file of [level, vertices]) expect(await fetchFile(editor, file)).toMatchObject({ status: 403 });
});

test('a dropped file that is no model is refused with the reason', async ({ launch, folder }) => {
  const editor = await launch({ scene: writeScene(join(folder, 'a.scene.json')) });
  await expectTitle(editor, 'a');
  await editor.drop(writeFile(join(folder, 'broken.glb'), 'not a model'));
  await expect(errorsOf(editor)).toContainText('broken.glb');
  await expectTitle(editor, 'a');
});
