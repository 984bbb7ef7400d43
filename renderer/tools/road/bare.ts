import { updateRecords } from '../../../app/edits/objects';
import type { Laid } from '../../../app/edits/roads/lay';
import { findById } from '../../../app/scene/lookup';
import type { Scene } from '../../../app/scene/types';
import { isOverLevel } from '../surface';
import type { Pointer } from '../tool';

/** A level has streets of its own, so a road that lies on it is bare unless the one before is paved. */
export function baredOnLevel(before: Scene, { scene, roadIds, nodeIds }: Laid, pointer: Pointer): Scene {
  const liesOnLevel = nodeIds
    .map((id) => findById(scene.nodes, id)!)
    .every(({ position, elevation }) => !elevation && isOverLevel(scene, pointer, position));
  const followsPaved = before.roads.length > 0 && !before.roads.at(-1)!.bare;
  return liesOnLevel && !followsPaved ? updateRecords(scene, 'roads', roadIds, (road) => (road.bare = true)) : scene;
}
