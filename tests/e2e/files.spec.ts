import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { addTraffic, errorsOf, expectTitle, expectTraffic, readJson, writeFile, writeScene } from './support/files';
import { expect, test } from './support/test';

test(
  'the first launch plays a sample, and the next reopens what was saved',
  { tag: '@packaged' },
  async ({ launch, folder }) => {
    const editor = await launch();
    await expectTitle(editor, 'Downtown');
    await expect(editor.page.getByLabel('Status bar')).toContainText(/[1-9]\d* vehicles/);
    await addTraffic(editor);
    await expectTitle(editor, 'Downtown*');
    await editor.answerSave(join(folder, 'my town'));
    await editor.page.keyboard.press('ControlOrMeta+s');
    await expectTitle(editor, 'my town');

    const saved = readJson(join(folder, 'my town.scene.json'));
    expect(saved.settings.trafficScale).toBe(1.05);
    // Nothing in it may point into the editor's installation.
    expect(readdirSync(folder).sort()).toEqual(
      [...saved.backdrops.map(({ file }) => file), 'my town.scene.json'].sort(),
    );

    const bounds = { x: 30, y: 40, width: 1100, height: 700 };
    await editor.app.evaluate(
      ({ BrowserWindow }, bounds) => BrowserWindow.getAllWindows()[0].setBounds(bounds),
      bounds,
    );
    await editor.quit();
    const next = await launch({ userData: editor.userData });
    await expectTitle(next, 'my town');
    await expectTraffic(next, 105);
    const { width } = await next.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBounds());
    expect(width).toBeCloseTo(bounds.width, -1);
  },
);

test('the title marks changes, through undo, redo and save', async ({ launch, folder }) => {
  const editor = await launch({ scene: writeScene(join(folder, 'a.scene.json')) });
  await expectTitle(editor, 'a');
  await addTraffic(editor);
  await expectTitle(editor, 'a*');
  await editor.menu('Edit', 'Undo Scale Traffic');
  await expectTitle(editor, 'a');
  await editor.page.keyboard.press('ControlOrMeta+y');
  await expectTitle(editor, 'a*');
  await editor.menu('File', 'Save');
  await expectTitle(editor, 'a');
  await editor.page.keyboard.press('ControlOrMeta+z');
  await expectTitle(editor, 'a*');
});

test('editing changes the menu in place, as a replaced one is never freed', async ({ launch, folder }) => {
  const editor = await launch({ scene: writeScene(join(folder, 'a.scene.json')) });
  await expectTitle(editor, 'a');
  await addTraffic(editor);
  await editor.menu('Edit', 'Undo Scale Traffic');
  const first = await editor.app.evaluateHandle(({ Menu }) => Menu.getApplicationMenu());
  await editor.menu('Edit', 'Redo Scale Traffic');
  await editor.menu('Edit', 'Undo Scale Traffic');
  expect(await editor.app.evaluate(({ Menu }, first) => Menu.getApplicationMenu() === first, first)).toBe(true);
});

test('saving takes in a name that is still being typed', async ({ launch, folder }) => {
  const scene = writeScene(join(folder, 'a.scene.json'));
  const editor = await launch({ scene });
  await editor.page.getByRole('treeitem', { name: 'High Street', exact: true }).click();
  await editor.page.keyboard.press('F2');
  await editor.page.getByLabel('New name').fill('Низкая улица');
  await editor.menu('File', 'Save');
  await expect.poll(() => readJson(scene).paths[0].name).toBe('Низкая улица');
});

test('new, open, close and quit ask about unsaved changes', async ({ launch, folder }) => {
  const [a, b] = ['a', 'b'].map((name) => writeScene(join(folder, `${name}.scene.json`)));
  const editor = await launch({ scene: a });
  await expectTitle(editor, 'a');
  await addTraffic(editor);

  const leavings = [
    () => editor.page.keyboard.press('ControlOrMeta+n'),
    () => editor.menu('File', 'Open Scene…'),
    () => editor.requestClose(),
    () => editor.app.evaluate(({ app }) => app.quit()),
  ];
  for (const [index, leave] of leavings.entries()) {
    await editor.answerMessage('Cancel');
    await leave();
    await expect.poll(editor.dialogs).toHaveLength(index + 1);
    await expectTitle(editor, 'a*');
  }

  await editor.answerMessage('Save');
  await editor.answerOpen(b);
  await editor.page.keyboard.press('ControlOrMeta+o');
  await expectTitle(editor, 'b');
  expect(readJson(a).settings.trafficScale).toBe(1.05);

  await addTraffic(editor);
  await expect.poll(() => existsSync(join(editor.userData, 'backups'))).toBe(true);
  await editor.answerMessage("Don't Save");
  await editor.quit();
  const next = await launch({ userData: editor.userData });
  await expectTitle(next, 'b');
  await expectTraffic(next, 100);
});

test('a save that is cancelled or fails keeps the editor open', async ({ launch, folder }) => {
  const editor = await launch({ scene: writeScene(join(folder, 'a.scene.json')) });
  await expectTitle(editor, 'a');
  await editor.menu('File', 'New Scene');
  await expectTitle(editor, 'Untitled');
  await addTraffic(editor);
  await editor.answerMessage('Save');
  await editor.answerSave(null);
  await editor.requestClose();
  await expect.poll(editor.dialogs).toHaveLength(2);

  await editor.answerMessage('Save');
  await editor.answerSave(join(folder, 'a.scene.json', 'inside a file.scene.json'));
  await editor.requestClose();
  await expect(errorsOf(editor).filter({ hasText: 'not saved' })).toContainText('no such folder');
  await expectTitle(editor, 'Untitled*');
});

