import { excessLength } from '../../app/scene/integrity';
import { LIMITS } from '../../app/scene/limits';
import { listChanges } from '../../app/scene/list-changes';
import { armIdsOf, findById } from '../../app/scene/lookup';
import type { Scene } from '../../app/scene/types';
import { currentScene, edit } from '../document/document';
import { notify } from '../notices/notices';

/** The nodes that may have gained an arm. */
function newEnds(before: Scene, { roads, paths, nodes }: Scene): string[] {
  const hosts = paths.flatMap(({ fork, join }) => [fork?.from ?? [], join ?? []].flat());
  return [
    ...listChanges(before.roads, roads).come.flatMap(({ from, to }) => [from, to]),
    ...hosts.filter((id) => findById(nodes, id)),
  ];
}

/** Whether a scene could be saved and opened again; if not, says why. */
export function isAllowed(scene: Scene): boolean {
  const [fault] = excessLength(scene);
  if (fault) notify('info', 'Too much for one scene', `With that change, ${fault.cause}.`, { topic: 'limit' });
  const isCrowded = newEnds(currentScene(), scene).some((id) => armIdsOf(scene, id).length > LIMITS.roadsAtNode);
  if (isCrowded)
    notify('info', 'Too many arms for one junction', `The limit is ${LIMITS.roadsAtNode} roads and paths.`);
  return !fault && !isCrowded;
}

/** Makes a scene the open one, as one undo step. Returns whether it was allowed. */
export function commit(label: string, scene: Scene): boolean {
  const allowed = isAllowed(scene);
  if (allowed) edit(label, () => scene);
  return allowed;
}
