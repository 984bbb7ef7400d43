import { beforeEach, expect, it, vi } from 'vitest';
import { parseScene } from '../../app/scene/read';
import { desktop } from '../../renderer/desktop/desktop';
import { currentScene, edit, loadScene, undo } from '../../renderer/document/document';
import { followFile, reload } from '../../renderer/files/disk-changes';
import { updateFile, useFile } from '../../renderer/files/file-state';
import { useNotices } from '../../renderer/notices/notices';

vi.mock('../../renderer/desktop/desktop', () => ({ desktop: { checkFile: vi.fn(), reload: vi.fn() } }));

const street = (id: string, z: number) => ({ id, waypoints: [0, 100].map((x) => ({ x, y: 0, z })) });
const sceneWith = (z: number) =>
  parseScene(JSON.stringify({ format: 'greenwave-scene', version: 1, paths: [street('a', 0), street('b', z)] }));
const placeOfB = () => currentScene().paths[1].waypoints[0].z;
const titles = () => useNotices.getState().notices.map(({ title }) => title);
const editSeed = () => edit('Seed', (scene) => ({ ...scene, settings: { ...scene.settings, seed: 7 } }));

function findFile(state: 'same' | 'changed' | 'gone') {
  vi.mocked(desktop.checkFile).mockResolvedValue(state);
  return followFile([]);
}

beforeEach(() => {
  loadScene(sceneWith(20));
  updateFile({ title: 'a', saved: currentScene(), isOutdated: false });
  vi.mocked(desktop.reload).mockResolvedValue({ serial: 2, json: JSON.stringify(sceneWith(40)) });
});

it('reloads a scene that has no edits, as an undo step that keeps the unchanged records', async () => {
  const [untouched] = currentScene().paths;
  await findFile('changed');
  expect([placeOfB(), useFile.getState().dirty]).toEqual([40, false]);
  expect(currentScene().paths[0]).toBe(untouched);
  undo();
  expect([placeOfB(), useFile.getState().dirty]).toEqual([20, true]);
});

it('reloads over unsaved edits only when asked, and Undo brings them back', async () => {
  editSeed();
  await findFile('changed');
  expect([placeOfB(), titles()]).toEqual([20, ['“a” has changed on disk']]);
  await reload();
  expect([placeOfB(), titles()]).toEqual([40, ['“a” was reloaded']]);
  undo();
  expect(currentScene().settings.seed).toBe(7);
});

it('counts a scene as unsaved for as long as its file is gone', async () => {
  await findFile('gone');
  expect([useFile.getState().dirty, titles()]).toEqual([true, ['“a” has been deleted or moved']]);
  await findFile('same');
  expect([useFile.getState().dirty, titles()]).toEqual([false, []]);
});

it('keeps the scene while its file cannot be read, and reloads once it is mended', async () => {
  vi.mocked(desktop.reload).mockRejectedValueOnce(new Error('line 3'));
  await findFile('changed');
  expect([placeOfB(), useFile.getState().dirty, titles()]).toEqual([
    20,
    true,
    [expect.stringMatching(/cannot be read/)],
  ]);
  await findFile('changed');
  expect([placeOfB(), useFile.getState().dirty]).toEqual([40, false]);
});
