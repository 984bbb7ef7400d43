import { createScene } from '../../app/scene/complete';
import { path, spawner } from '../support/runs';
import { openPanels } from './support/panels';
import { expect, test } from './support/test';

const street = createScene({
  paths: [
    path(
      'main',
      [
        [0, 0],
        [3000, 0],
      ],
      { name: 'Main Street' },
    ),
  ],
  spawners: [spawner('main', 2, 2, { name: 'Cars' })],
});

test('the run is scrubbed back, repeats its edit, and goes another way after a new one', async ({ launch, folder }) => {
  const { editor, page, row, type } = await openPanels(launch, folder, street);
  const timeline = page.getByRole('group', { name: 'Timeline' });
  const [slider, note] = [timeline.getByRole('slider'), timeline.getByRole('note')];
  const status = page.getByRole('contentinfo', { name: 'Status bar' });
  const vehicles = async () => Number(/(\d+) vehicles?/.exec(await status.innerText())![1]);
  const pause = page.getByRole('button', { name: 'Pause', exact: true });
  await editor.menu('Play', 'Speed 16×');
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await expect.poll(vehicles).toBeGreaterThan(20);
  await pause.click();
  await row('Cars').click();
  await type('Name', 'Commuters');
  const editMark = timeline.getByRole('button', { name: /^Rename.* at / });
  await expect(editMark).toBeVisible();
  const [latest, latestVehicles] = [await slider.inputValue(), await vehicles()];

  const { x, y, width, height } = (await slider.boundingBox())!;
  await page.mouse.move(x + width / 2, y + height - 8);
  await page.mouse.down();
  await page.mouse.move(x + width / 12, y + height - 8, { steps: 4 });
  await page.mouse.up();
  await expect(note).toContainText('Your later edits return');
  await expect.poll(vehicles).toBeLessThan(12);
  await editMark.click();
  await expect(slider).toHaveValue(latest);
  await expect.poll(vehicles).toBe(latestVehicles);

  await timeline.getByRole('button', { name: 'Back 10 Seconds' }).click();
  await expect.poll(vehicles).toBe(latestVehicles - 5);
  await page.getByRole('toolbar').getByRole('button', { name: /^Undo/ }).click();
  await expect(timeline.getByRole('button', { name: /^Undo Rename/ })).toBeVisible();
  await expect(editMark).toBeHidden();
  await expect(note).toBeHidden();
  expect(await vehicles()).toBe(latestVehicles - 5);
});
