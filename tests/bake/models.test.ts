import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { encode } from 'fast-png';
import { afterAll, expect, test } from 'vitest';
import { DEFAULT_BAKE } from '../../app/bake/options';
import { createScene } from '../../app/scene/complete';
import { modelsOutside } from '../../main/models/outside-models';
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
    { readModel: modelReader(join(folder, 'level/a.scene.json')) },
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
  await expect(bakedWith('notes.txt')).rejects.toThrow('not a .gltf or .glb');
  await expect(bakedWith('gone.glb')).rejects.toThrow('there is no such file');
});

test('a model outside the folders is told apart, however the scene reaches it', () => {
  const [level, secret, neighbour] = ['level', 'secret.glb', 'level-2.glb'].map((name) => join(folder, name));
  for (const file of [secret, neighbour, join(models, 'own.glb')]) writeFileSync(file, '');
  symlinkSync(secret, join(models, 'link.glb'));
  symlinkSync(folder, join(models, 'up'));
  const outside = (file, folders = [level], without = []) =>
    modelsOutside(folders, { vehicleTypes: [{ model: { file: join(models, file) } }] }, { ...DEFAULT_BAKE, without });
  for (const file of ['../../secret.glb', 'link.glb', 'up/secret.glb']) expect(outside(file)).toEqual([secret]);
  expect(outside('../../level-2.glb')).toEqual([neighbour]);
  expect(outside('own.glb', [])).toHaveLength(1);
  expect(outside('link.glb', [level], ['vehicles'])).toEqual([secret]);
  expect(outside('own.glb')).toEqual([]);
  expect(outside('link.glb', [level, folder])).toEqual([]);
  expect(outside('link.glb', [level], ['vehicles', 'parked'])).toEqual([]);
});
