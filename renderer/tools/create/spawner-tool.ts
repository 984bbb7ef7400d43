import { addSpawner } from '../../../app/edits/spawners';
import { spawnerPosition } from '../../../app/picking/pick-object';
import { isPickable, pickPath } from '../../../app/picking/pick-path';
import { displayName } from '../../../app/scene/lookup';
import type { Path } from '../../../app/scene/types';
import { currentScene } from '../../document/document';
import type { Feedback, Pointer, Tool } from '../tool';
import { hintOf } from '../wording';
import { place, PLACE_MORE } from './place';

/** Any path will do here, so it need not be hit exactly. */
const REACH_PIXELS = 16;

export const pathForSpawner = (pointer: Pointer): Path | undefined =>
  pickPath(currentScene(), pointer, isPickable, REACH_PIXELS)?.path;

export function spawnerPreview(path: Path): Omit<Feedback, 'hint'> {
  const start = spawnerPosition(currentScene(), { on: path.id });
  return {
    hovered: { kind: 'paths', id: path.id },
    ghost: { spawners: start && [start] },
    cue: start && { point: start, label: 'Vehicles start here' },
  };
}

export function spawnerTool(): Tool {
  return {
    hover(pointer) {
      const path = pointer && pathForSpawner(pointer);
      if (path) {
        const hint = hintOf(`Click to put a spawner at the start of ${displayName(path)}`, PLACE_MORE);
        return { ...spawnerPreview(path), hint, cursor: 'copy' };
      }
      const hint =
        currentScene().paths.length > 0
          ? 'Click a path to put a spawner on it'
          : 'A spawner needs a path: press P to draw one';
      return { hint: hintOf(hint, 'Esc cancels'), cursor: 'crosshair' };
    },
    click(pointer) {
      const path = pathForSpawner(pointer);
      if (path) place('Add Spawner', 'spawners', addSpawner(currentScene(), path.id), pointer);
    },
  };
}
