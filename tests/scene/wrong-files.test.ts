// The editor and the command line both open scenes and import maps through these two functions.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { Document, NodeIO } from '@gltf-transform/core';
import { afterAll, expect, test } from 'vitest';
import { BAKE_GENERATOR } from '../../app/bake/options';
import { exportScene } from '../../app/export/export';
import { createScene } from '../../app/scene/complete';
import { readScene } from '../../app/scene/read';
import { writeScene } from '../../app/scene/write';
import { importMapFile } from '../../main/files/map-file';
import { fullNet, fullOsm } from '../support/full-maps';

const folder = mkdtempSync(join(tmpdir(), 'greenwave-'));
afterAll(() => rmSync(folder, { recursive: true }));

const open = (content) => () => readScene(Buffer.from(content));
function imported(content) {
  writeFileSync(join(folder, 'map'), content);
  return importMapFile(join(folder, 'map'), {});
}

function glb(generator) {
  const document = new Document();
  document.getRoot().getAsset().generator = generator;
  return new NodeIO().writeBinary(document);
}

const saved = writeScene(createScene());
const conflicted = (text) => text.replace(/(?<=\n.*\n)(.*\n)/, '<<<<<<< HEAD\r\n$1=======\n$1>>>>>>> theirs\n');

test.each([
  [/PBF.*osmium/, Buffer.from('\0\0\0\r\n\tOSMHeader\x18\xa3\x01', 'latin1')],
  [/an archive/, 'PK\x03\x04'],
  [/an export/, [...exportScene(createScene(), 'unity')].join('')],
  [/a bake/, await glb(BAKE_GENERATOR)],
  [/a glTF model/, await glb('Blender')],
  [/a picture/, Buffer.from('\x89PNG\r\n', 'latin1')],
  [/Git LFS/, 'version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 12345\n'],
  [/a map in JSON/, '{\n "version": 0.6,\n "osm3s": {},\n "elements": []}'],
  [/after a crash/, Buffer.alloc(4096)],
  [/UTF-16/, Buffer.from(`\ufeff${saved}`, 'utf16le')],
  [/UTF-16/, Buffer.from(fullOsm(), 'utf16le').swap16()],
])('%s is named, whether it is opened or imported', async (kind, content) => {
  expect(open(content)).toThrow(kind);
  await expect(imported(content)).rejects.toThrow(kind);
});

test('a scene and a map are each sent to the other command', async () => {
  for (const map of [fullOsm(), `\ufeff${fullNet()}`, gzipSync(fullOsm())]) expect(open(map)).toThrow(/Import Map/);
  await expect(imported(saved)).rejects.toThrow(/a Greenwave scene or prefab.*File › Open/);
});

test('a merge conflict and a file cut short are named, with the line', async () => {
  expect(open(conflicted(saved))).toThrow(/^line 3, .*merge conflict/);
  expect(open(`<<<<<<< HEAD\n${saved}`)).toThrow(/^line 1, .*merge conflict/);
  expect(open(saved.slice(0, 500))).toThrow(/ends too soon/);
  await expect(imported(conflicted(fullOsm()))).rejects.toThrow(/^line 3: .*merge conflict/);
});

test('a map in another declared encoding is read if that makes no difference, and never misread', async () => {
  const declared = fullOsm().replace('?>', ' encoding="ISO-8859-1"?>');
  expect(await imported(declared)).toEqual(await imported(fullOsm()));
  await expect(imported(Buffer.from(declared.replace('West', 'Straße'), 'latin1'))).rejects.toThrow(/not UTF-8/);
});

test("a SUMO lane's speed is brought within the limits, so that the scene can be saved", async () => {
  const { scene } = await imported(fullNet().replaceAll('13.89', '0'));
  expect(readScene(Buffer.from(writeScene(scene))).roads[0].speedLimit).toBe(0.5);
});
