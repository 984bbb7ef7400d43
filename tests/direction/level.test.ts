import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { MeshoptEncoder } from 'meshoptimizer';
import { afterAll, expect, test, vi } from 'vitest';
import { groundFor } from '../../app/art/ground';
import { levelOf } from '../../app/art/level';
import { dropObjects } from '../../app/edits/drop';
import { applyFix } from '../../app/problems/apply-fix';
import { findProblems } from '../../app/problems/find-problems';
import { createScene } from '../../app/scene/complete';
import { parseScene } from '../../app/scene/read';
import { ShapeStore } from '../../sim/process/shape-store';
import { readShape } from '../../sim/threads/read-shape';
import { line } from '../problems/cases';
import { backdrops, glbOfBoxes, levelFrom, slab } from '../support/levels';
import { road } from '../support/random-roads';
import { spawner } from '../support/runs';

const folder = mkdtempSync(join(tmpdir(), 'level-')).replaceAll('\\', '/');
afterAll(() => rmSync(folder, { recursive: true }));
function written(name, content) {
  writeFileSync(`${folder}/${name}`, content);
  return `${folder}/${name}`;
}

const bridge = (top) => slab(top, { size: [12, 1, 400] });
const house = { at: [0, 4, 0], size: [20, 8, 20] };

test.each([
  ['ground that has sunk', [slab(-3)], -3],
  ['ground that has risen', [slab(2)], 2],
  ['ground that has risen far', [slab(30)], 30],
  ['risen ground over a sea', [slab(-20), slab(5)], 5],
  ['risen ground under a bridge', [slab(2), bridge(7)], 2],
  ['sunken ground under a nearer bridge', [slab(-6), bridge(4)], -6],
  ['the floor of a wide hall', [slab(0), slab(4)], 0],
  ['the ground under a house', [slab(-1), house], -1],
  ['the ground under a crate', [slab(0), { at: [0, 0.5, 0], size: [2, 1, 2] }], 0],
  ['nothing under a lone bridge', [bridge(6)], undefined],
  ['nothing under a lone roof', [house], undefined],
])('a point finds %s', (_, boxes, height) => {
  const found = groundFor(levelFrom(boxes).floorsAt, { x: 0, y: 0, z: 0 });
  expect(found).toEqual(height === undefined ? undefined : expect.closeTo(height, 3));
});

test('a line of sight meets a backdrop that is moved, turned and scaled', () => {
  const pose = { position: { x: 100, y: 0, z: 0 }, heading: 90, scale: 2 };
  const level = levelFrom([{ at: [0, 2, 10], size: [2, 4, 2] }], pose);
  expect(level.firstHit({ x: 0, y: 7, z: 0 }, { x: 200, y: 7, z: 0 }).x).toBeCloseTo(118);
  expect(level.firstHit({ x: 0, y: 9, z: 0 }, { x: 200, y: 9, z: 0 })).toBeUndefined();
});

test('a bridge does not float, and keeps its elevation when dropped', () => {
  const nodes = [0, 6, 0].map((y, at) => ({ id: `n${at}`, position: { x: 100 * at - 100, y, z: 0 }, elevation: y }));
  const scene = createScene({ nodes, roads: [road('n0', 'n1'), road('n1', 'n2')], backdrops });
  expect(findProblems(scene, undefined, levelFrom([slab(0)]))).toEqual([]);
  const refs = scene.roads.map(({ id }) => ({ kind: 'roads', id }));
  const { floorsAt } = levelFrom([slab(2)]);
  const dropped = dropObjects(scene, refs, floorsAt);
  expect(dropped.nodes.map(({ position }) => position.y)).toEqual([2, 8, 2]);
  expect(dropObjects(dropped, refs, floorsAt)).toBe(dropped);
});

test('dropping a folder drops what it holds, but for cameras and what is locked', () => {
  const aloft = { position: { x: 0, y: 30, z: 0 }, folder: 'set' };
  const scene = createScene({
    folders: [{ id: 'set' }],
    players: [
      { id: 'hiker', ...aloft },
      { id: 'sniper', ...aloft, locked: true },
    ],
    bookmarks: [{ id: 'vista', ...aloft }],
    backdrops,
  });
  const { players, bookmarks } = dropObjects(scene, [{ kind: 'folders', id: 'set' }], levelFrom([slab(2)]).floorsAt);
  expect([...players, ...bookmarks].map(({ position }) => position.y)).toEqual([2, 30, 30]);
});

