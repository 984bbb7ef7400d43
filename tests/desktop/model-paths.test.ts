import { join, resolve } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fileOfUrl, urlOfFile } from '../../app/desktop/model-url';
import { modelFilesOf } from '../../app/desktop/scene-models';
import { createScene } from '../../app/scene/complete';
import { ModelAccess } from '../../main/models/model-access';
import { withAbsoluteModels, withRelativeModels } from '../../main/models/model-paths';

const name = fc.string({ unit: 'grapheme', minLength: 1 }).filter((text) => !/[/\\]|^\.\.?$/.test(text));

describe("models' paths", () => {
  const root = resolve('/game');
  const moved = (file: string, from: string, to: string) => {
    const scene = createScene({ backdrops: [{ id: 'level', file }], vehicleTypes: [{ id: 'kart', model: { file } }] });
    return modelFilesOf(withRelativeModels(withAbsoluteModels(scene, join(root, from)), join(root, to)));
  };

  it.each([
    ['art/a.glb', 'a.json', 'b.json', 'art/a.glb'],
    ['art/a.glb', 'a.json', 'x/y/b.json', '../../art/a.glb'],
    ['../art/a.glb', 'x/a.json', 'art/b.json', 'a.glb'],
    ['.\\art\\a.glb', 'a.json', 'a.json', 'art/a.glb'],
    [join(root, 'art/a.glb'), 'x/a.json', 'b.json', 'art/a.glb'],
    ['\\\\nas\\art\\a.glb', 'a.json', 'x/b.json', '//nas/art/a.glb'],
  ])('%s named by %s is saved to %s as %s', (file, from, to, expected) => {
    expect(moved(file, from, to)).toEqual([expected, expected]);
  });

  it('survive the trip through an address, whatever their characters', () => {
    const property = fc.property(fc.constantFrom('/', 'C:/', '//server/'), fc.array(name), (start, names) => {
      expect(fileOfUrl(urlOfFile(start + names.join('/')))).toBe(start + names.join('/'));
    });
    fc.assert(property, { seed: 1 });
  });

  it('a bare "%" stays in a name, even before letters that could be hexadecimal', () => {
    expect(fileOfUrl(`${urlOfFile('/art/')}50%faded%20stra%C3%9Fe.png`)).toBe('/art/50%faded straße.png');
    for (const name of ['café%back.png', '木%80.png', '🚌%bad.png', '%e2%82.png', '%c0%80.png'])
      expect(fileOfUrl(urlOfFile('/art/') + name)).toBe(`/art/${name}`);
  });
});

describe('access to models', () => {
  const json = (...uris: string[]) => Buffer.from(JSON.stringify({ images: uris.map((uri) => ({ uri })) }));
  async function serving(file: string, bytes: Buffer) {
    const access = new ModelAccess();
    access.name([file]);
    await access.admit(file, bytes);
    return access;
  }

  it('follows names as exporters write them', async () => {
    const access = await serving('/a/m.gltf', json('t%201.png', 't 2.png', '50%.png', './b/木.png', '../shared/t.png'));
    const named = ['/a/t 1.png', '/a/t 2.png', '/a/50%.png', '/a/b/木.png', '/shared/t.png'];
    expect(named.filter((file) => !access.allows(file))).toEqual([]);
    expect(access.allows('/a/other.png')).toBe(false);
  });

  it('reads the names in a binary model, and in text with a byte order mark', async () => {
    const header = Buffer.alloc(20, 'glTF');
    header.writeUInt32LE(json('t.png').length, 12);
    expect((await serving('/m.glb', Buffer.concat([header, json('t.png'), Buffer.alloc(9)]))).allows('/t.png')).toBe(
      true,
    );
    expect((await serving('/m.gltf', Buffer.concat([Buffer.from('\ufeff'), json('t.png')]))).allows('/t.png')).toBe(
      true,
    );
  });

  it('gives nothing but images and buffers', async () => {
    const access = await serving('/a/m.gltf', json('.ssh/key', '../keys.bin', '../notes.txt', '..%2Fdiary.txt'));
    expect(
      ['/a/.ssh/key', '/keys.bin', '/notes.txt', '/diary.txt', '/a/../diary.txt'].filter((file) => access.allows(file)),
    ).toEqual([]);
  });

  it('ends when the scene no longer names the model', async () => {
    const access = await serving('/m.gltf', json('t.png'));
    access.name([]);
    expect([access.allows('/m.gltf'), access.allows('/t.png')]).toEqual([false, false]);
  });
});
