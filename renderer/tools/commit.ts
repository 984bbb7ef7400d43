import { excessLength } from '../../app/scene/integrity';
import { LIMITS } from '../../app/scene/limits';
import type { Scene } from '../../app/scene/types';
import { edit } from '../document/document';
import { notify } from '../notices/notices';

/** Whether a scene could be saved and opened again; if not, says why. */
export function isAllowed(scene: Scene): boolean {
  const [fault] = excessLength(scene);
  if (fault) notify('info', 'Too much path for one scene', `The limit is ${LIMITS.totalPathLength / 1000} km in all.`);
  return !fault;
}

/** Makes a scene the open one, as one undo step. Returns whether it was allowed. */
export function commit(label: string, scene: Scene): boolean {
  const allowed = isAllowed(scene);
  if (allowed) edit(label, () => scene);
  return allowed;
}
