import { generateGrid } from '../../app/generate/grid';
import { generateTown } from '../../app/generate/town';
import { saveScene } from './files';
import { print } from './terminal';

export async function writeGrid({ size, output }: { size: number; output: string }): Promise<void> {
  const scene = generateGrid(size);
  await saveScene(output, scene);
  print(`${output}: ${size} × ${size} junctions, ${scene.settings.ambientVehicles} ambient vehicles`);
}

export async function writeTown({ citizens, output }: { citizens: number; output: string }): Promise<void> {
  const scene = generateTown(citizens);
  await saveScene(output, scene);
  const { roads, buildings, lines } = scene;
  print(
    `${output}: citizens ${citizens}, roads ${roads.length}, places ${buildings.length}, bus lines ${lines.length}`,
  );
}
