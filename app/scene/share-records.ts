import isEqual from 'fast-deep-equal';
import { sameItems } from './list-changes';
import { findById } from './lookup';
import { SCENE_LISTS, type Scene } from './types';

/** `scene`, made of the records of `earlier` wherever they are alike. The compiler knows what has changed by identity. */
export function shareRecords(earlier: Scene | undefined, scene: Scene): Scene {
  if (!earlier) return scene;
  const shared = { ...scene, settings: older(earlier.settings, scene.settings) };
  if (scene.terrain) shared.terrain = older(earlier.terrain, scene.terrain);
  for (const list of SCENE_LISTS) {
    const [before, after]: { id: string }[][] = [earlier[list], scene[list]];
    const records = after.map((record) => older(findById(before, record.id), record));
    Object.assign(shared, { [list]: sameItems(before, records) ? before : records });
  }
  return shared;
}

const older = <Value>(old: Value | undefined, value: Value): Value => (isEqual(old, value) ? old! : value);
