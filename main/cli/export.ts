import { exportScene } from '../../app/export/export';
import type { ExportTarget } from '../../app/export/targets';
import { withAbsoluteModels, withRelativeModels } from '../models/model-paths';
import { aboutFile, inVariant, loadScene, writeOutput } from './files';

export async function exportTo(
  file: string,
  { target, output, variant }: { target: ExportTarget; output: string; variant?: string },
): Promise<void> {
  const scene = inVariant(file, withRelativeModels(withAbsoluteModels(loadScene(file), file), output), variant);
  await writeOutput(
    output,
    aboutFile(file, () => exportScene(scene, target)),
  );
}
