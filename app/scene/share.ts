import isEqual from 'fast-deep-equal';
import { findById } from './lookup';
import { SCENE_LISTS, type Scene } from './types';

const oldIfEqual = <Part>(old: Part | undefined, part: Part): Part => (isEqual(old, part) ? (old as Part) : part);

/** `scene`, made of `earlier`'s records wherever they are equal, so that only what differs is compiled and drawn again. */
export function sharingRecords(scene: Scene, earlier: Scene): Scene {
  const shared = { ...scene, settings: oldIfEqual(earlier.settings, scene.settings) };
  if (scene.terrain) shared.terrain = oldIfEqual(earlier.terrain, scene.terrain);
  for (const list of SCENE_LISTS) {
    const before: { id: string }[] = earlier[list];
    const records = scene[list].map((record) => oldIfEqual(findById(before, record.id), record));
    Object.assign(shared, { [list]: oldIfEqual(before, records) });
  }
  return shared;
}
