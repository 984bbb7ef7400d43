import { crossroads } from '../edits/town-scene';
import { createScene } from '../../app/scene/complete';
import { openPanels } from './support/panels';
import { expect, test } from './support/test';

/** With the junction selected, and framed from above. */
async function open(launch, folder: string) {
  const panels = await openPanels(launch, folder, createScene(crossroads), 'junction');
  const { page, row } = panels;
  await row('middle').dblclick();
  await page.keyboard.press('2');
  const hint = page.locator('.status-hint');
  /** Moves out from the junction's middle toward a place in the scene until the status bar offers this, and clicks. */
  async function clickToward(x: number, z: number, offer: string) {
    const view = await page.getByRole('application').boundingBox();
    await expect(async () => {
      for (let pixels = 30; pixels < view.width / 2; pixels += 7) {
        const share = pixels / Math.hypot(x, z);
        await page.mouse.move(view.x + view.width / 2 + x * share, view.y + view.height / 2 + z * share);
        if ((await hint.textContent()).includes(offer)) return;
      }
      throw new Error(`The status bar never said “${offer}”.`);
    }).toPass();
    await page.mouse.down();
    await page.mouse.up();
  }
  return { ...panels, clickToward };
}

test('a signal is retimed, reordered and switched under traffic', async ({ launch, folder }) => {
  const { page, box, undoButton, expectSaved, clickToward } = await open(launch, folder);
  const edge = page.getByRole('slider', { name: 'End of Phase 1 Green' });
  const bar = (phase: number) => page.getByRole('button', { name: `Choose Phase ${phase}` });
  async function holdAndMove(handle, pixels: number) {
    await handle.hover();
    const { x, y, width } = await handle.boundingBox();
    await page.mouse.down();
    await page.mouse.move(x + width / 2 + pixels, y, { steps: 4 });
  }

  await test.step('a click on an arrow holds that movement, and stores the plan', async () => {
    await clickToward(-16, 6.25, 'hold west to east');
    await expect(page.getByRole('button', { name: 'Phase 1 west arm' })).toHaveAttribute('aria-pressed', 'mixed');
    await undoButton.click();
  });

  await test.step('a drag is live and one step, and Esc takes it back', async () => {
    await page.keyboard.press('ControlOrMeta+p');
    await expect(page.getByRole('img', { name: 'Playhead' })).toBeVisible();
    const pixelsPerSecond = (await bar(1).boundingBox()).width / 26;
    await holdAndMove(edge, -6 * pixelsPerSecond);
    await expect(box('Phase 1 Green')).toHaveValue('20');
    await page.keyboard.press('Escape');
    await page.mouse.up();
    await expect(undoButton).toBeDisabled();
    await holdAndMove(edge, 8 * pixelsPerSecond);
    await page.mouse.up();
    await expect(edge).toHaveAttribute('aria-valuenow', '34');
    await undoButton.click();
    await expect(undoButton).toBeDisabled();
  });

  await test.step('the keyboard retimes, a drag reorders, and Delete takes a phase and not the junction', async () => {
    await edge.press('ArrowRight');
    await holdAndMove(bar(1), (await bar(2).boundingBox()).width);
    await page.mouse.up();
    await expect(box('Phase 2 Green')).toHaveValue('27');
    await page.getByRole('button', { name: 'Append a phase' }).click();
    await bar(3).press('Delete');
    await page.getByRole('combobox', { name: 'Signal Timing' }).selectOption('actuated');
    await expectSaved(
      ({ nodes: [{ signal }] }) => [signal?.actuated, signal?.phases.map(({ green }) => green)],
      [true, [18, 27]],
    );
    await page.getByRole('combobox', { name: 'Signal preset' }).selectOption('one-arm');
    await expect(bar(4)).toBeVisible();
  });
});

test('the lane connector connects a lane and bans a turn', async ({ launch, folder }) => {
  const { page, expectSaved, clickToward } = await open(launch, folder);
  const handSet = ({ nodes: [{ connections, bans }] }) => [connections?.[0].to.at(-1), bans];
  await page.keyboard.press('j');
  await clickToward(-16, 6.25, 'pick lane 1 of the west arm');
  await clickToward(16, 2.75, 'connect lane 2 of the east arm');
  await clickToward(-20, 4.5, 'ban the turn from west to east');
  await expect(page.getByRole('switch', { name: 'Turn from west to east' })).not.toBeChecked();
  await expectSaved(handSet, [{ arm: 'east', lane: 1 }, [{ from: 'west', to: 'east' }]]);
  await page.getByRole('button', { name: 'Reset Lanes' }).click();
  await expectSaved(handSet, [undefined, undefined]);
});

test('roads and their types are edited in the Inspector', async ({ launch, folder }) => {
  const { page, row, box, type, expectSaved } = await openPanels(launch, folder, createScene(crossroads), 'roads');
  await row('north').click();
  await row('west').click({ modifiers: ['ControlOrMeta'] });
  await page.getByRole('combobox', { name: 'Type' }).selectOption('boulevard');
  await type('Lanes Backward', '1');
  await page.getByRole('button', { name: 'Edit the type Boulevard' }).click();
  await type('Median', '1');
  await expect(page.getByRole('img', { name: /^Cross-section/ })).toHaveAccessibleName(/−2.25, \+2.25/);
  await row('commuters').click();
  await page.getByRole('combobox', { name: 'Add a destination' }).selectOption('s');
  await row('middle').click();
  await type('Elevation', '4');
  await expect(box('Position Y')).toHaveValue('4');
  // Fourteen lanes of 120 m, at 25 m a vehicle, hold 67, which the slider rounds up.
  await page.getByRole('slider', { name: 'Ambient vehicles' }).press('End');
  await expectSaved(
    ({ roads, spawners, settings }) => [
      roads.map(({ lanes }) => lanes?.backward),
      spawners[0].to,
      settings.ambientVehicles,
    ],
    [[1, undefined, 1, undefined], ['e', 'n', 's'], 70],
  );
});

test("a junction is converted from the Inspector, and the tools' strips fit a small window", async ({
  launch,
  folder,
}) => {
  const { editor, page, undoButton } = await open(launch, folder);
  await page.getByRole('button', { name: 'Convert to Roundabout' }).click();
  await expect(undoButton).toHaveAccessibleName('Undo Convert to Roundabout');

  await editor.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setContentSize(1280, 720));
  await expect.poll(() => page.evaluate(() => innerWidth)).toBe(1280);
  await expect(page.getByRole('group', { name: 'Traffic tools' }).getByText('Spawner')).toBeVisible();
  for (const name of ['Road', 'Terrain']) {
    await page.getByRole('group', { name: 'Road tools' }).getByRole('button', { name, exact: true }).click();
    const strip = page.getByRole('toolbar', { name: `${name} options` });
    await expect.poll(async () => (await strip.boundingBox()).height).toBeLessThan(40);
  }
});
