import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { glbOfBoxes } from '../support/levels';
import { PROJECT, type Editor } from './support/editor';
import { findColour } from './support/pixels';
import { expect, test } from './support/test';

const SHARED = join(PROJECT, '../shared/data/gltf');
const MAGENTA = [255, 0, 255];
const CYAN = [0, 255, 255];
const YELLOW = [255, 255, 0];

const writeBoxes = async (file: string, boxes) => writeFileSync(file, await glbOfBoxes(boxes));

/** One street heading east, with a few vehicles already on it when Play starts. */
function writeStreet(folder: string, rest = {}, spawner = {}) {
  const file = join(folder, 'street.scene.json');
  const waypoints = [-25, 25].map((x) => ({ x, y: 0, z: 0 }));
  const spawners = [{ id: 'cars', on: 'street', interval: { min: 3, max: 3 }, speed: { min: 5, max: 5 }, ...spawner }];
  const scene = {
    format: 'greenwave-scene',
    version: 1,
    settings: { warmUp: 6 },
    paths: [{ id: 'street', waypoints }],
  };
  writeFileSync(file, JSON.stringify({ ...scene, spawners, ...rest }));
  return file;
}

async function addModel(editor: Editor, file: string) {
  await editor.answerOpen(file);
  await editor.page.getByRole('button', { name: 'Add Model…' }).click();
}

async function stepFromAbove({ page }: Editor) {
  await page.getByRole('button', { name: 'Top-down 2D' }).click();
  await page.keyboard.press('ControlOrMeta+Alt+P');
}

const errorsOf = ({ page }: Editor) => page.getByRole('region', { name: 'Notices' }).getByRole('alert');
const typesOf = ({ page }: Editor) => page.getByRole('group', { name: 'Vehicle types' }).getByRole('img');
const pixelsOf = ({ page }: Editor, colour) => expect.poll(async () => (await findColour(page, colour)).count);

test(
  'a model drives nose first, over a level that lies below the ground',
  { tag: '@pixels' },
  async ({ launch, folder }) => {
    // In centimetres, far from its origin, with its nose toward −X.
    await writeBoxes(join(folder, 'car.glb'), [
      { colour: MAGENTA, size: [200, 150, 180], at: [900, -400, 700] },
      { colour: CYAN, size: [200, 150, 180], at: [1100, -400, 700] },
    ]);
    await writeBoxes(join(folder, 'level.glb'), [{ colour: YELLOW, size: [20, 1, 20], at: [0, -3, 0] }]);
    const vehicleTypes = [{ id: 'mine', model: { file: 'car.glb', nose: '-x', scale: 0.01 } }];
    const backdrops = [{ id: 'level', file: 'level.glb' }];
    const editor = await launch({
      scene: writeStreet(folder, { vehicleTypes, backdrops }, { vehicles: ['mine'], count: 1 }),
    });
    await pixelsOf(editor, YELLOW).toBeGreaterThan(10_000);
    await stepFromAbove(editor);
    await pixelsOf(editor, MAGENTA).toBeGreaterThan(200);

    const [nose, tail, level] = await Promise.all(
      [MAGENTA, CYAN, YELLOW].map((colour) => findColour(editor.page, colour)),
    );
    expect(nose.x - tail.x).toBeGreaterThan(10);
    expect(Math.abs(nose.y - level.y)).toBeLessThan(2);
  },
);

test(
  'a level that lies far from its origin is in view once it is added',
  { tag: '@pixels' },
  async ({ launch, folder }) => {
    await writeBoxes(join(folder, 'level.glb'), [{ colour: YELLOW, size: [200, 1, 200], at: [3000, 40, 5000] }]);
    const editor = await launch({ scene: writeStreet(folder), switches: [] });
    await editor.answerOpen(join(folder, 'level.glb'));
    await editor.menu('Create', 'Add Backdrop…');
    await pixelsOf(editor, YELLOW).toBeGreaterThan(10_000);
  },
);

