import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { createScene } from '../../app/scene/complete';
import { tee } from '../prefabs/pieces';
import { openPanels } from './support/panels';
import { expect, test } from './support/test';

test('a junction is saved as a prefab, stamped with a turn, and deleted', async ({ launch, folder }) => {
  const { editor, page, row, box, undoButton, expectSaved } = await openPanels(launch, folder, createScene(tee));
  const files = () => readdirSync(join(editor.userData, 'Prefabs'));
  await page.getByRole('button', { name: 'Top-down 2D' }).click();
  await row('Mill Tee').click();
  await page.getByRole('tab', { name: 'Prefabs' }).click();
  await expect(page.getByText('No prefabs yet')).toBeVisible();
  await page.getByRole('button', { name: 'Save Selection' }).click();
  await expect(box('Prefab name')).toBeFocused();
  await page.keyboard.type('Tee 1/2\n');
  await page.getByRole('button', { name: 'Tee 1/2', exact: true }).click();
  expect(files()).toEqual(['Tee 1%2F2.prefab.json']);

  const { x, y, width, height } = await page.getByRole('application', { name: 'Scene view' }).boundingBox();
  const [across, down] = [x + width * 0.15, y + height * 0.4];
  await page.mouse.move(across, down);
  await expect(page.getByText('Click to stamp “Tee 1/2”')).toBeVisible();
  await page.mouse.down();
  await page.keyboard.down('ControlOrMeta');
  await page.mouse.move(across + 2, down - 90, { steps: 2 });
  await page.mouse.up();
  await page.keyboard.up('ControlOrMeta');
  await expect(undoButton).toHaveAccessibleName('Undo Stamp Prefab');
  await expectSaved(
    ({ nodes: [, , , , middle, , east] }) => {
      const reach = ['x', 'z'].map((axis) => Math.round(east?.position[axis] - middle?.position[axis]) + 0);
      return [reach, middle?.signal.phases.map(({ green }) => green)];
    },
    [
      [0, -60],
      [17, 6, 9],
    ],
  );

  await editor.answerMessage('Delete');
  await page.getByRole('button', { name: 'Tee 1/2', exact: true }).hover();
  await page.getByRole('button', { name: 'Delete…' }).click();
  await expect(page.getByText('No prefabs yet')).toBeVisible();
  expect(files()).toEqual([]);
});
