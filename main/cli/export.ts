import { exportScene } from '../../app/export/export';
import type { ExportTarget } from '../../app/export/targets';
import { withAbsoluteModels, withRelativeModels } from '../models/model-paths';
import { errorIn, loadScene, writeOutput } from './files';

export async function exportTo(
  file: string,
  { target, output }: { target: ExportTarget; output: string },
): Promise<void> {
  const scene = withRelativeModels(withAbsoluteModels(loadScene(file), file), output);
  let text: string;
  try {
    text = exportScene(scene, target);
  } catch (error) {
    throw errorIn(file, error);
  }
  await writeOutput(output, [text]);
}
