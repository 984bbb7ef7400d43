import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDrawing, SHADER_CUT_SHORT } from './kills/kills';
import type { Editor } from './support/editor';
import { addTraffic, expectTitle, expectTraffic, readJson, trafficSlider, writeScene } from './support/files';
import { expect, test } from './support/test';

/** The traffic scale that each backup holds. */
function backedUp({ userData }: Editor): number[] {
  const folder = join(userData, 'backups');
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name.endsWith('.json'))
    .map((name) => JSON.parse(readJson(join(folder, name)).json).settings.trafficScale);
}

test(
  'work comes back after the editor is killed in the middle of a drag',
  { tag: '@packaged' },
  async ({ launch, folder }) => {
    const scene = writeScene(join(folder, 'a.scene.json'));
    const original = readFileSync(scene, 'utf8');
    const editor = await launch({ scene });
    await expectTitle(editor, 'a');
    const { x, y } = (await trafficSlider(editor).boundingBox())!;
    await trafficSlider(editor).hover();
    await editor.page.mouse.down();
    // The drag never pauses, so a backup that waited for quiet would never be made.
    for (let move = 0; backedUp(editor).length === 0; move++) await editor.page.mouse.move(x + 25 + (move % 20), y);
    await editor.kill();
    const [scale] = backedUp(editor);
    expect(scale).toBeGreaterThan(1);
    expect(readFileSync(scene, 'utf8')).toBe(original);

    // A second crash, before anything is saved, loses nothing either.
    const second = await launch({ userData: editor.userData });
    await expectTitle(second, 'a*');
    await second.kill();

    const third = await launch({ userData: editor.userData, scene });
    await expectTitle(third, 'a*');
    await third.menu('File', 'Save');
    await expectTitle(third, 'a');
    expect(readJson(scene).settings.trafficScale).toBe(scale);
    expect(backedUp(third)).toEqual([]);
  },
);

test("an editor leaves another's backup alone, and offers it once that one has died", async ({ launch, folder }) => {
  const first = await launch({ scene: writeScene(join(folder, 'a.scene.json')) });
  await expectTitle(first, 'a');
  await addTraffic(first);
  await expect.poll(() => backedUp(first)).toEqual([1.05]);

  await first.page.evaluate(() => localStorage.setItem('preference', 'kept'));
  const stored = join(first.userData, 'Local Storage', 'leveldb');
  const logs = () => readdirSync(stored).filter((name) => name.endsWith('.log'));
  await expect.poll(() => logs().some((log) => readFileSync(join(stored, log)).includes('kept'))).toBe(true);

  const second = await launch({ userData: first.userData });
  await expectTitle(second, 'a');
  expect(await second.page.evaluate(() => localStorage.getItem('preference'))).toBe('kept');
  await expectTraffic(second, 100);
  await second.quit();
  expect(backedUp(first)).toEqual([1.05]);

  await first.kill();
  const third = await launch({ userData: first.userData, scene: writeScene(join(folder, 'b.scene.json')) });
  await expectTitle(third, 'b');
  await third.menu('File', 'Recover Unsaved Work');
  await expectTitle(third, 'a*');
  await expectTraffic(third, 105);
});

async function crashPage(editor: Editor) {
  await editor.app.evaluate(async ({ BrowserWindow }) => {
    const [window] = BrowserWindow.getAllWindows();
    process.kill(window.webContents.getOSProcessId(), 'SIGKILL');
    await new Promise((resolve) => window.webContents.once('did-finish-load', resolve));
  });
}

/** Playwright cannot follow a page through a crash, so this reads the status bar through Electron. */
const statusOf = (editor: Editor) =>
  editor.app.evaluate(({ webContents }) =>
    webContents.getAllWebContents()[0].executeJavaScript('document.querySelector(".status-bar")?.innerText'),
  );

