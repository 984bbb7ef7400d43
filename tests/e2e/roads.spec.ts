// A small town from an empty scene, by mouse and keyboard alone, judged by what the window shows and the file it saves.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readJson, writeScene } from './support/files';
import { expect, test } from './support/test';

/** Places are given as [east, south] in five-hundredths of the view's height, which the zoom makes about a metre. */
const UNITS = 500;
const ZOOM_OUT = 800;

async function emptyMap(launch, folder) {
  const editor = await launch({ scene: writeScene(join(folder, 'earlier.scene.json')) });
  const { page } = editor;
  const file = join(folder, 'town.scene.json');
  await expect(page.getByRole('treeitem', { name: 'High Street' })).toBeVisible();
  await page.keyboard.press('ControlOrMeta+n');
  await expect(page.getByRole('region', { name: 'First step' })).toBeVisible();
  await editor.answerSave(file);
  await page.keyboard.press('ControlOrMeta+s');
  await expect.poll(editor.title).toBe('town — Greenwave');

  async function pointAt([east, south], steps = 1) {
    const { x, y, width, height } = await page.getByRole('application', { name: 'Scene view' }).boundingBox();
    await page.mouse.move(x + width / 2 + (east * height) / UNITS, y + height / 2 + (south * height) / UNITS, {
      steps,
    });
  }
  /** Waits until the status bar promises the right thing. */
  async function press(place, promise) {
    await pointAt(place);
    await expect(page.getByLabel('Status bar')).toContainText(promise);
    await page.mouse.down();
  }
  await pointAt([0, 0]);
  await page.keyboard.press('2');
  await page.mouse.wheel(0, ZOOM_OUT);
  return {
    page,
    file,
    async click(place, promise) {
      await press(place, promise);
      await page.mouse.up();
    },
    async drag(from, to, promise) {
      await press(from, promise);
      await pointAt(to, 4);
      await page.mouse.up();
    },
    async save() {
      await page.keyboard.press('ControlOrMeta+s');
      await expect.poll(editor.title).toBe('town — Greenwave');
      return readJson(file);
    },
    figure: async (name) =>
      parseInt(await page.getByRole('group', { name, exact: true }).locator('strong').innerText()),
  };
}

test('a town is drawn over a hill, played, reshaped, retimed and undone', async ({ launch, folder }) => {
  test.slow();
  const { page, file, click, drag, save, figure } = await emptyMap(launch, folder);
  const { keyboard } = page;
  const first = readFileSync(file, 'utf8');
  const options = page.getByRole('toolbar', { name: 'Road options' });
  const [STARTS, BENDS, ENDS] = ['starts', 'bends', 'ends'].map((what) => `Click where the road ${what}`);
  const pressTimes = async (key, times) => {
    for (let time = 0; time < times; time++) await keyboard.press(key);
  };

  await test.step('raise a hill', async () => {
    await keyboard.press('g');
    await pressTimes(']', 3);
    await drag([-230, -120], [-90, 20], 'Drag to raise the ground');
  });

  await test.step('draw a curved avenue over it, and two streets', async () => {
    await keyboard.press('t');
    await options.getByRole('combobox', { name: 'Road type' }).selectOption('avenue');
    await options.getByRole('button', { name: 'Curved' }).click();
    await click([-290, 70], STARTS);
    await click([-190, -100], BENDS);
    await click([30, -100], ENDS);
    await keyboard.press('m');
    await click([300, -100], ENDS);
    await keyboard.press('Escape');
    await options.getByRole('combobox', { name: 'Road type' }).selectOption('street');
    await keyboard.press('m');
    await click([-290, 70], STARTS);
    await click([300, 70], ENDS);
    await keyboard.press('Escape');
    await click([100, -190], STARTS);
    await click([100, 200], ENDS);
  });

  await test.step('carry on by a bridge, and down to the avenue', async () => {
    await click([220, 200], ENDS);
    await pressTimes('PageUp', 3);
    await expect(options).toContainText('6 m above');
    await click([220, 110], ENDS);
    await click([220, 30], ENDS);
    await pressTimes('PageDown', 3);
    await click([220, -100], ENDS);
    await keyboard.press('Escape');
  });

  await test.step('convert one junction to a roundabout, and give another a signal', async () => {
    await keyboard.press('o');
    await click([100, 70], 'Click to convert this junction');
    await click([100, -100], 'Click to select');
    await page.getByRole('combobox', { name: 'Control' }).selectOption('signal');
  });

  const drawn = await save();
  const nodeOf = (scene, id) => scene.nodes.find((node) => node.id === id);
  const endsOf = (type) => drawn.roads.flatMap((road) => (road.type === type ? [road.from, road.to] : []));
  const signalled = drawn.nodes.find(({ control }) => control === 'signal');
  const armsOf = ({ id }) => drawn.roads.filter(({ from, to }) => from === id || to === id).length;
  expect(Math.max(...endsOf('avenue').map((id) => nodeOf(drawn, id).position.y))).toBeGreaterThan(5);
  expect(drawn.nodes.filter(({ elevation }) => elevation === 6).map(armsOf)).toEqual([2, 2]);
  expect(endsOf('roundabout').map((id) => armsOf({ id }))).toEqual(Array(8).fill(3));
  expect(drawn.nodes.filter((node) => armsOf(node) === 4)).toEqual([signalled]);

  await test.step('add traffic and play', async () => {
    await keyboard.press('v');
    await click([300, -100], 'Click to put a spawner on this node');
    await click([100, -190], 'Click the nodes that its vehicles drive to');
    await click([300, 70], 'Click the nodes that its vehicles drive to');
    await keyboard.press('Enter');
    await page.getByRole('slider', { name: 'Ambient vehicles' }).first().focus();
    await pressTimes('ArrowRight', 20);
    await keyboard.press('ControlOrMeta+p');
    await page.getByRole('combobox', { name: 'Play speed' }).selectOption('4');
    await page.getByRole('tab', { name: 'Traffic' }).click();
    await expect.poll(() => figure('Arrived'), { timeout: 120_000 }).toBeGreaterThan(0);
  });

  await test.step('drag the junction under traffic, and retime its first phase', async () => {
    const arrived = await figure('Arrived');
    await drag([100, -100], [115, -115], /Click to select|Drag to move/);
    const edge = page.getByRole('slider', { name: 'End of Phase 1 Green' });
    await edge.hover();
    const green = Number(await edge.getAttribute('aria-valuenow'));
    const { x, y } = await edge.boundingBox();
    await page.mouse.down();
    await page.mouse.move(x + 60, y, { steps: 4 });
    await page.mouse.up();

    const { position, signal } = nodeOf(await save(), signalled.id);
    expect(position.x - signalled.position.x).toBeGreaterThan(10);
    expect(signal.phases[0].green).toBeGreaterThan(green);
    await page.getByRole('tab', { name: 'Traffic' }).click();
    await expect.poll(() => figure('Arrived'), { timeout: 120_000 }).toBeGreaterThan(arrived + 3);
    await expect(page.getByRole('region', { name: 'Notices' })).not.toContainText('could not be kept');
  });

  await test.step('undo it all', async () => {
    const undo = page.getByRole('toolbar').getByRole('button', { name: /^Undo/ });
    while (await undo.isEnabled()) await keyboard.press('ControlOrMeta+z');
    await save();
    expect(readFileSync(file, 'utf8')).toBe(first);
  });
});
