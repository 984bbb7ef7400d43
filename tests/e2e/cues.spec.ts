import { createScene } from '../../app/scene/complete';
import { openPanels } from './support/panels';
import { findColour } from './support/pixels';
import { expect, test } from './support/test';

const CONE_ORANGE = [255, 106, 26];
const PLAYER_NORTH = 25;
/** Trucks and some cars are as orange as cones. */
const white = { type: 'van', weight: 1 };

const avenue = createScene({
  nodes: [-110, 110].map((x) => ({ id: x < 0 ? 'west' : 'east', position: { x, y: 0, z: 0 } })),
  roads: [{ id: 'avenue', from: 'west', to: 'east', type: 'avenue' }],
  spawners: [{ id: 'cars', name: 'Cars', on: 'west', interval: { min: 3, max: 3 }, vehicles: [white] }],
  players: [{ id: 'player', name: 'Hiker', position: { x: 0, y: 0, z: -PLAYER_NORTH } }],
});

test(
  'a cue is built by mouse, fires as the player enters, and is undone by a named one',
  { tag: '@pixels' },
  async ({ launch, folder }) => {
    const { page, row, box, type, expectSaved } = await openPanels(launch, folder, avenue);
    const button = (name) => page.getByRole('button', { name, exact: true });
    const direct = async (name) => {
      await button('Direct the Scene').click();
      await page.getByRole('menuitem', { name }).click();
    };
    await button('Top-down 2D').click();
    const view = await page.getByRole('application', { name: 'Scene view' }).boundingBox();
    const at = (right, down) => [view.x + view.width / 2 + right, view.y + view.height / 2 + down];
    const drag = async (from, to) => {
      await page.mouse.move(...at(...from));
      await page.mouse.down();
      await page.mouse.move(...at(...to), { steps: 2 });
      await page.mouse.up();
    };
    const cones = async () => (await findColour(page, CONE_ORANGE)).count;

    await direct(/^Lane Closure/);
    await drag([0, 26], [160, 26]);
    const pixelsPerMetre = 160 / parseFloat(await box('Length').inputValue());
    const playerDown = -PLAYER_NORTH * pixelsPerMetre;
    await direct(/^Trigger Volume/);
    await drag([-180, playerDown - 30], [-90, playerDown + 30]);
    await button('Make a Cue').click();
    await button('Pick a Target in the Scene').click();
    await page.mouse.click(...at(80, 26));
    await page.getByRole('combobox', { name: 'Add an action' }).selectOption({ label: 'Cars' });
    await page.getByRole('combobox', { name: 'Action 2', exact: true }).selectOption({ label: 'Stop' });
    await button('Move Action 2 Up').click();
    await expect(page.getByText('When the player enters Volume 1, stop Cars and close Closure 1.')).toBeVisible();

    await row('Closure 1').click();
    await button('Make a Cue').click();
    await type('Name', 'All Clear');
    await expectSaved(
      ({ cues, closures }) => [
        cues.map(({ when, actions }) => [when.on, ...actions.map((each) => each.do)]),
        closures[0]?.closed,
      ],
      [
        [
          ['enter', 'stop', 'close'],
          ['name', 'reopen'],
        ],
        false,
      ],
    );

    await button('Play').click();
    const bar = page.getByRole('group', { name: 'Cues' });
    await expect(bar.getByRole('note')).toHaveText(/Drag\s*Hiker\s*into\s*Volume 1/);
    await drag([0, playerDown], [-135, playerDown]);
    const timeline = page.getByRole('group', { name: 'Timeline' });
    await expect(timeline.getByRole('button', { name: /^Cue 1 at / })).toBeVisible();
    await expect(bar.getByRole('note')).toBeHidden();
    await row('Closure 1').dblclick();
    await expect(page.getByRole('group', { name: 'Now' })).toContainText('Closed');
    await expect.poll(cones).toBeGreaterThan(100);
    await bar.getByRole('button', { name: 'All Clear' }).click();
    await expect.poll(cones).toBeLessThan(10);
  },
);
