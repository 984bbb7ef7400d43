import { crossroads } from '../jobs/crossroads';
import { openPanels } from './support/panels';
import { findColour } from './support/pixels';
import { expect, test } from './support/test';

const BEST_BLUE = [20, 71, 214];

test(
  'an edit is compared with a pinned baseline, and reverted',
  { tag: ['@packaged', '@pixels'] },
  async ({ launch, folder }) => {
    const { editor, page, row, undoButton } = await openPanels(launch, folder, crossroads);
    const panel = page.getByRole('group', { name: 'Compare' });
    const delay = panel.getByRole('row', { name: /^Delay/ });
    const bluePixels = () => expect.poll(async () => (await findColour(page, BEST_BLUE)).count);
    const backgroundPid = () => editor.pidOf('jobs');

    await page.getByRole('button', { name: 'Top-down 2D' }).click();
    await page.getByRole('tab', { name: 'Compare' }).click();
    expect(await backgroundPid()).toBeUndefined();
    await panel.getByRole('button', { name: 'Pin Baseline' }).click();
    await expect(panel).toContainText('This is the baseline');

    await row('Quiet Street').click({ button: 'right' });
    await page.getByRole('menuitem', { name: /^Delete/ }).click();
    await expect(delay).toContainText('Better');
    await expect(page.getByRole('figure', { name: 'Change legend' })).toBeVisible();
    await expect(panel.getByRole('button', { name: /^Quiet Street, southbound/ })).toContainText('removed');
    await bluePixels().toBeGreaterThan(300);

    process.kill((await backgroundPid())!, 'SIGKILL');
    await expect.poll(backgroundPid).toBeUndefined();
    await panel.getByRole('button', { name: 'Revert to Baseline' }).click();
    await expect(undoButton).toHaveAccessibleName('Undo Revert to Baseline');
    await expect(panel).toContainText('This is the baseline');
    await bluePixels().toBeLessThan(100);
    await undoButton.click();
    await expect(delay).toContainText('Better');

    await panel.getByRole('combobox', { name: 'Run length' }).selectOption('60 min');
    await panel.getByRole('combobox', { name: 'Seeds' }).selectOption('32 seeds');
    process.kill((await backgroundPid())!, 'SIGKILL');
    await expect(panel.getByRole('alert')).toContainText('The background process stopped');

    await editor.answerMessage("Don't Save");
    await editor.menu('File', 'Open Sample', 'Crossroads');
    await expect(panel).toContainText('No baseline');
  },
);
