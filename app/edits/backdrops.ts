import { isImageFile } from '../desktop/model-url';
import { idMaker } from '../scene/ids';
import type { Backdrop, Scene } from '../scene/types';
import type { Added } from './paths';

export const fileName = (file: string): string => file.slice(file.lastIndexOf('/') + 1);

/** What to call an object that is made from this model file. */
export const nameFromFile = (file: string): string => fileName(file).replace(/\.(gltf|glb|png|jpe?g)$/i, '');

/** An image is one unit wide, so its scale is its width in metres. */
export const firstScaleOf = (file: string): number => (isImageFile(file) ? 200 : 1);

/** A level goes in at the origin, unscaled, so that exported traffic lines up with it in the game. */
export function addBackdrop(scene: Scene, file: string): Added {
  const id = idMaker(scene)('backdrop');
  const backdrop: Backdrop = {
    id,
    name: nameFromFile(file),
    file,
    position: { x: 0, y: 0, z: 0 },
    heading: 0,
    scale: firstScaleOf(file),
  };
  return { scene: { ...scene, backdrops: [...scene.backdrops, backdrop] }, id };
}
