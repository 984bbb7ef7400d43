import { serverOf, UNREACHABLE } from '../desktop/servers';
import type { Scene } from '../scene/types';
import { deletingFix, refTo, settingFix } from './fix';
import { warning, type Problem } from './problem';

export function* missingModels(scene: Scene, fileExists: (file: string) => boolean): Generator<Problem> {
  const messageFor = (file: string) =>
    `The model ${file} does not exist${serverOf(file) === undefined ? '' : `, or ${UNREACHABLE}`}.`;
  for (const type of scene.vehicleTypes) {
    if (!type.model || fileExists(type.model.file)) continue;
    const ref = refTo('vehicleTypes', type);
    const fix = settingFix(scene, 'Use the Built-in Body', [ref, { model: undefined }]);
    yield warning('missing-model', messageFor(type.model.file), [ref], undefined, fix);
  }
  for (const backdrop of scene.backdrops) {
    if (fileExists(backdrop.file)) continue;
    const ref = refTo('backdrops', backdrop);
    const fix = deletingFix(scene, 'Delete the Backdrop', ref);
    yield warning('missing-model', messageFor(backdrop.file), [ref], backdrop.position, fix);
  }
}
