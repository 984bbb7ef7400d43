import { expect, test } from 'vitest';
import { PLACED_LISTS } from '../../app/edits/objects';
import { exportScene } from '../../app/export/export';
import { createScene } from '../../app/scene/complete';
import { SCENE_FORMAT, SCENE_VERSION, sceneFileSchema } from '../../app/scene/schema';
import { SCENE_LISTS } from '../../app/scene/types';

const listsOf = (record: object) => Object.entries(record).flatMap(([key, value]) => (Array.isArray(value) ? key : []));

test('each list of the file is read, and is one of those that are saved and sent', () => {
  const file = sceneFileSchema.parse({ format: SCENE_FORMAT, version: SCENE_VERSION });
  expect(listsOf(createScene()).sort()).toEqual(listsOf(file).sort());
  expect(SCENE_LISTS.toSorted()).toEqual(listsOf(file).sort());
});

test('each list has a place in the Hierarchy and in an export', () => {
  expect(['variants', 'vehicleTypes', 'roadTypes', ...PLACED_LISTS].sort()).toEqual(SCENE_LISTS.toSorted());
  const exported = JSON.parse([...exportScene(createScene(), 'three')].join(''));
  expect(listsOf(exported)).toEqual(expect.arrayContaining([...SCENE_LISTS]));
});
