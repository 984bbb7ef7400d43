import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, relative } from 'node:path';
import { encode } from 'fast-png';
import { afterAll, expect, test, vi } from 'vitest';
import { DEFAULT_BAKE } from '../../app/bake/options';
import { createScene } from '../../app/scene/complete';
import { filesOutside } from '../../main/models/outside-files';
import { modelReader } from '../../main/models/read-model';
import { glbOfBoxes } from '../support/levels';
import { path, spawner } from '../support/runs';
import { baked, errorsIn, SCENERY } from './player';

const folder = realpathSync(mkdtempSync(join(tmpdir(), 'greenwave-')));
const models = join(folder, 'level/models');
mkdirSync(models, { recursive: true });
afterAll(() => rmSync(folder, { recursive: true }));

const png = encode({ width: 1, height: 1, channels: 3, data: new Uint8Array([1, 2, 3]) });
for (const file of ['private.png', 'level/paint.png']) writeFileSync(join(folder, file), png);
writeFileSync(join(models, 'car.bin'), new Float32Array([0, 0, 0, 1, 0, 0, 0, 1, 2, 0, 0, 1, 0, 0, 1]));
writeFileSync(join(models, 'notes.txt'), 'private '.repeat(10));
symlinkSync(join(folder, 'private.png'), join(models, 'link.png'));

function textured(image, buffer = 'car.bin') {
  const model = {
    asset: { version: '2.0' },
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0, TEXCOORD_0: 1 }, material: 0 }] }],
    materials: [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 } } }],
    textures: [{ source: 0 }],
    images: [{ uri: image }],
    accessors: ['VEC3', 'VEC2'].map((type, at) => ({
      bufferView: 0,
      byteOffset: 36 * at,
      componentType: 5126,
      count: 3,
      type,
    })),
    bufferViews: [{ buffer: 0, byteLength: 60 }],
    buffers: [{ uri: buffer, byteLength: 60 }],
  };
  writeFileSync(join(models, 'car.gltf'), JSON.stringify(model));
  return bakedWith('car.gltf');
}

function bakedWith(file, fit = {}) {
  const scene = createScene({ paths: [path('street', [[0, 0], [99, 0]])], spawners: [spawner('street', 2, 2, { vehicles: ['van'] })] }); // prettier-ignore
  const model = { file: join(models, file), nose: '+z', scale: 1, ...fit };
  const vehicleTypes = scene.vehicleTypes.map((type) => (type.id === 'van' ? { ...type, model } : type));
  return baked(
    { ...scene, vehicleTypes },
    { seconds: 1, without: SCENERY },
    { readModel: modelReader({ sceneFile: join(folder, 'level/a.scene.json') }) },
  );
}

test('a model is turned, scaled and stood on the road, and keeps its colour', async () => {
  writeFileSync(join(models, 'box.glb'), await glbOfBoxes([{ at: [7, 7, 7], size: [8, 3, 4], colour: [255, 0, 0] }]));
  const { glb, nodesIn } = await bakedWith('box.glb', { nose: '+x', scale: 0.5 });
  const [primitive] = nodesIn('Vehicles')[0].getMesh().listPrimitives();
  const positions = primitive.getAttribute('POSITION');
  expect([positions.getMin([]), positions.getMax([])]).toEqual([[-1, 0, -2], [1, 1.5, 2]]); // prettier-ignore
  expect(primitive.getMaterial().getBaseColorFactor()).toEqual([1, 0, 0, 1]);
  expect(await errorsIn(glb)).toEqual([]);
});

test("a texture in the scene's folder is copied in, and the report names it", async () => {
  const { glb, root, report } = await textured('../paint.png');
  expect([...root.listTextures()[0].getImage()]).toEqual([...png]);
  expect(report.notes[0]).toContain('paint.png');
  expect(await errorsIn(glb)).toEqual([]);
});

test('a model gets no other file into the bake', async () => {
  for (const image of ['../../private.png', '%2e%2e/%2e%2e/private.png', 'link.png', 'notes.txt'])
    await expect(textured(image)).rejects.toThrow(`It names "${image}"`);
  await expect(textured('../paint.png', 'notes.txt')).rejects.toThrow('It names "notes.txt"');
  await expect(textured('../paint.png', '../paint.png')).rejects.toThrow('not a .bin file');
  await expect(bakedWith('notes.txt')).rejects.toThrow('not a .gltf or .glb');
  await expect(bakedWith('gone.glb')).rejects.toThrow('there is no such file');
});

test('a file that is only called an image is left out', async () => {
  writeFileSync(join(models, 'diary.png'), 'private '.repeat(10));
  expect(Buffer.from((await textured('diary.png')).glb).includes('private')).toBe(false);
});

const outside = (file, { scene = 'level/a.scene.json', agreed = [], without = [] } = {}) =>
  filesOutside(
    { vehicleTypes: [{ model: { file: join(models, file) } }] },
    { ...DEFAULT_BAKE, without },
    { sceneFile: scene ? join(folder, scene) : undefined },
    agreed,
  );
function writeModel(file, ...images) {
  writeFileSync(file, JSON.stringify({ asset: { version: '2.0' }, images: images.map((uri) => ({ uri })) }));
  return file;
}

test('a model outside the folders is told apart, however the scene reaches it', async () => {
  const [secret, neighbour] = ['secret.glb', 'level-2.glb'].map((name) => writeModel(join(folder, name)));
  writeModel(join(models, 'own.glb'));
  symlinkSync(secret, join(models, 'link.glb'));
  symlinkSync(folder, join(models, 'up'));
  for (const file of ['../../secret.glb', 'link.glb', 'up/secret.glb']) expect(await outside(file)).toEqual([secret]);
  expect(await outside('../../level-2.glb')).toEqual([neighbour]);
  expect(await outside('own.glb', { scene: null })).toHaveLength(1);
  expect(await outside('link.glb', { without: ['vehicles'] })).toEqual([secret]);
  expect(await outside('own.glb')).toEqual([]);
  expect(await outside('link.glb', { agreed: [folder] })).toEqual([]);
  expect(await outside('link.glb', { without: ['vehicles', 'parked'] })).toEqual([]);
});

test("home, Downloads and their like are no scene's own, and textures are listed with their models", async () => {
  const home = join(folder, 'people/home');
  vi.stubEnv('HOME', home).stubEnv('USERPROFILE', home).stubEnv('XDG_CONFIG_HOME', folder);
  writeFileSync(join(folder, 'user-dirs.dirs'), 'XDG_DOWNLOAD_DIR="$HOME/Téléchargements"\n');
  async function asked(place) {
    const at = (name) => join(home, place, name);
    mkdirSync(at('holiday'), { recursive: true });
    writeFileSync(at('holiday/photo.png'), png);
    const model = writeModel(at('car.gltf'), 'holiday/photo.png');
    const files = await outside(relative(models, model), { scene: relative(folder, at('a.scene.json')) });
    return files.map((file) => basename(file));
  }
  for (const place of ['.', '..', 'Downloads', 'OneDrive/Desktop', 'Téléchargements'])
    expect(await asked(place), place).toEqual(['car.gltf', 'photo.png']);
  for (const place of ['game', 'Downloads/level']) expect(await asked(place), place).toEqual([]);
  vi.unstubAllEnvs();
});
