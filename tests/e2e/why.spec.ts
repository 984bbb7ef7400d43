import { createScene } from '../../app/scene/complete';
import { node, road } from '../support/random-roads';
import { openPanels } from './support/panels';
import { expect, test } from './support/test';

/** Six taxis stand at a long red. */
const held = createScene({
  settings: { warmUp: 120 },
  nodes: [
    node('west', -70, 0),
    node('middle', 0, 0, {
      name: 'Market Cross',
      signal: {
        phases: [
          { go: ['north-middle'], green: 600 },
          { go: ['west-middle'], green: 30 },
        ],
        offset: 400,
      },
    }),
    node('east', 40, 0),
    node('north', 0, -40),
  ],
  roads: [road('west', 'middle', { name: 'Approach' }), road('east', 'middle'), road('north', 'middle')],
  spawners: [{ id: 'taxis', on: 'west', to: ['north'], interval: { min: 3, max: 3 }, count: 6, vehicles: ['taxi'] }],
});

test('a paused queue is followed by mouse to its red light', async ({ launch, folder }) => {
  const { page, row } = await openPanels(launch, folder, held);
  const why = page.getByRole('region', { name: 'Why is it stopped?' });
  const viewport = page.getByRole('application', { name: 'Scene view' });
  const chain = viewport.getByRole('img', { name: 'Chain of waiting' });
  const queue = page.getByRole('group', { name: 'Longest queue' });
  await page
    .getByRole('toolbar')
    .getByRole('button', { name: /^Pause/ })
    .click();
  await row('Approach').click();
  await expect(queue).toContainText('6 vehicles');
  await queue.getByRole('button', { name: 'Why?' }).click();
  await expect(why.getByRole('listitem')).toHaveText([
    /Taxi 6 is behind 4 vehicles and Taxi 1\./,
    /Taxi 1 is at the light at Market Cross, which is green in \d+ s\./,
  ]);
  await expect(viewport.getByRole('note')).toHaveText(/Red light green in \d+ s/);

  await why.getByRole('button', { name: 'Taxi 1' }).first().click();
  await expect(why.getByRole('listitem')).toHaveCount(1);
  await why.getByRole('button', { name: 'Market Cross' }).click();
  await expect(page.getByRole('group', { name: 'Jam' })).toContainText(/to pass the lights for drivers from Approach/);
  await expect(row('Market Cross')).toHaveAttribute('aria-selected', 'true');
  await expect(chain).toBeHidden();

  // The second number is drawn on the first taxi, so a click there picks it.
  await queue.getByRole('button', { name: 'Why?' }).click();
  await expect(why.getByRole('listitem')).toHaveCount(2);
  const number = await chain.locator('circle').nth(1).elementHandle();
  await number.waitForElementState('stable');
  const { x, y, width, height } = await number.boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
  await expect(why.getByRole('listitem')).toHaveText([/Taxi 1 is at the light/]);

  await page.getByRole('button', { name: 'Congestion overlay' }).click();
  await page.getByRole('button', { name: 'Worst Jam' }).click();
  await expect(row('Market Cross')).toHaveAttribute('aria-selected', 'true');
  await expect(page.getByRole('list', { name: 'Worst jams' }).getByRole('listitem')).toHaveText([/^Market Cross/]);
});