test('lifting a path takes its crossing along, and leaves its flyover in the air', () => {
  const scene = createScene({
    paths: [line('main', '-180,0 -100,0 0,0,8 100,0')],
    spawners: [spawner('main', 10)],
    crossings: [{ id: 'lights', position: { x: -140, y: 0, z: 0 } }],
    backdrops,
  });
  const level = levelFrom([slab(2)]);
  const fixed = applyFix(
    scene,
    findProblems(scene, undefined, level).find(({ code }) => code === 'under-backdrop').fix,
    level.floorsAt,
  );
  expect(fixed.paths[0].waypoints.map(({ y }) => y)).toEqual([2, 2, 8, 2]);
  expect(fixed.crossings[0].position.y).toBe(2);
  expect(findProblems(fixed, undefined, level).filter(({ code }) => code.endsWith('backdrop'))).toEqual([]);
});

test.each(['downtown', 'town', 'interchange', 'living-town', 'boulevard'])(
  'the %s sample fits its backdrop',
  async (name) => {
    const inSamples = (file) => fileURLToPath(new URL(`../../assets/samples/${file}`, import.meta.url));
    const scene = parseScene(readFileSync(inSamples(`${name}.scene.json`), 'utf8'));
    const [{ file }] = scene.backdrops;
    const level = levelOf(scene, new Map([[file, await readShape(inSamples(file))]]));
    expect(level).toBeDefined();
    expect(findProblems(scene, undefined, level)).toEqual([]);
  },
);

test('a mirrored, instanced strip that meshopt has packed is read face up', async () => {
  await MeshoptEncoder.ready;
  const square = new Uint8Array(new Float32Array([0, 0, 0, 0, 0, 1, 1, 0, 0, 1, 0, 1]).buffer);
  const packed = MeshoptEncoder.encodeGltfBuffer(square, 4, 12, 'ATTRIBUTES');
  written('a square.bin', packed);
  const shifts = Buffer.from(new Float32Array([0, 3, 0, 0, 5, 0]).buffer).toString('base64');
  const EXT_meshopt_compression = {
    buffer: 0,
    byteLength: packed.length,
    byteStride: 12,
    count: 4,
    mode: 'ATTRIBUTES',
  };
  const gltf = {
    asset: { version: '2.0' },
    scenes: [{ nodes: [0] }],
    nodes: [
      { mesh: 0, scale: [-1, 1, 1], extensions: { EXT_mesh_gpu_instancing: { attributes: { TRANSLATION: 1 } } } },
    ],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 }, mode: 5 }] }],
    accessors: [4, 2].map((count, bufferView) => ({ bufferView, count, type: 'VEC3', componentType: 5126 })),
    bufferViews: [
      { buffer: 2, byteLength: 48, extensions: { EXT_meshopt_compression } },
      { buffer: 1, byteLength: 24 },
    ],
    buffers: [
      { uri: 'a%20square.bin', byteLength: packed.length },
      { uri: `data:application/octet-stream;base64,${shifts}`, byteLength: 24 },
      { byteLength: 48 },
    ],
  };
  const shape = await readShape(written('strip.gltf', JSON.stringify(gltf)));
  const { floorsAt } = levelOf(createScene({ backdrops }), new Map([['level.glb', shape]]));
  for (const x of [-0.1, -0.9]) expect(floorsAt(x, -x).map(Math.round)).toEqual([3, 5]);
});

test('the old shape stays while a file is half written, and goes with its backdrop', async () => {
  const file = written('level.glb', await glbOfBoxes([slab(0)]));
  const scene = createScene({ backdrops: [{ id: 'level', file }] });
  const read = vi.fn(readShape);
  const store = new ShapeStore(read, () => undefined);
  const height = () => store.levelOf(scene)?.floorsAt(3, 1)[0];
  await expect.poll(height).toBeCloseTo(0);

  const raised = await glbOfBoxes([slab(2)]);
  store.refresh(written('level.glb', raised.subarray(0, -40)));
  await expect.poll(() => read.mock.settledResults[1]?.value?.message).toMatch(/cut short/);
  expect(height()).toBeCloseTo(0);
  store.refresh(written('level.glb', raised));
  await expect.poll(height).toBeCloseTo(2);

  store.levelOf(createScene());
  expect(height()).toBeUndefined();
  await expect.poll(height).toBeCloseTo(2);
});
