// Small scenes and models for tests of the editor's files.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect } from '@playwright/test';
import type { SceneSource } from '../../../app/scene/schema';
import type { Editor } from './editor';

export function writeFile(path: string, content: string | Uint8Array) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

export const readJson = (path: string) => JSON.parse(readFileSync(path, 'utf8'));

/** One street with traffic, and whatever is added. */
export function writeScene(path: string, more: Partial<SceneSource> = {}) {
  const waypoints = [-100, 100].map((x) => ({ x, y: 0, z: 0 }));
  const scene = {
    format: 'greenwave-scene',
    version: 1,
    paths: [{ id: 'street', name: 'High Street', waypoints }],
    spawners: [{ id: 'cars', on: 'street', interval: { min: 2, max: 3 } }],
    ...more,
  };
  return writeFile(path, JSON.stringify(scene, null, 2));
}

/** A glTF triangle whose vertices are in a second file, "mesh data/点.bin". */
export function writeModel(path: string) {
  const vertices = new Float32Array([0, 0, 0, 0, 0, 10, 10, 0, 0]);
  const uri = 'mesh data/点.bin';
  writeFile(join(dirname(path), uri), new Uint8Array(vertices.buffer));
  const gltf = {
    asset: { version: '2.0' },
    scene: 0,
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
    accessors: [{ bufferView: 0, componentType: 5126, count: 3, type: 'VEC3', min: [0, 0, 0], max: [10, 0, 10] }],
    bufferViews: [{ buffer: 0, byteLength: vertices.byteLength }],
    buffers: [{ uri: encodeURI(uri), byteLength: vertices.byteLength }],
  };
  return writeFile(path, JSON.stringify(gltf));
}

export const expectTitle = (editor: Editor, name: string) => expect.poll(editor.title).toBe(`${name} — Greenwave`);

export const trafficSlider = (editor: Editor) => editor.page.getByRole('slider', { name: 'Traffic amount' }).first();

/** The simplest edit: five per cent more traffic. */
export const addTraffic = (editor: Editor) => trafficSlider(editor).press('ArrowRight');

export const expectTraffic = (editor: Editor, percent: number) =>
  expect(trafficSlider(editor)).toHaveAttribute('aria-valuetext', `${percent}%`);

export const errorsOf = (editor: Editor) => editor.page.getByRole('region', { name: 'Notices' }).getByRole('alert');