test('a crashed page comes back with its work and its simulation', async ({ launch, folder }) => {
  const scene = writeScene(join(folder, 'a.scene.json'));
  const editor = await launch({ scene });
  await expectTitle(editor, 'a');
  await addTraffic(editor);
  await expect.poll(() => backedUp(editor)).toEqual([1.05]);
  await crashPage(editor);
  await expectTitle(editor, 'a*');
  await editor.menu('Play', 'Play');
  await expect.poll(() => statusOf(editor)).toMatch(/[1-9]\d* vehicle/);
  await editor.menu('File', 'Save');
  await expect.poll(() => readJson(scene).settings?.trafficScale).toBe(1.05);
});

test('a page that keeps crashing can start empty, and its work waits', async ({ launch, folder }) => {
  const editor = await launch({ scene: writeScene(join(folder, 'a.scene.json')) });
  await expectTitle(editor, 'a');
  await addTraffic(editor);
  await expect.poll(() => backedUp(editor)).toEqual([1.05]);
  await editor.answerMessage('Start with an Empty Scene');
  for (let crash = 0; crash < 5; crash++) await crashPage(editor);
  await expectTitle(editor, 'Untitled');
  await editor.menu('File', 'Recover Unsaved Work');
  await expectTitle(editor, 'a*');
});

test('a frozen page cannot keep the window open, and its work is kept', async ({ launch, folder }) => {
  const editor = await launch({ scene: writeScene(join(folder, 'a.scene.json')) });
  await expectTitle(editor, 'a');
  await editor.menu('File', 'New Scene');
  await expectTitle(editor, 'Untitled');
  await addTraffic(editor);
  await expect.poll(() => backedUp(editor)).toEqual([1.05]);
  await editor.page.evaluate('void setTimeout(() => { for (;;); })');
  await editor.quit();
  await expectTitle(await launch({ userData: editor.userData }), 'Untitled*');
});

test('when the graphics keep failing, the editor says so and still saves', async ({ launch, folder, display }) => {
  test.skip(!display, 'A real display may have another driver to fall back on');
  const scene = writeScene(join(folder, 'a.scene.json'));
  const editor = await launch({ scene, switches: [] });
  editor.allowFault(SHADER_CUT_SHORT);
  await expectTitle(editor, 'a');
  await addTraffic(editor);
  // At the third death Chromium gives up the driver, and with it the view.
  for (let death = 0; death < 3; death++) {
    await expect.poll(() => isDrawing(editor)).toBe(true);
    const pid = (await editor.pidOf('gpu'))!;
    process.kill(pid, 'SIGKILL');
    await expect.poll(async () => (await editor.pidOf('gpu')) ?? pid).not.toBe(pid);
  }
  await expect(editor.page.getByText('save and start Greenwave again')).toBeVisible();
  await addTraffic(editor);
  await editor.menu('File', 'Save');
  await expect.poll(() => readJson(scene).settings?.trafficScale).toBe(1.1);
});

for (const [fate, signal] of [
  ['dies', 'SIGKILL'],
  ['hangs', 'SIGSTOP'],
] as const) {
  test(
    `traffic runs again after the simulation ${fate}`,
    { tag: signal === 'SIGKILL' ? '@packaged' : [] },
    async ({ launch, folder }) => {
      test.skip(signal === 'SIGSTOP' && process.platform === 'win32', 'Windows has no signal that freezes a process');
      const editor = await launch({ scene: writeScene(join(folder, 'a.scene.json')) });
      const status = editor.page.getByLabel('Status bar');
      await expectTitle(editor, 'a');
      await editor.page.keyboard.press('ControlOrMeta+p');
      await addTraffic(editor);
      await expect(status).toContainText(/[1-9]\d* vehicle/);

      const pid = (await editor.pidOf('simulation'))!;
      process.kill(pid, signal);
      await expect(editor.page.getByText('The simulation was restarted')).toBeVisible();
      await expect(status).toContainText(/[1-9]\d* vehicle/);
      const clock = editor.page.getByRole('timer', { name: 'Simulated time' });
      await expect(clock).not.toHaveText(await clock.innerText());
      expect(() => process.kill(pid, 0)).toThrow();
      await expectTraffic(editor, 105);
      await editor.page.keyboard.press('ControlOrMeta+z');
      await expectTitle(editor, 'a');
    },
  );
}