test("a model's preview says which way is forward, and its size follows its nose", async ({ launch, folder }) => {
  await writeBoxes(join(folder, 'car.glb'), [{ colour: CYAN, size: [2, 1.5, 3], at: [0, 0, 0] }]);
  const editor = await launch({ scene: writeStreet(folder) });
  await addModel(editor, join(folder, 'car.glb'));
  await expect(editor.page.getByText('Drives this way')).toBeVisible();
  await editor.page.getByRole('combobox', { name: 'Nose' }).selectOption({ label: '+X' });
  await expect(editor.page.getByRole('textbox', { name: 'Width', exact: true })).toHaveValue('3');
});

test('models that cannot be read are refused with the reason', async ({ launch, folder }) => {
  const json = Buffer.from(JSON.stringify({ asset: { version: '1.0' } }));
  const header = Buffer.concat([
    Buffer.from('glTF'),
    Buffer.from(new Uint32Array([1, 20 + json.length, json.length, 0]).buffer),
  ]);
  const files = [
    ['old.glb', Buffer.concat([header, json]), /glTF 1\.0/],
    ['old.gltf', json, /glTF 1\.0/],
    ['noise.glb', 'not a model', /not a readable glTF 2\.0 file/],
    ['empty.gltf', JSON.stringify({ asset: { version: '2.0' }, scenes: [{}] }), /no meshes/],
  ] as const;
  const editor = await launch({ scene: writeStreet(folder) });
  for (const [name, contents, reason] of files) {
    writeFileSync(join(folder, name), contents);
    await addModel(editor, join(folder, name));
    await expect(errorsOf(editor)).toContainText(reason);
    await editor.page.getByRole('button', { name: 'Dismiss' }).click();
  }
  await expect(typesOf(editor)).toHaveCount(8);
});

test('a type whose model is missing drives with its built-in body', { tag: '@pixels' }, async ({ launch, folder }) => {
  const vehicleTypes = [{ id: 'mine', shape: 'taxi', model: { file: 'gone.glb' } }];
  const editor = await launch({ scene: writeStreet(folder, { vehicleTypes }, { vehicles: ['mine'] }) });
  editor.allowFault(/404/);
  await expect(errorsOf(editor)).toContainText(/gone\.glb.*built-in body/);
  await stepFromAbove(editor);
  await pixelsOf(editor, [255, 200, 36]).toBeGreaterThan(500);
});

test.describe('public models', () => {
  test.skip(!existsSync(SHARED), 'They are kept outside the project');

  // Each colour comes from that model's texture.
  for (const [file, colour] of [
    ['kenney_racing/vehicle-truck-red.glb', [245, 105, 65]],
    ['milktruck_external/CesiumMilkTruck.gltf', [108, 171, 222]],
    ['milktruck_draco/CesiumMilkTruck.gltf', [108, 171, 222]],
  ] as const) {
    test(`${file} is added to the car pool and drives, textured`, { tag: '@pixels' }, async ({ launch, folder }) => {
      const vehicleTypes = ['sedan', 'hatchback', 'suv', 'taxi', 'van', 'truck', 'bus'].map((id) => ({
        id,
        weight: 0,
      }));
      const editor = await launch({ scene: writeStreet(folder, { vehicleTypes }, { hidden: true }) });
      await addModel(editor, join(SHARED, file));
      await expect(typesOf(editor)).toHaveCount(9);
      await editor.page.getByRole('button', { name: 'Top-down 2D' }).click();
      const before = await findColour(editor.page, [...colour]);
      await editor.page.keyboard.press('ControlOrMeta+Alt+P');
      await pixelsOf(editor, colour).toBeGreaterThan(before.count + 200);
      await expect(errorsOf(editor)).toHaveCount(0);
    });
  }

  test(
    'the Kenney tile is a backdrop, and the glTF 1.0 truck is refused',
    { tag: '@pixels' },
    async ({ launch, folder }) => {
      const backdrops = [{ id: 'tile', file: join(SHARED, 'kenney_racing/track-tents.glb'), scale: 3 }];
      const editor = await launch({ scene: writeStreet(folder, { backdrops }) });
      await pixelsOf(editor, [255, 200, 95]).toBeGreaterThan(2000);
      await addModel(editor, join(SHARED, 'milktruck_gltf1/CesiumMilkTruck.glb'));
      await expect(errorsOf(editor)).toContainText('glTF 1.0');
    },
  );
});
