import { expect, it } from 'vitest';
import { createScene } from '../../app/scene/complete';
import { parseScene } from '../../app/scene/read';
import { currentScene, edit, loadScene, useDocument } from '../../renderer/document/document';
import { sceneJson } from '../../renderer/files/file-state';
import { useNotices } from '../../renderer/notices/notices';
import { commit } from '../../renderer/tools/commit';
import { node, through } from '../rail/railways';

/** A thousand kilometres of road. */
const rows = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
const country = createScene({
  nodes: rows.flatMap((row) => [node(`w${row}`, -50_000, 100 * row), node(`e${row}`, 50_000, 100 * row)]),
  roads: rows.flatMap((row) => through('street', [`w${row}`, `e${row}`])),
});

const widened = (list, each) => ({
  ...country,
  [list]: country[list].map((record) => ({ ...record, lanes: { forward: each, backward: each } })),
});

it.each([
  ['roads', (scene) => edit('Widen', () => scene)],
  ['roadTypes', (scene) => edit('Widen', () => scene)],
  ['roads', (scene) => commit('Widen', scene)],
])('widens %s only as far as a scene that can be saved and recovered', (list, make) => {
  loadScene(country);
  useNotices.setState({ notices: [] });
  make(widened(list, 6));
  expect([currentScene(), useDocument.getState().past]).toEqual([country, []]);
  expect(useNotices.getState().notices).toMatchObject([{ detail: expect.stringContaining('lanes are 12000 km') }]);
  make(widened(list, 5));
  expect(parseScene(sceneJson(currentScene()))[list][0].lanes.forward).toBe(5);
});
