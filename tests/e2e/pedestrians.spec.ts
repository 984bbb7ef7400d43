import { crossroads, footpath, walkers } from '../walking/streets';
import { createScene } from '../../app/scene/complete';
import { openPanels } from './support/panels';
import { expect, test } from './support/test';

test('a pedestrian can be clicked, and says what it is doing', async ({ launch, folder }) => {
  const paths = [footpath('walk', [[-20, 0], [20, 0]])]; // prettier-ignore
  // The only one is halfway along when the warm-up ends.
  const spawners = [walkers('walk', 1, { count: 1, speed: { min: 0.5, max: 0.5 } })];
  const { page } = await openPanels(launch, folder, createScene({ settings: { warmUp: 40 }, paths, spawners }));
  await page.getByRole('button', { name: 'Top-down 2D' }).click();
  await page.keyboard.press('f');
  await page.keyboard.press('ControlOrMeta+Alt+p');
  await expect(page.getByText('1 pedestrian')).toBeVisible();
  const { x, y, width, height } = await page.getByRole('application', { name: 'Scene view' }).boundingBox();
  // It keeps a little to the right of the middle. A miss selects the path, whose handles would then be in the way.
  let below = 0;
  await expect(async () => {
    await page.keyboard.press('Shift+D');
    below = (below + 6) % 24;
    await page.mouse.click(x + width / 2, y + height / 2 + below);
    await expect(page.getByRole('heading', { name: /^Pedestrian/ })).toBeVisible({ timeout: 1000 });
  }).toPass({ timeout: 30_000 });
  await expect(page.getByText('Walking', { exact: true })).toBeVisible();
});

test("a phase's crosswalks are switched in its card, saved and undone", async ({ launch, folder }) => {
  const scene = crossroads({}, { node: { control: 'signal' } });
  const { page, row, expectSaved, undoButton } = await openPanels(launch, folder, scene);
  await row('middle').click();
  const north = page.getByRole('button', { name: 'Phase 1 north crosswalk' });
  await expect(north).toHaveAttribute('aria-pressed', 'true');
  await north.click();
  await expectSaved(({ nodes }) => nodes[0].signal?.phases[0].walk, ['south-road']);
  await undoButton.click();
  await expect(north).toHaveAttribute('aria-pressed', 'true');
});
