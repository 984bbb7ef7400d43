// What a model from someone else can make each of its readers look at.
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join, win32 } from 'node:path';
import fc from 'fast-check';
import { afterAll, describe, expect, test } from 'vitest';
import { resourceOf } from '../../app/art/gltf-file';
import { isReachable, serverOf } from '../../app/desktop/servers';
import { ModelAccess } from '../../main/models/model-access';
import { modelReader } from '../../main/models/read-model';
import { readShape } from '../../sim/threads/read-shape';

describe("Windows' network paths", () => {
  test.each(['//far/share/a.glb', '\\\\far\\share\\a.glb', '/\\far/a.glb', '//?/UNC/far/a.glb', '//./pipe/a.glb'])(
    '%s is out of reach',
    (file) => expect(isReachable(file, ['nas', '?', '.'])).toBe(false),
  );

  test('local disks and the server of a chosen file are within reach', () => {
    for (const file of ['/art/a.glb', 'D:/art/a.glb', '//nas/art/a.glb'])
      expect(isReachable(file, [serverOf('\\\\NAS\\levels\\a.scene.json')])).toBe(true);
  });

  test('no address in a model leads to another drive or server', () => {
    const step = fc.constantFrom('../', '..\\', '%2e%2e/', '..%5C', '..%2F', '/', '%2F', '%5C', 'far/', 'D:/', '%3F/');
    const models = fc.constantFrom('C:/a/m.gltf', '//nas/art/m.gltf');
    const property = fc.property(models, fc.array(step), (model, steps) => {
      const file = win32.resolve(resourceOf(model, `${steps.join('')}t.png`) ?? model);
      expect(file).toMatch(model.startsWith('C') ? /^C:\\/ : /^\\\\nas\\/);
    });
    fc.assert(property, { seed: 1, numRuns: 2000, examples: [['C:/a/m.gltf', ['../', '../', '/', '/', 'far/']]] });
  });
});

describe.each([
  ['the problems', readShape],
  ['a bake', modelReader({})],
  [
    'the viewport',
    (file, text) => {
      const access = new ModelAccess();
      access.name([file]);
      return access.admit(file, Buffer.from(text));
    },
  ],
])('the reader for %s', (_name, read) => {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'greenwave-')));
  const at = (name) => join(folder, 'level', name);
  afterAll(() => rmSync(folder, { recursive: true }));
  mkdirSync(at('.'));
  for (const name of ['own.bin', 'key', 'photo.png', '../private.bin'])
    writeFileSync(at(name), new Float32Array([0, 0, 0, 0, 0, 1, 1, 0, 0]));
  for (const [link, to] of Object.entries({ 'key.bin': 'key', 'out.bin': '../private.bin', up: '..' }))
    symlinkSync(at(to), at(link));

  function withBuffer(uri) {
    const text = JSON.stringify({
      asset: { version: '2.0' },
      scenes: [{ nodes: [0] }],
      nodes: [{ mesh: 0 }],
      meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
      accessors: [{ bufferView: 0, componentType: 5126, count: 3, type: 'VEC3' }],
      bufferViews: [{ buffer: 0, byteLength: 36 }],
      buffers: [{ uri, byteLength: 36 }],
    });
    writeFileSync(at('m.gltf'), text);
    return read(at('m.gltf'), text);
  }

  test('takes no other file for vertices', async () => {
    await withBuffer('own.bin');
    const elsewhere = ['../private.bin', '..%2Fprivate.bin', 'out.bin', 'up/private.bin', `file://${at('own.bin')}`];
    for (const uri of ['key', 'key.bin', 'photo.png', 'data:/../photo.png', ...elsewhere])
      await expect(withBuffer(uri), uri).rejects.toThrow(`It names "${uri}"`);
  });

  test('reaches no server', async () => {
    let visits = 0;
    const server = createServer((_request, response) => response.end(String(++visits)));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    await expect(withBuffer(`http://127.0.0.1:${server.address().port}/a.bin`)).rejects.toThrow('It names "http');
    expect(visits).toBe(0);
    server.close();
  });
});
