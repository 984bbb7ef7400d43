import { forkedScene } from '../edits/forked-scene';
import { openPanels } from './support/panels';
import { expect, test } from './support/test';

test('the Inspector writes only what the designer changes, one undo step a gesture', async ({ launch, folder }) => {
  const { page, row, box, type, undoButton, expectSaved } = await openPanels(launch, folder);

  await test.step('visiting a rounded number changes nothing', async () => {
    await row('cars').click();
    await box('Interval Max').click();
    await expect(box('Interval Max')).toHaveValue('4.57');
    await page.keyboard.press('Enter');
    await row('side-cars').click();
    await expect(box('Interval Max')).toHaveValue('9');
    await expect(undoButton).toBeDisabled();
  });

  await test.step('a number stops at its limit, and min pushes max', async () => {
    await type('Interval Min', '-3');
    await expect(box('Interval Min')).toHaveValue('0.1');
    await type('Interval Min', '6*2');
    await expect(box('Interval Max')).toHaveValue('12');
    await page.keyboard.press('ControlOrMeta+z');
    await page.keyboard.press('ControlOrMeta+z');
    await expect(box('Interval Min')).toHaveValue('5');
    await expect(undoButton).toBeDisabled();
  });

  await test.step('a drag is one step', async () => {
    await page.getByText('Lifetime', { exact: true }).hover({ position: { x: 5, y: 5 } });
    const { x, y } = await page.getByText('Lifetime', { exact: true }).boundingBox();
    await page.mouse.down();
    await page.mouse.move(x + 47, y + 5, { steps: 6 });
    await page.mouse.up();
    await expect(box('Lifetime')).toHaveValue('70');
    await expect(undoButton).toHaveAccessibleName('Undo Change Lifetime');
    await undoButton.click();
    await expect(box('Lifetime')).toHaveValue('60');
    await expect(undoButton).toBeDisabled();
  });

  await test.step('so is a drag of the traffic slider', async () => {
    await row('Traffic System').click();
    await page.getByRole('slider', { name: 'Traffic amount' }).hover();
    const { x, y } = await page.getByRole('slider', { name: 'Traffic amount' }).boundingBox();
    await page.mouse.down();
    await page.mouse.move(x + 150, y, { steps: 6 });
    await page.mouse.up();
    await expect(box('Traffic scale')).toHaveValue('500');
    await undoButton.click();
    await expect(box('Traffic scale')).toHaveValue('100');
    await expect(undoButton).toBeDisabled();
    await row('side-cars').click();
  });

  await test.step('text that is left unconfirmed goes to the object that it was typed for', async () => {
    await box('Count').click();
    await page.keyboard.type('7');
    await row('cars').click();
    await expect(box('Count')).toHaveValue('');
  });

  await test.step('several objects show mixed values, and take only the changed field', async () => {
    await row('side-cars').click({ modifiers: ['ControlOrMeta'] });
    await expect(box('Interval Min')).toHaveAttribute('placeholder', 'Mixed');
    await box('Lifetime').click();
    await type('Interval Min', '1');
    await box('Speed Max').click();
    await page.keyboard.type('90');
    const [cars, sideCars] = forkedScene.spawners;
    const speed = { min: 15, max: 25 };
    await expectSaved(
      ({ spawners }) => spawners,
      [
        { ...cars, speed, interval: { min: 1, max: 4.56789 } },
        { ...sideCars, speed, interval: { min: 1, max: 9 }, count: 7 },
      ],
    );
  });

  await test.step('a green time takes one click, and single turns survive', async () => {
    await row('lights').click();
    await expect(box('Phase 1 Green')).toBeInViewport({ ratio: 1 });
    await type('Phase 1 Green', '33');
    await page.getByRole('button', { name: 'Phase 1 west arm' }).click();
    await expectSaved(
      ({ crossings }) => crossings[0].signal.phases,
      [{ go: ['east', { from: 'north', to: 'west' }, 'west'], green: 33, yellow: 3, allRed: 1.5 }],
    );
  });
});

