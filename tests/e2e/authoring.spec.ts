// A designer's first hour, by mouse and keyboard alone, judged only by what the window shows and the files it writes.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { glbOfBoxes } from '../support/levels';
import { readJson, writeFile, writeScene } from './support/files';
import { expect, test } from './support/test';

/** Signals repeat, so a state that a slow machine misses comes round again. */
const CYCLES = { timeout: 120_000, intervals: [100] };

async function emptyScene(launch, folder) {
  const editor = await launch({ scene: writeScene(join(folder, 'earlier.scene.json')) });
  const { page } = editor;
  const view = page.getByRole('application', { name: 'Scene view' });
  const inspector = page.getByRole('region', { name: 'Signal', exact: true });
  const field = (name) => page.getByRole('textbox', { name, exact: true });
  const row = (name) => page.getByRole('treeitem', { name, exact: true });
  await expect(row('High Street')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+n');
  await expect(page.getByRole('region', { name: 'First step' })).toBeVisible();
  return {
    editor,
    field,
    row,
    button: (name) => page.getByRole('button', { name, exact: true }),
    /** Clicks at shares of the viewport's width and height, once the status bar promises the right thing. */
    async clickView(across, down, promise) {
      const { x, y, width, height } = await view.boundingBox();
      await page.mouse.move(x + across * width, y + down * height);
      await expect(page.getByLabel('Status bar')).toContainText(promise);
      await page.mouse.down();
      await page.mouse.up();
    },
    async type(name, text) {
      await field(name).click();
      await page.keyboard.press('ControlOrMeta+a');
      await page.keyboard.type(text);
      await page.keyboard.press('Enter');
    },
    /** The selected crossing's readout, all from one moment. */
    async signal() {
      const text = (await inspector.getByRole('timer', { name: 'Signal state' }).innerText()).replace(/\s+/g, ' ');
      const number = (pattern) => Number(pattern.exec(text)?.[1]);
      return { green: number(/Phase (\d).*Green/), queued: number(/(\d+) queued/), remaining: number(/([\d.]+) s/) };
    },
    async figure(name) {
      return parseFloat(await page.getByRole('group', { name, exact: true }).locator('strong').innerText());
    },
    async seconds() {
      const [minutes, seconds] = (await page.getByRole('timer', { name: 'Simulated time' }).innerText()).split(':');
      return 60 * minutes + Number(seconds);
    },
  };
}

test(
  'a scene is drawn, played, tuned, undone, saved, reopened and exported',
  { tag: '@packaged' },
  async ({ launch, folder }) => {
    test.slow();
    const { editor, field, row, button, clickView, type, signal, figure, seconds } = await emptyScene(launch, folder);
    const { keyboard } = editor.page;
    const signalShows = (holds) => expect.poll(async () => holds(await signal()), CYCLES).toBe(true);

    await test.step('draw two paths, with a spawner on each and a crossing where they meet', async () => {
      await keyboard.press('p');
      await clickView(0.05, 0.5, 'Click to start a path');
      await clickView(0.95, 0.5, 'Click to add a point');
      await keyboard.press('Enter');
      await clickView(0.5, 0.08, 'Click to start a path');
      await clickView(0.5, 0.9, 'Click to add a point');
      await keyboard.press('Enter');
      await keyboard.press('v');
      await clickView(0.25, 0.5, 'spawner at the start of Path 1');
      // The cross street soon falls quiet, which leaves every queued vehicle on Path 2.
      await type('Count', '1');
      await keyboard.press('v');
      await clickView(0.5, 0.75, 'spawner at the start of Path 2');
      await keyboard.press('c');
      await clickView(0.51, 0.51, 'where these paths cross');
      await expect(row('Crossing 1')).toHaveAttribute('aria-selected', 'true');
    });

    await test.step('a queue forms on red and leaves on green', async () => {
      await keyboard.press('ControlOrMeta+p');
      const speed = editor.page.getByRole('combobox', { name: 'Play speed' });
      await speed.press('4');
      await speed.press('Tab');
      await expect(speed).toHaveValue('4');
      await signalShows(({ green, queued }) => green === 1 && queued >= 2);
      await signalShows(({ green, queued }) => green === 2 && queued === 0);
    });

    await test.step('traffic follows a new interval and a new green time, with no restart', async () => {
      const before = await seconds();
      await row('Spawner 2').click();
      await expect.poll(() => figure('Achieved'), CYCLES).toBeGreaterThan(9);
      await type('Interval Max', '12');
      await type('Interval Min', '12');
      await expect.poll(() => figure('Asked')).toBe(5);
      await expect.poll(async () => Math.abs((await figure('Achieved')) - 5), CYCLES).toBeLessThan(1.5);
      await row('Crossing 1').click();
      await type('Phase 1 Green', '120');
      await signalShows(({ green, remaining }) => green === 1 && remaining > 20);
      // More than the old red could gather at this rate.
      await signalShows(({ green, queued }) => green === 1 && queued >= 5);
      expect(await seconds()).toBeGreaterThan(before);
    });

    await test.step('undo takes back the green time and keeps the interval', async () => {
      await keyboard.press('ControlOrMeta+z');
      await expect(field('Phase 1 Green')).toHaveValue('20');
      await signalShows(({ green }) => green === 2);
      await keyboard.press('ControlOrMeta+p');
    });

    const saved = join(folder, 'town.scene.json');
    await test.step('save and reopen', async () => {
      await editor.answerSave(saved);
      await keyboard.press('ControlOrMeta+s');
      await expect.poll(editor.title).toMatch(/^town/);
      const { paths, spawners, crossings } = readJson(saved);
      expect(paths.map(({ waypoints }) => waypoints.length)).toEqual([2, 2]);
      expect(spawners).toMatchObject([
        { on: paths[0].id, count: 1 },
        { on: paths[1].id, interval: { min: 12, max: 12 } },
      ]);
      expect(crossings).toMatchObject([{ signal: { phases: [{ green: 20 }, { green: 20 }] } }]);

      await keyboard.press('ControlOrMeta+n');
      await expect(row('Spawner 2')).toBeHidden();
      await editor.answerOpen(saved);
      await keyboard.press('ControlOrMeta+o');
      await row('Spawner 2').click();
      await expect(field('Interval Min')).toHaveValue('12');
    });

    await test.step('export for Unity', async () => {
      const exported = join(folder, 'town.unity.json');
      await keyboard.press('ControlOrMeta+e');
      await editor.page.getByRole('radio', { name: /Unity/ }).click();
      await editor.answerSave(exported);
      await button('Export…').click();
      await expect.poll(() => existsSync(exported)).toBe(true);
      const { lanes, spawners, crossings } = readJson(exported);
      const start = readJson(saved).paths[0].waypoints[0];
      expect([lanes.length, spawners.length, crossings.length]).toEqual([2, 2, 1]);
      expect(lanes[0].points[0].x).toBeCloseTo(-start.x, 2);
    });
  },
);

test('cars stop at a working light within 6 clicks, and a green time changes in 2', async ({ launch, folder }) => {
  const { editor, row, button, clickView, type, signal, seconds } = await emptyScene(launch, folder);
  const counter = await editor.page.evaluateHandle(() => {
    const counter = { clicks: 0 };
    addEventListener('pointerdown', () => counter.clicks++, { capture: true });
    return counter;
  });
  const clicksSinceLastAsked = () => counter.evaluate((counter) => [counter.clicks, (counter.clicks = 0)][0]);

  await button('Complete Crossing').click();
  await clickView(0.5, 0.5, 'Click to place a crossing with its streets');
  await button('Play').click();
  await expect.poll(async () => (await signal()).queued, CYCLES).toBeGreaterThanOrEqual(2);
  expect(await clicksSinceLastAsked()).toBe(3);

  await clickView(0.2, 0.8, 'Click to select');
  await clicksSinceLastAsked();
  const before = await seconds();
  await row('Crossing 1').click();
  await type('Phase 1 Green', '90');
  expect(await clicksSinceLastAsked()).toBe(2);
  await expect.poll(async () => (await signal()).remaining, CYCLES).toBeGreaterThan(20);
  expect(await seconds()).toBeGreaterThan(before);
});

test('hints lead to a red light, whose countdown is clear, to flying and onto a level', async ({ launch, folder }) => {
  const { editor, button, clickView, signal } = await emptyScene(launch, folder);
  const view = editor.page.getByRole('application', { name: 'Scene view' });
  const guide = view.getByRole('region', { name: 'Next step' });
  await button('Draw a road T').click();
  await clickView(0.2, 0.5, 'Click where the road starts');
  await clickView(0.8, 0.5, 'Click where the road ends');
  await expect(guide).toContainText('Enter finishes a road');
  await editor.page.keyboard.press('Enter');
  await clickView(0.5, 0.2, 'Click where the road starts');
  await clickView(0.5, 0.8, 'Click where the road ends');
  await button('Add lights C').click();
  await clickView(0.5, 0.5, 'Click to put lights on this junction');
  await button('Put one at each way in').click();
  await button('Play the scene').click();
  await expect.poll(async () => (await signal()).queued, CYCLES).toBeGreaterThan(0);
  await button('Stop').click();
  await expect(guide).toBeHidden();

  await editor.page.keyboard.press('ControlOrMeta+Alt+p');
  await expect(view.getByRole('timer')).toContainText('E W');
  const [label, whole] = await Promise.all([view.getByRole('timer').boundingBox(), view.boundingBox()]);
  expect(label.x + label.width).toBeLessThan(whole.x + whole.width / 2 - 8);

  await view.hover();
  await editor.page.mouse.down({ button: 'right' });
  await expect(editor.page.getByLabel('Status bar')).toContainText('W A S D to fly');
  await editor.page.mouse.move(whole.x + 100, whole.y + 100);
  await editor.page.mouse.up({ button: 'right' });
  await expect(editor.page.getByLabel('Status bar')).not.toContainText('to fly');

  const farAway = await glbOfBoxes([{ at: [3000, 12, 0], size: [200, 1, 200] }]);
  await editor.drop(writeFile(join(folder, 'docks.glb'), farAway));
  await expect(async () => {
    await editor.page.mouse.move(whole.x + whole.width / 2, whole.y + whole.height / 2);
    await expect(editor.page.getByLabel('Status bar')).toContainText('docks', { timeout: 500 });
  }).toPass();
});

test('a panel that fails says so, spares the rest and can be tried again', async ({ launch, folder }) => {
  const { editor, row, button, field, clickView } = await emptyScene(launch, folder);
  editor.allowFault(/Out of digits/);
  await button('Complete Crossing').click();
  await clickView(0.5, 0.5, 'Click to place a crossing with its streets');
  await editor.page.keyboard.press('ControlOrMeta+Alt+p');
  await expect(editor.page.getByRole('timer', { name: 'Signal state' })).toContainText('19.9 s');
  const toFixed = await editor.page.evaluateHandle(() => Number.prototype.toFixed);
  await toFixed.evaluate((original) => {
    Number.prototype.toFixed = function (digits) {
      if (Math.abs(this - 19.8) < 0.01) throw new Error('Out of digits');
      return original.call(this, digits);
    };
  });
  await editor.page.keyboard.press('ControlOrMeta+Alt+p');
  await expect(editor.page.getByText('Inspector stopped working')).toBeVisible();
  await expect(row('Crossing 1')).toBeVisible();
  await toFixed.evaluate((original) => void (Number.prototype.toFixed = original));
  await button('Try Again').click();
  await expect(field('Phase 1 Green')).toHaveValue('20');
});
