import { createScene } from '../../app/scene/complete';
import { node, road } from '../support/random-roads';
import { openPanels } from './support/panels';
import { expect, test } from './support/test';

const ends = [node('west', -70, 0), node('east', 40, 0), node('north', 0, -40)];
const phases = ['north-middle', 'west-middle'].map((arm) => ({ go: [arm], green: 600 }));
const held = createScene({
  settings: { warmUp: 60 },
  nodes: [...ends, node('middle', 0, 0, { signal: { phases, offset: -100 } })],
  roads: ends.map(({ id }) => road(id, 'middle', { name: `From the ${id}` })),
  spawners: [{ id: 'taxis', on: 'west', to: ['north'], interval: { min: 3, max: 3 }, count: 3, vehicles: ['taxi'] }],
  cues: [{ id: 'hold', when: { on: 'time', at: 0 }, actions: [{ do: 'force', target: 'middle', phase: 0 }] }],
});

test('a signal that a cue holds says so, and so does the queue at it', async ({ launch, folder }) => {
  const { page, row } = await openPanels(launch, folder, held);
  await page
    .getByRole('toolbar')
    .getByRole('button', { name: /^Pause/ })
    .click();
  await expect(page.getByRole('timer', { name: 'Green held by a cue' })).toBeVisible();
  await row('From the west').click();
  await page.getByRole('group', { name: 'Longest queue' }).getByRole('button', { name: 'Why?' }).click();
  await expect(page.getByRole('region', { name: 'Why is it stopped?' })).toContainText('held red by a cue');
});
