import { mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ModelAccess } from '../../main/models/model-access';
import { FileWatcher } from '../../main/files/file-watcher';

test('a model is reported when the folder of its textures is replaced, unless it has left the scene', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'watch-')).replaceAll('\\', '/');
  const [kept, removed] = ['kept', 'removed'].map((name) => `${folder}/${name}.gltf`);
  const changed = new Set();
  const watcher = new FileWatcher((model) => changed.add(model));
  const access = new ModelAccess((files) => watcher.watch(files));
  onTestFinished(() => {
    access.name([]);
    rmSync(folder, { recursive: true });
  });
  access.name([removed, kept]);
  for (const model of [removed, kept]) await access.admit(model, Buffer.from('{"images":[{"uri":"maps/brick.png"}]}'));
  access.name([kept]);

  // Until it is seen: the watcher's first look at the disk is not announced.
  function exportTextures() {
    mkdirSync(`${folder}/new`);
    writeFileSync(`${folder}/new/brick.png`, 'bricks');
    rmSync(`${folder}/maps`, { recursive: true, force: true });
    renameSync(`${folder}/new`, `${folder}/maps`);
    return [...changed];
  }
  await expect.poll(exportTextures, { interval: 1200 }).toEqual([kept]);
});
