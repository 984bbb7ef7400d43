import { updateRecords } from '../../../app/edits/objects';
import type { Laid } from '../../../app/edits/roads/lay';
import { findById } from '../../../app/scene/lookup';
import { isTrack } from '../../../app/scene/trains';
import type { Scene } from '../../../app/scene/types';
import { isOverLevel } from '../surface';
import type { Pointer } from '../tool';

/** A level has streets of its own, so a road that lies on it is bare unless the one before is paved. */
export function baredOnLevel(before: Scene, { scene, roadIds, nodeIds }: Laid, pointer: Pointer): Scene {
  if (isTrack(scene, findById(scene.roads, roadIds[0])!)) return scene;
  const liesOnLevel = nodeIds
    .map((id) => findById(scene.nodes, id)!)
    .every(({ position, elevation }) => !elevation && isOverLevel(scene, pointer, position));
  const last = before.roads.findLast((road) => !isTrack(before, road));
  const followsPaved = last !== undefined && !last.bare;
  return liesOnLevel && !followsPaved ? updateRecords(scene, 'roads', roadIds, (road) => (road.bare = true)) : scene;
}
