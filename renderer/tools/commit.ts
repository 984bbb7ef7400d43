import { fitsLimits } from '../../app/edits/paths-limits';
import type { Scene } from '../../app/scene/types';
import { edit } from '../document/document';
import { notify } from '../notices/notices';

/** Whether a scene could be saved and opened again; if not, says why. */
export function isAllowed(scene: Scene): boolean {
  if (fitsLimits(scene)) return true;
  notify('info', 'The paths would be too long', 'A scene holds up to 2,000 km of paths.');
  return false;
}

/** Makes a scene the open one, as one undo step. Returns whether it was allowed. */
export function commit(label: string, scene: Scene): boolean {
  const allowed = isAllowed(scene);
  if (allowed) edit(label, () => scene);
  return allowed;
}
