import { createScene } from '../../app/scene/complete';
import { crossing, phase } from '../problems/cases';
import { openPanels } from './support/panels';
import { expect, test } from './support/test';

const source = crossing(phase(['north', 'west']));
const faulty = createScene({
  ...source,
  spawners: source.spawners.slice(0, 1),
  vehicleTypes: [{ id: 'ghost', weight: 0, model: { file: 'gone.glb' } }],
});

test('problems are marked, framed, fixed and brought back by undo', async ({ launch, folder }) => {
  const { editor, page, row, undoButton, expectSaved } = await openPanels(launch, folder, faulty);
  editor.allowFault(/404/);
  const markers = page.getByRole('group', { name: 'Problem markers' });
  const list = page.getByRole('list', { name: 'Problems' });
  await page.getByRole('button', { name: '3 problems' }).click();
  await expect(list.getByRole('listitem')).toHaveText([
    /gets no traffic/,
    /no right of way/,
    /gone.glb does not exist/,
  ]);

  await markers.getByRole('button', { name: /no right of way/ }).click();
  await expect(row('lights')).toHaveAttribute('aria-selected', 'true');
  await markers.getByRole('button', { name: 'Split Phase 1' }).click();
  await page.getByRole('button', { name: '2 problems' }).click();

  await list.getByRole('button', { name: /gets no traffic/ }).click();
  const view = await page.getByRole('application', { name: 'Scene view' }).boundingBox();
  const offCentre = async () => {
    const { x, width } = await markers.getByRole('note').boundingBox();
    return Math.abs(x + width / 2 - view.x - view.width / 2);
  };
  await expect.poll(offCentre).toBeLessThan(3);
  await list.getByRole('button', { name: 'Add a Spawner', exact: true }).click();
  await expect(list.getByRole('listitem')).toHaveCount(1);
  await list.getByRole('button', { name: 'Use the Built-in Body' }).click();
  await expect(page.getByText('No problems')).toBeVisible();
  await expect(markers).toBeHidden();
  await expectSaved(({ spawners, crossings }) => [spawners.length, crossings[0].signal.phases.length], [2, 2]);

  await undoButton.click();
  await expect(list.getByRole('listitem')).toHaveText([/gone.glb does not exist/]);
});
