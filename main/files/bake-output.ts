import { existsSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { modelFilesOf } from '../../app/desktop/scene-models';
import { isReachable, serverOf } from '../../app/desktop/servers';
import type { Scene } from '../../app/scene/types';
import { holdsOtherWork } from './other-work';

/** A level often has its scene's name, so `town.glb` is an easy slip. The scene's models have absolute paths. */
export function checkBakeOutput(file: string, scene: Scene): void {
  if (!/\.glb$/i.test(file)) throw new Error('The name of a bake must end in .glb.');
  const isOutput = (model: string) =>
    isReachable(model, [serverOf(resolve(file))]) && existsSync(model) && realpathSync(model) === realpathSync(file);
  if (existsSync(file) && modelFilesOf(scene).some(isOutput))
    throw new Error('That file is a model that the scene uses. Choose another name.');
  if (holdsOtherWork(file, 'bake'))
    throw new Error('That file is not a bake, so it is not replaced. Choose another name.');
}
