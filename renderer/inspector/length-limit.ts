import { excessLength } from '../../app/scene/integrity';
import type { Scene } from '../../app/scene/types';

/** Throws for a scene whose paths are too long for it to be opened again. */
export function withinLength(scene: Scene): Scene {
  for (const { cause } of excessLength(scene)) throw new Error(`With that change, ${cause}.`);
  return scene;
}
