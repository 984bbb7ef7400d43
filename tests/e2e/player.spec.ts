import { createScene } from '../../app/scene/complete';
import { path, spawner } from '../support/runs';
import { openPanels } from './support/panels';
import { expect, test } from './support/test';

const street = createScene({
  settings: { warmUp: 20 },
  paths: [path('main', [[-40, 0], [40, 0]], { name: 'Main' })], // prettier-ignore
  spawners: [spawner('main', 3, 3, { name: 'Cars' })],
});

test('a player is placed, dragged into traffic, looked from and walked', async ({ launch, folder }) => {
  const { editor, page, row, box, undoButton, expectSaved } = await openPanels(launch, folder, street);
  const { x, y, width, height } = (await page.getByRole('application', { name: 'Scene view' }).boundingBox())!;
  const [middle, beside] = [[x + width / 2, y + height / 2], [x + width / 2, y + height * 0.8]] as const; // prettier-ignore
  const status = page.getByRole('contentinfo', { name: 'Status bar' });
  const camera = page.getByRole('status', { name: 'Camera' });

  await page.keyboard.press('y');
  await page.mouse.click(...beside);
  await expect(status).toContainText('2 problems');

  await editor.menu('Play', 'Play');
  await expect(status).toContainText('Playing');
  await page.mouse.down();
  await page.mouse.move(...middle, { steps: 3 });
  await page.mouse.up();
  await expect(undoButton).toHaveAccessibleName(/Move Player/);
  await row('Main').click();
  await page.getByRole('group', { name: 'Longest queue' }).getByRole('button', { name: 'Why?' }).click();
  await expect(page.getByRole('region', { name: 'Why is it stopped?' })).toContainText('Player 1');

  await page.keyboard.press('3');
  await expect(camera).toContainText('Looking from vehicle');
  await page.keyboard.press('Escape');
  await expect(camera).toBeHidden();

  await row('Player 1').click();
  const standing = await box('Position Z').inputValue();
  await page.getByRole('button', { name: 'Look from Here' }).click();
  await expect(status).toContainText('Esc goes back');
  for (const key of ['w', 'a']) {
    const before = await box('Position Z').inputValue();
    await page.keyboard.down(key);
    await expect(box('Position Z')).not.toHaveValue(before);
    await page.keyboard.up(key);
  }
  await page.keyboard.press('Escape');
  await expect(undoButton).toHaveAccessibleName(/Walk/);
  await undoButton.click();
  await expect(box('Position Z')).toHaveValue(standing);

  await page.keyboard.press('Shift+B');
  await editor.menu('View', 'Player’s Eye');
  await page.getByRole('button', { name: 'Update', exact: true }).click();
  await expectSaved(({ bookmarks }) => bookmarks.map(({ position }) => position.y), [1.7]);
  await editor.menu('View', 'Bookmark 1');
  await expect(camera).toBeHidden();

  // With no frames coming, only the camera itself can bring the button up to date.
  await editor.menu('Play', 'Stop');
  await row('Player 1').click();
  await page.getByRole('button', { name: 'Look from Here' }).click();
  await expect(page.getByRole('button', { name: 'Look from Here' })).toHaveAttribute('aria-pressed', 'true');
});
