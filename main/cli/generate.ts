import { generateGrid } from '../../app/generate/grid';
import { saveScene } from './files';

export async function writeGrid({ size, output }: { size: number; output: string }): Promise<void> {
  const scene = generateGrid(size);
  await saveScene(output, scene);
  console.log(`${output}: ${size} × ${size} junctions, ${scene.settings.ambientVehicles} ambient vehicles`);
}