test('the Hierarchy and the palette work by keyboard', async ({ launch, folder }) => {
  const { page, row, box, expectSaved } = await openPanels(launch, folder);
  await page.getByRole('searchbox').fill('bypass');
  await expect(row('Main Street')).toBeHidden();
  await page.keyboard.press('Enter');
  await page.keyboard.press('F2');
  await expect(box('New name')).toBeFocused();
  await page.keyboard.type('High Lane\n');
  await page.keyboard.press('h');
  await page.keyboard.press('ArrowUp');
  await expect(box('Name')).toHaveValue('Main Street');
  await page.keyboard.press('l');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowDown');
  await expect(box('Position X')).toHaveValue('0');
  await page.keyboard.press('Delete');
  await expectSaved(
    ({ paths }) => paths.map(({ name, hidden, locked, waypoints }) => [name, hidden, locked, waypoints.length]),
    [
      ['Main Street', undefined, true, 3],
      ['High Lane', true, undefined, 1],
    ],
  );

  await page.keyboard.press('ControlOrMeta+k');
  await page.getByRole('dialog').getByRole('combobox').pressSequentially('tram\n');
  await expect(row('Tram')).toHaveAttribute('aria-selected', 'true');
  await page.keyboard.press('ControlOrMeta+k');
  await page.getByRole('dialog').getByRole('combobox').pressSequentially('dupl\n');
  await expect(box('Name')).toHaveValue('Tram 2');

  await row('lights').click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Rename' }).click();
  await expect(box('New name')).toBeFocused();
  await page.keyboard.type('Dropped');
  await page.keyboard.press('Escape');
  await expect(row('lights')).toBeVisible();
});

test('a path is cut from one editor and pasted into another', async ({ launch, folder }) => {
  const first = await openPanels(launch, folder);
  await first.row('Main Street').click();
  await first.page.keyboard.press('ControlOrMeta+x');
  await expect(first.row('Main Street')).toBeHidden();

  const second = await openPanels(launch, folder, { ...forkedScene, paths: [], spawners: [] }, 'second');
  await second.row('Traffic System').click();
  await second.page.keyboard.press('ControlOrMeta+v');
  await expect(second.box('Name')).toHaveValue('Main Street');
  await second.expectSaved(({ paths, spawners }) => [paths.length, spawners.length], [1, 1]);
});

test('edits made during Play are kept, and one undoable click reverts them', async ({ launch, folder }) => {
  const { page, row, box, type } = await openPanels(launch, folder);
  await row('lights').click();
  await type('Size', '30');
  await page.keyboard.press('ControlOrMeta+p');
  await expect(page.getByText('edits are kept')).toBeVisible();
  await type('Phase 1 Green', '40');
  await type('Offset', '5');
  await page.getByRole('button', { name: 'Revert', exact: true }).click();
  await expect(box('Phase 1 Green')).toHaveValue('12');
  await expect(box('Offset')).toHaveValue('0');
  await expect(box('Size')).toHaveValue('30');
  await page.keyboard.press('ControlOrMeta+z');
  await page.keyboard.press('ControlOrMeta+p');
  await expect(page.getByText('edits are kept')).toBeHidden();
  await expect(box('Phase 1 Green')).toHaveValue('40');
});

test('a closed panel stays closed until it is reopened or the layout is reset', async ({ launch, folder }) => {
  const { editor, page, row } = await openPanels(launch, folder);
  const panel = (name: string) => page.getByRole('tabpanel', { name, exact: true });
  const close = (name: string) => page.getByRole('tab', { name }).click({ button: 'middle' });
  await row('lights').click();
  await page.getByRole('tab', { name: 'Scene' }).click();
  await page.keyboard.press('Delete');
  await expect(row('lights')).toBeHidden();
  await expect(page.getByRole('application')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+z');

  await close('Inspector');
  await close('Hierarchy');
  await expect(panel('Hierarchy')).toHaveCount(0);
  await page.reload();
  await expect(panel('Car Pool')).toBeVisible();
  await expect(panel('Inspector')).toHaveCount(0);
  await editor.menu('View', 'Show Inspector');
  await expect(panel('Inspector')).toBeVisible();
  await editor.menu('View', 'Reset Layout');
  await expect(panel('Hierarchy')).toBeVisible();
});
