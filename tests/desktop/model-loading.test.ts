import { expect, test, vi } from 'vitest';
import { BoxGeometry, Mesh } from 'three';
import { createScene } from '../../app/scene/complete';
import { loadScene } from '../../renderer/document/document';
import { requestModel, useModels } from '../../renderer/models/load';
import { readGltf } from '../../renderer/models/read-gltf';
import { useNotices } from '../../renderer/notices/notices';

vi.mock('../../renderer/models/read-gltf', () => ({ readGltf: vi.fn() }));

test.each([
  ['fails', (read) => read.reject(new Error('It is not part of the open scene.'))],
  ['succeeds', (read) => read.resolve({ root: new Mesh(new BoxGeometry()), missing: ['bricks.png'] })],
])('a model that %s after another scene has opened is stopped, and leaves no trace', async (_, finish) => {
  const read = {};
  readGltf.mockReset().mockReturnValue(new Promise((resolve, reject) => Object.assign(read, { resolve, reject })));
  requestModel('/levels/downtown.glb');
  await expect.poll(() => readGltf).toHaveBeenCalled();
  loadScene(createScene());
  expect(readGltf.mock.calls[0][1].aborted).toBe(true);
  finish(read);
  await new Promise((resolve) => setTimeout(resolve));
  expect(useNotices.getState().notices).toEqual([]);
  expect(useModels.getState().statuses.size).toBe(0);
});
