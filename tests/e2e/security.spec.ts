import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { REQUESTS } from '../../app/desktop/bridge';
import { errorsOf, expectTitle, readJson, writeFile, writeModel, writeScene } from './support/files';
import { expect, test } from './support/test';

test(
  'the page is sandboxed, and main refuses what the designer has not chosen',
  { tag: '@packaged' },
  async ({ launch, folder }) => {
    const editor = await launch({ scene: writeScene(join(folder, 'a.scene.json')) });
    const { page } = editor;
    await expectTitle(editor, 'a');

    const preferences = await editor.app.evaluate(({ webContents }) =>
      webContents.getAllWebContents()[0].getLastWebPreferences(),
    );
    expect(preferences).toMatchObject({
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      nodeIntegrationInSubFrames: false,
      webSecurity: true,
      allowRunningInsecureContent: false,
      experimentalFeatures: false,
      webviewTag: false,
      enableBlinkFeatures: '',
    });
    expect(await page.evaluate('[typeof require, typeof process]')).toEqual(['undefined', 'undefined']);
    expect(await page.evaluate('Object.keys(desktop)')).toEqual([...REQUESTS, 'acceptDrop', 'nameModels', 'onEvent']);
    expect(await page.evaluate('Notification.requestPermission()')).toBe('denied');

    const unchosen = writeScene(join(folder, 'b.scene.json'));
    await expect(page.evaluate((path) => desktop.open({ kind: 'file', path }), unchosen)).rejects.toThrow(
      'not been chosen',
    );
    await expect(page.evaluate(() => desktop.open({ kind: 'sample', name: '../../b' }))).rejects.toThrow('no sample');
    await expect(page.evaluate((path) => desktop.acceptDrop(new File([], path)), unchosen)).rejects.toThrow('refused');
    await expect(page.evaluate((path) => desktop.save('{}', path), unchosen)).rejects.toThrow('refused');
    await expect(page.evaluate(() => desktop.save('{}', false))).rejects.toThrow('not a Greenwave scene');
    for (const request of ['importMap', 'importPrefab'])
      await expect(page.evaluate(([name, path]) => desktop[name](path), [request, unchosen])).rejects.toThrow(
        'not been chosen',
      );
    await expect(page.evaluate(() => desktop.renamePrefab('../settings.json', 'a'))).rejects.toThrow('no longer in');

    const fromAnotherPage = await editor.app.evaluate(async ({ app, BrowserWindow }) => {
      const other = new BrowserWindow({
        show: false,
        webPreferences: { preload: `${app.getAppPath()}/out/preload/index.cjs` },
      });
      await other.loadURL('about:blank');
      return other.webContents.executeJavaScript('desktop.lastExport().catch(String)').finally(() => other.destroy());
    });
    expect(fromAnotherPage).toContain('refused');
  },
);

test("a stranger's scene and the page itself run no script, reach no server or file and go nowhere", async ({
  launch,
  folder,
}) => {
  let visits = 0;
  const server = createServer((_request, response) => response.end(String(++visits))).unref();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const name = `<img src="${url}"> & <b>Co</b>`;
  const model = readJson(writeModel(join(folder, 'level.gltf')));
  const withModel = (file: string, more: object) =>
    writeFile(join(folder, file), JSON.stringify({ ...model, ...more }));
  const materials = [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 } } }];
  const meshes = [{ primitives: [{ attributes: { POSITION: 0 }, material: 0 }] }];
  withModel('texture.gltf', { meshes, materials, textures: [{ source: 0 }], images: [{ uri: `${url}a.png` }] });
  withModel('buffer.gltf', { buffers: [{ uri: `${url}a.bin`, byteLength: 36 }] });
  // Main gives up on its list of images, which the loader never looks at.
  withModel('photo.gltf', { buffers: [{ uri: 'photo.png', byteLength: 36 }], images: 1 });
  const files = ['level.gltf', 'texture.gltf', 'buffer.gltf', 'photo.gltf', `${url}a.glb`];
  const scene = writeScene(join(folder, 'a.scene.json'), {
    backdrops: files.map((file) => ({ id: file, file, name })),
  });
  const editor = await launch({ scene });
  const { page } = editor;
  editor.allowFault(
    /Content Security Policy|local resource|Fetch API cannot load|127\.0\.0\.1|status of 404|load texture/,
  );
  await expectTitle(editor, 'a');
  for (const reason of [
    'without some textures',
    'in or below its own folder',
    'photo.png is not a .bin',
    'no such file',
  ])
    await expect(errorsOf(editor).filter({ hasText: reason })).toHaveCount(1);
  await page.getByRole('treeitem', { name }).first().click();
  await expect(page.locator(`img[src="${url}"]`)).toHaveCount(0);

  await page.evaluate(() => document.head.append(Object.assign(document.createElement('script'), { text: 'ran = 1' })));
  expect(await page.evaluate('typeof ran')).toBe('undefined');
  for (const target of [url, pathToFileURL(scene).href]) {
    await expect(page.evaluate((target) => fetch(target, { mode: 'no-cors' }), target)).rejects.toThrow(
      'Failed to fetch',
    );
  }
  // Behind the content policy, the session itself lets nothing out.
  await expect(editor.app.evaluate(({ net }, url) => net.fetch(url), url)).rejects.toThrow('BLOCKED');
  expect(await page.evaluate((url) => window.open(url), url)).toBeNull();
  const stopped = await editor.app.evaluate(({ webContents }, url) => {
    const [contents] = webContents.getAllWebContents();
    void contents.executeJavaScript(`location.href = '${url}'`);
    return new Promise((resolve) => contents.once('will-frame-navigate', (event) => resolve(event.defaultPrevented)));
  }, url);
  expect(stopped).toBe(true);
  expect(visits).toBe(0);
  server.close();
});

test('WebGL works with no GPU', async ({ launch, folder }) => {
  const editor = await launch({ scene: writeScene(join(folder, 'a.scene.json')), switches: ['--disable-gpu'] });
  await expectTitle(editor, 'a');
  const pixel = await editor.page.evaluate(() => {
    const gl = document.createElement('canvas').getContext('webgl2')!;
    const pixel = new Uint8Array(4);
    gl.clearColor(0, 1, 0, 1);
    gl.clear(gl.COLOR_BUFFER_BIT);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
    return [...pixel];
  });
  expect(pixel).toEqual([0, 255, 0, 255]);
});
