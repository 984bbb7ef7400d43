import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findColour, paintedPixels } from './support/pixels';
import { expect, test } from './support/test';

const SPAWNER_BLUE = [79, 141, 255];
const TAXI_YELLOW = [255, 200, 36];

/** One slow taxi on a street that heads east, kilometres from the origin. */
async function openStreet(launch, folder: string) {
  const scene = join(folder, 'street.scene.json');
  const paths = [{ id: 'street', waypoints: [5000, 5100].map((x) => ({ x, y: 0, z: -3000 })) }];
  const spawners = [
    { id: 'taxi', on: 'street', interval: { min: 1, max: 1 }, speed: { min: 2, max: 2 }, count: 1, vehicles: ['taxi'] },
  ];
  writeFileSync(
    scene,
    JSON.stringify({ format: 'greenwave-scene', version: 1, settings: { warmUp: 8 }, paths, spawners }),
  );
  const editor = await launch({ scene });
  const { page } = editor;
  await page.getByRole('button', { name: 'Top-down 2D' }).click();
  await page.keyboard.press('f');
  const { x, y, width, height } = await page.getByRole('application', { name: 'Scene view' }).boundingBox();
  const centre = { x: x + width / 2, y: y + height / 2 };
  // Framing leaves a twentieth of the view free at each end.
  const start = { x: x + width * 0.05, y: centre.y };
  await expectAt(page, SPAWNER_BLUE, start);
  return { editor, page, centre, start };
}

async function expectAt(page, colour, place, within = 6) {
  await expect
    .poll(async () => {
      const { x, y } = await findColour(page, colour);
      return Math.hypot(x - place.x, y - place.y);
    })
    .toBeLessThan(within);
}

test(
  'the camera pans with the pointer, zooms about it and frames again',
  { tag: '@pixels' },
  async ({ launch, folder }) => {
    const { page, centre, start } = await openStreet(launch, folder);
    await page.mouse.move(centre.x, centre.y);
    await page.mouse.down({ button: 'middle' });
    await page.mouse.move(centre.x + 200, centre.y - 100);
    await page.mouse.up({ button: 'middle' });
    const panned = { x: start.x + 200, y: start.y - 100 };
    await expectAt(page, SPAWNER_BLUE, panned);
    expect(await page.getByText('Nothing to paste').count()).toBe(0);

    const { count } = await findColour(page, SPAWNER_BLUE);
    await page.mouse.move(panned.x, panned.y);
    await page.mouse.wheel(0, -400);
    await expect.poll(async () => (await findColour(page, SPAWNER_BLUE)).count).toBeGreaterThan(2.5 * count);
    await expectAt(page, SPAWNER_BLUE, panned, 10);

    await page.keyboard.press('f');
    await expectAt(page, SPAWNER_BLUE, start);
  },
);

test('flying keys move the camera and choose no tool', { tag: '@pixels' }, async ({ launch, folder }) => {
  const { page, centre, start } = await openStreet(launch, folder);
  const tool = page.getByRole('group', { name: 'Transform tools' }).getByRole('button', { pressed: true });
  const before = await tool.getAttribute('aria-label');
  await page.mouse.move(centre.x, centre.y);
  await page.mouse.down({ button: 'right' });
  await page.keyboard.press('a', { delay: 300 });
  await page.keyboard.press('e');
  await page.mouse.up({ button: 'right' });
  await expect.poll(async () => (await findColour(page, SPAWNER_BLUE)).x).toBeGreaterThan(start.x + 20);
  await expect(tool).toHaveAttribute('aria-label', before);
});

test(
  'a selected vehicle shows its speed, and the camera follows it',
  { tag: '@pixels' },
  async ({ launch, folder }) => {
    const { page, centre } = await openStreet(launch, folder);
    await page.keyboard.press('ControlOrMeta+Alt+P');
    await expect.poll(async () => (await findColour(page, TAXI_YELLOW)).count).toBeGreaterThan(100);
    const taxi = await findColour(page, TAXI_YELLOW);
    await page.mouse.click(taxi.x, taxi.y);
    await expect(page.getByRole('application', { name: 'Scene view' })).toContainText(/7 km\/h looks \d+ m ahead/);
    await page.keyboard.press('Shift+F');
    await page.keyboard.press('ControlOrMeta+Shift+P');
    await expect(page.getByRole('timer', { name: 'Simulated time' })).toContainText(/0:0[3-9]/);
    await expectAt(page, TAXI_YELLOW, centre, 12);
  },
);

test(
  'nothing is drawn while nothing changes, but the view and previews return after a lost context',
  { tag: '@pixels' },
  async ({ launch, folder }) => {
    const { editor, page } = await openStreet(launch, folder);
    await page.keyboard.press('ControlOrMeta+Alt+P');
    const framesInASecond = () =>
      page.evaluate(async () => {
        const { clear } = WebGL2RenderingContext.prototype;
        let frames = 0;
        WebGL2RenderingContext.prototype.clear = function (mask) {
          frames++;
          clear.call(this, mask);
        };
        await new Promise((resolve) => setTimeout(resolve, 1000));
        WebGL2RenderingContext.prototype.clear = clear;
        return frames;
      });
    await expect.poll(framesInASecond).toBe(0);
    await page.keyboard.press('ControlOrMeta+Shift+P');
    await expect.poll(framesInASecond).toBeGreaterThan(0);
    await editor.menu('Play', 'Pause');
    await expect.poll(framesInASecond).toBe(0);

    const driver = await page
      .locator('.viewport canvas')
      .first()
      .evaluateHandle((canvas: HTMLCanvasElement) => canvas.getContext('webgl2').getExtension('WEBGL_lose_context'));
    const warning = page.getByText('The graphics driver has stopped');
    await driver.evaluate((extension) => extension.loseContext());
    await expect(warning).toBeVisible();
    await driver.evaluate((extension) => extension.restoreContext());
    await expect(warning).toBeHidden();
    await expect.poll(async () => (await findColour(page, TAXI_YELLOW)).count).toBeGreaterThan(0);

    await page.getByRole('group', { name: 'Vehicle types' }).getByRole('button', { name: 'Taxi' }).click();
    const preview = page.locator('.inspector-preview canvas');
    await expect.poll(() => paintedPixels(preview)).toBeGreaterThan(0);
    const painted = await paintedPixels(preview);
    // Only the end of the graphics process wipes a plain canvas too.
    await preview.evaluate((canvas) => canvas.addEventListener('contextlost', () => (canvas.dataset.lost = 'yes')));
    process.kill((await editor.pidOf('gpu'))!, 'SIGKILL');
    await expect(preview).toHaveAttribute('data-lost');
    await expect.poll(() => paintedPixels(preview)).toBe(painted);
  },
);
