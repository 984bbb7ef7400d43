import { exportScene } from '../../app/export/export';
import { usesCsharp } from '../../app/export/options';
import { EXPORT_TARGETS, type ExportTarget } from '../../app/export/targets';
import { prepareScripts } from '../files/export-scripts';
import { isSceneFile } from '../files/is-scene-file';
import { holdsOtherWork } from '../files/other-work';
import { withAbsoluteModels, withRelativeModels } from '../models/model-paths';
import { aboutFile, inVariant, loadScene, writeOutput } from './files';

interface Options {
  target: ExportTarget;
  output: string;
  tolerance: number;
  variant?: string;
  csharp?: boolean;
}

export async function exportTo(file: string, { target, output, tolerance, variant, csharp }: Options): Promise<void> {
  if (csharp && !usesCsharp(target))
    throw new Error(`--csharp is for the targets ${EXPORT_TARGETS.filter(usesCsharp).join(' and ')}`);
  const scene = inVariant(file, withRelativeModels(withAbsoluteModels(loadScene(file), file), output), variant);
  aboutFile(output, () => {
    if (holdsOtherWork(output, 'export') && !isSceneFile(output)) {
      throw new Error('this file is not an export, so it is not replaced; choose another name');
    }
  });
  const writeScripts = csharp ? prepareScripts(output, target) : undefined;
  await writeOutput(
    output,
    aboutFile(file, () => exportScene(scene, target, tolerance)),
  );
  await writeScripts?.();
}
