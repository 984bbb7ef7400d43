import { accessSync } from 'node:fs';
import { dirname } from 'node:path';
import { summaryOf, type BakeOptions } from '../../app/bake/options';
import { bake } from '../../sim/bake/bake';
import { checkBakeOutput } from '../files/bake-output';
import { withAbsoluteModels } from '../models/model-paths';
import { modelReader } from '../models/read-model';
import { scheduleCalls, type CueCall } from './cue-calls';
import { aboutFile, errorIn, inVariant, loadScene, writeOutput } from './files';
import { progressBar } from './progress';

interface Options extends BakeOptions {
  output: string;
  variant?: string;
  seed?: number;
  vehicles?: number;
  cue?: CueCall[];
  json?: boolean;
}

export async function bakeTo(file: string, options: Options): Promise<void> {
  const { output, variant, seed, vehicles, cue = [], json, seconds } = options;
  const whole = withAbsoluteModels(loadScene(file), file);
  const scene = inVariant(file, whole, variant);
  const calls = scheduleCalls(file, scene, cue, seconds);
  aboutFile(output, () => {
    accessSync(dirname(output));
    checkBakeOutput(output, whole);
  });
  const settings = {
    ...scene.settings,
    seed: seed ?? scene.settings.seed,
    ambientVehicles: vehicles ?? scene.settings.ambientVehicles,
  };
  const bar = progressBar('{bar} {percentage}%');
  bar.start(1, 0);
  const context = { calls, readModel: modelReader(file), onProgress: (share: number) => bar.update(share) };
  const { glb, report } = await bake({ ...scene, settings }, options, context)
    .catch((error) => Promise.reject(errorIn(file, error)))
    .finally(() => bar.stop());
  await writeOutput(output, [glb]);
  console.log(json ? JSON.stringify(report) : [`Baked ${summaryOf(report)}`, ...report.notes].join('\n'));
}