test('a bad file gives the place and the cause, and leaves the scene alone', async ({ launch, folder }) => {
  const scene = writeScene(join(folder, 'a.scene.json'));
  const bad = writeScene(join(folder, 'bad.scene.json'), {
    spawners: [{ id: 'lost', on: 'nowhere', interval: { min: 1, max: 2 } }],
  });
  const editor = await launch({ scene });
  await expectTitle(editor, 'a');
  await addTraffic(editor);
  await editor.answerMessage("Don't Save");
  await editor.drop(bad);
  await expect(errorsOf(editor)).toContainText(/bad\.scene\.json: line \d+, spawners\[0\]\.on: .*nowhere/);
  await expectTitle(editor, 'a*');
  await editor.menu('File', 'Save');
  await expect.poll(() => readJson(scene).settings?.trafficScale).toBe(1.05);

  await editor.drop(writeFile(join(folder, 'notes.txt'), 'hello'));
  await expect(errorsOf(editor).filter({ hasText: 'notes.txt' })).toContainText('.scene.json');

  const other = await launch({ scene: writeFile(join(folder, 'cut.scene.json'), '{\n  "format": ') });
  await expect(errorsOf(other)).toContainText(/cut\.scene\.json: line 2/);
  await expectTitle(other, 'Untitled');
});

test('scenes open from a drop, the desktop and the recent list', async ({ launch, folder }) => {
  const [a, b, c] = ['a', 'Straße 街', 'c'].map((name) => writeScene(join(folder, `${name}.scene.json`)));
  const editor = await launch({ scene: a });
  await expectTitle(editor, 'a');
  await editor.drop(b);
  await expectTitle(editor, 'Straße 街');
  await editor.app.evaluate(({ app }, path) => app.emit('open-file', { preventDefault: Boolean }, path), c);
  await expectTitle(editor, 'c');
  await editor.menu('File', 'Open Recent', a);
  await expectTitle(editor, 'a');

  rmSync(b);
  await editor.menu('File', 'Open Recent', b);
  await expect(errorsOf(editor)).toContainText('no such file');
  expect(readJson(join(editor.userData, 'settings.json')).recent).toEqual([a, c]);
});

test("another program's change is not overwritten without asking", async ({ launch, folder }) => {
  const scene = writeScene(join(folder, 'a.scene.json'));
  const editor = await launch({ scene });
  await expectTitle(editor, 'a');
  await addTraffic(editor);
  const theirs = readFileSync(writeScene(scene, { settings: { seed: 99 } }), 'utf8');

  await editor.answerMessage('Cancel');
  await editor.menu('File', 'Save');
  await expect.poll(editor.dialogs).toMatchObject([{ message: expect.stringContaining('another program') }]);
  await expectTitle(editor, 'a*');
  expect(readFileSync(scene, 'utf8')).toBe(theirs);

  await editor.answerMessage('Overwrite');
  await editor.menu('File', 'Save');
  await expectTitle(editor, 'a');
  expect(readJson(scene).settings).toMatchObject({ seed: 1, trafficScale: 1.05 });

  // The editor's own save is no conflict.
  await addTraffic(editor);
  await editor.menu('File', 'Save');
  await expect.poll(() => readJson(scene).settings.trafficScale).toBe(1.1);

  // With no unsaved edits it follows the file, and holds on to a scene whose file has gone.
  await expectTitle(editor, 'a');
  writeScene(scene, { settings: { trafficScale: 2 } });
  await expectTraffic(editor, 200);
  await expectTitle(editor, 'a');
  rmSync(scene);
  await expect(errorsOf(editor)).toContainText('deleted or moved');
  await expectTitle(editor, 'a*');
  await editor.menu('File', 'Save');
  await expectTitle(editor, 'a');
  expect(readJson(scene).settings.trafficScale).toBe(2);
  await expect(errorsOf(editor)).toHaveCount(0);
});

test('the export dialog writes for the chosen engine, and never over a scene', async ({ launch, folder }) => {
  const scene = writeScene(join(folder, 'a.scene.json'));
  const editor = await launch({ scene });
  await expectTitle(editor, 'a');
  async function exportTo(path: string) {
    await editor.answerSave(path);
    await editor.menu('File', 'Export…');
    await editor.page.getByRole('radio', { name: /Unreal/ }).check();
    await editor.page.keyboard.press('Enter');
  }
  await exportTo(scene);
  await expect(errorsOf(editor)).toContainText('Choose another name');
  expect(readJson(scene).format).toBe('greenwave-scene');

  const plainlyNamed = writeScene(join(folder, 'town.json'));
  await exportTo(plainlyNamed);
  await expect(errorsOf(editor).filter({ hasText: 'town.json' })).toContainText('Choose another name');
  expect(readJson(plainlyNamed).format).toBe('greenwave-scene');

  await exportTo(join(folder, 'level'));
  await expect.poll(() => existsSync(join(folder, 'level.unreal.json'))).toBe(true);
  expect(readJson(join(folder, 'level.unreal.json'))).toMatchObject({ format: 'greenwave-export', target: 'unreal' });
});

test('Save does not wait for an export', async ({ launch, folder }) => {
  const editor = await launch({ scene: writeScene(join(folder, 'a.scene.json')) });
  await expectTitle(editor, 'a');
  await addTraffic(editor);
  await expectTitle(editor, 'a*');
  // An export that never ends.
  await editor.app.evaluate(({ dialog }) => void (dialog.showSaveDialog = () => new Promise(() => {})));
  await editor.menu('File', 'Export…');
  await editor.page.getByRole('radio', { name: /Unreal/ }).press('Enter');
  await expect(editor.page.getByRole('dialog')).toBeHidden();
  await editor.menu('File', 'Save');
  await expectTitle(editor, 'a');
});
