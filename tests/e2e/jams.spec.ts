import { createScene } from '../../app/scene/complete';
import { node, road } from '../support/random-roads';
import { openPanels } from './support/panels';
import { findColour } from './support/pixels';
import { expect, test } from './support/test';

const JAM_RED = [173, 10, 44];
const ROUTE_BLUE = [10, 108, 255];
const TAXI_YELLOW = [255, 200, 36];
const BUS_LANE = [141, 73, 64];

/** Six taxis, bound north, stand at a red that never ends. */
const held = createScene({
  settings: { warmUp: 120 },
  nodes: [
    node('west', -70, 0),
    node('middle', 0, 0, { signal: { phases: [{ go: ['north-middle'], green: 3600 }] } }),
    node('east', 40, 0),
    node('north', 0, -40),
  ],
  roads: [road('west', 'middle', { name: 'Approach' }), road('east', 'middle'), road('north', 'middle')],
  spawners: [{ id: 'taxis', on: 'west', to: ['north'], interval: { min: 3, max: 3 }, count: 6, vehicles: ['taxi'] }],
});

const pixelsOf = (page, colour) => expect.poll(async () => (await findColour(page, colour)).count);

test(
  'a jam shows in the overlay, the charts and the routes, until Stop',
  { tag: '@pixels' },
  async ({ launch, folder }) => {
    const { editor, page, row } = await openPanels(launch, folder, held);
    const chart = (name) => page.getByRole('figure', { name: `${name} chart` }).getByRole('group');
    await page.getByRole('button', { name: 'Top-down 2D' }).click();
    await editor.menu('View', 'Congestion Overlay');
    await expect(page.getByRole('figure', { name: 'Congestion legend' })).toContainText('Press Play');
    await page.getByRole('tab', { name: 'Charts' }).click();
    await page.keyboard.press('ControlOrMeta+p');
    await pixelsOf(page, JAM_RED).toBeGreaterThan(500);
    await expect(chart('Vehicles')).toHaveText('6');
    await expect(chart('Delay')).toHaveText('60.0');

    await page.getByRole('button', { name: 'Congestion overlay' }).click();
    await pixelsOf(page, JAM_RED).toBeLessThan(200);
    await row('Approach').click();
    await expect(page.getByRole('region', { name: 'Routes' })).toContainText('6 vehicles');
    await pixelsOf(page, ROUTE_BLUE).toBeGreaterThan(500);
    await row('north-middle').click();
    await expect(chart('Vehicles')).toHaveText('0');

    await row('Traffic System').click();
    await pixelsOf(page, ROUTE_BLUE).toBe(0);
    const queue = await findColour(page, TAXI_YELLOW);
    // The middle of the queue may be a gap.
    let aside = 0;
    await expect(async () => {
      await page.mouse.click(queue.x + (aside += 8), queue.y);
      await expect(page.getByRole('group', { name: 'Turns', exact: true })).toContainText('50', { timeout: 1500 });
    }).toPass();
    await pixelsOf(page, ROUTE_BLUE).toBeGreaterThan(200);

    await page.keyboard.press('ControlOrMeta+p');
    await expect(page.getByText('Press Play to chart the traffic')).toBeVisible();
    await pixelsOf(page, ROUTE_BLUE).toBe(0);
  },
);

test(
  'routing weights, the credit and lane limits are edited, undone and saved',
  { tag: '@pixels' },
  async ({ launch, folder }) => {
    const { editor, page, row, type, undoButton, expectSaved } = await openPanels(launch, folder, held);
    await type('Credit', 'Our own survey');
    await editor.menu('Play', 'Tune Routing');
    await type('p1', '-90');
    const plotted = page.getByRole('img', { name: /500, 415, 340, 275, 220, 175, 140, 115, 100, 95$/ });
    await expect(plotted).toBeVisible();
    await page.getByRole('button', { name: 'Reset to Defaults' }).click();
    await expect(plotted).toBeHidden();
    await undoButton.click();
    await expectSaved(({ settings }) => [settings.routing.p1, settings.credit], [-90, 'Our own survey']);

    await row('Approach').click();
    const untinted = (await findColour(page, BUS_LANE)).count;
    await page.getByRole('button', { name: /^Backward lane 1/ }).click();
    await page.getByRole('button', { name: 'Allow Bus' }).click({ modifiers: ['Alt'] });
    await type('Allowed top speed Max', '90');
    await expectSaved(
      ({ roads }) => roads[0].laneAccess,
      [{ direction: 'backward', lane: 0, classes: ['bus'], topSpeed: { min: 0.5, max: 25 } }],
    );
    await pixelsOf(page, BUS_LANE).toBeGreaterThan(untinted + 1000);
    await page.getByRole('button', { name: 'Open to All' }).click();
    await expectSaved(({ roads }) => roads[0].laneAccess, undefined);
  },
);

test("a path's limits let in a vehicle type that is given the class", async ({ launch, folder }) => {
  const { page, row, expectSaved } = await openPanels(launch, folder);
  await page.getByText('Van', { exact: true }).click();
  await page.getByRole('combobox', { name: 'Class' }).selectOption('bus');
  await row('Main Street').click();
  await page.getByRole('button', { name: 'Allow Bus' }).click({ modifiers: ['Alt'] });
  await expect(page.getByText(/^Open to .*Van/)).toBeVisible();
  await expectSaved(
    ({ paths, vehicleTypes }) => [paths[0].access, vehicleTypes.find(({ id }) => id === 'van').class],
    [{ classes: ['bus'] }, 'bus'],
  );
});
