import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findColour } from './support/pixels';
import { expect, test } from './support/test';

const CENTRE_LINE = [233, 199, 102];
const GREEN_LIGHT = [43, 245, 143];

const node = (id, x, z, rest = {}) => ({ id, position: { x: 40_000 + x, y: 0, z: z - 30_000 }, ...rest });

async function openFromAbove(launch, folder: string, contents) {
  const scene = join(folder, 'roads.scene.json');
  writeFileSync(scene, JSON.stringify({ format: 'greenwave-scene', version: 1, ...contents }));
  const { page } = await launch({ scene });
  await page.getByRole('button', { name: 'Top-down 2D' }).click();
  await page.keyboard.press('Home');
  return { page, view: page.getByRole('application', { name: 'Scene view' }) };
}

test('a road is bent along its curve, kilometres from the origin', { tag: '@pixels' }, async ({ launch, folder }) => {
  // A half circle of radius 15 m, open to the south.
  const bend = { startDirection: { x: 0, y: 0, z: -1 }, endDirection: { x: 0, y: 0, z: 1 } };
  const { page, view } = await openFromAbove(launch, folder, {
    nodes: [node('west', -15, 0), node('east', 15, 0)],
    roads: [{ id: 'arch', from: 'west', to: 'east', lanes: { forward: 2, backward: 2 }, ...bend }],
  });
  const { x, y, width, height } = await view.boundingBox();
  const pixelsPerMetre = height / (2 * 55 * Math.tan(Math.PI / 9));
  // The arc's centre of mass is 2r/π from its chord, and the view's centre is r/2 from it.
  const expected = { x: x + width / 2, y: y + height / 2 - (30 / Math.PI - 7.5) * pixelsPerMetre };
  await expect
    .poll(async () => {
      const line = await findColour(page, CENTRE_LINE);
      return Math.hypot(line.x - expected.x, line.y - expected.y);
    })
    .toBeLessThan(6);
});

test(
  'a signalised junction shows its lights, and counts down in play',
  { tag: '@pixels' },
  async ({ launch, folder }) => {
    const ends = [node('n', 0, -50), node('e', 50, 0), node('s', 0, 50), node('w', -50, 0)];
    const signal = {
      phases: [
        ['n', 's'],
        ['e', 'w'],
      ].map((arms) => ({ go: arms.map((arm) => `${arm}-road`), green: 20 })),
    };
    const { page, view } = await openFromAbove(launch, folder, {
      nodes: [node('middle', 0, 0, { control: 'signal', signal }), ...ends],
      roads: ends.map(({ id }) => ({ id: `${id}-road`, from: id, to: 'middle' })),
      spawners: [{ id: 'traffic', on: 'n', interval: { min: 5, max: 5 } }],
    });
    await expect.poll(async () => (await findColour(page, GREEN_LIGHT)).count).toBeGreaterThan(50);
    await page.keyboard.press('ControlOrMeta+Alt+P');
    await expect(view.getByRole('timer', { name: /^Green for \d+ s/ })).toContainText('N S');
  },
);

test('a label says where vehicles were removed and why, until the run stops', async ({ launch, folder }) => {
  const { page, view } = await openFromAbove(launch, folder, {
    settings: { warmUp: 20 },
    nodes: [node('a', 0, 0), node('b', 60, 0), node('c', 160, 0)],
    roads: [
      { id: 'kept', from: 'a', to: 'b' },
      { id: 'doomed', name: 'Doomed Street', from: 'b', to: 'c' },
    ],
    spawners: [{ id: 'traffic', on: 'a', interval: { min: 3, max: 3 } }],
  });
  await page.keyboard.press('ControlOrMeta+Alt+P');
  await expect(page.getByRole('timer', { name: 'Simulated time' })).toContainText('0:00.1');
  await page.getByRole('treeitem', { name: 'Doomed Street' }).click();
  await page.keyboard.press('Delete');
  await page.keyboard.press('ControlOrMeta+Alt+P');
  await expect(view.getByRole('note').first()).toContainText(/removed lane taken away/i);
  await page.keyboard.press('ControlOrMeta+P');
  await expect(view.getByRole('note')).toHaveCount(0);
});
