import { exportScene } from '../../app/export/export';
import type { ExportTarget } from '../../app/export/targets';
import { withAbsoluteModels, withRelativeModels } from '../models/model-paths';
import { aboutFile, loadScene, writeOutput } from './files';

export async function exportTo(
  file: string,
  { target, output }: { target: ExportTarget; output: string },
): Promise<void> {
  const scene = withRelativeModels(withAbsoluteModels(loadScene(file), file), output);
  await writeOutput(
    output,
    aboutFile(file, () => exportScene(scene, target)),
  );
}
