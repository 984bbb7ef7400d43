import { accessSync } from 'node:fs';
import { dirname } from 'node:path';
import { summaryOf, type BakeOptions } from '../../app/bake/options';
import { withRunChoices, type RunChoices } from '../../app/scene/run-choices';
import { bake } from '../../sim/bake/bake';
import { checkBakeOutput } from '../files/bake-output';
import { withAbsoluteModels } from '../models/model-paths';
import { modelsOutside } from '../models/outside-models';
import { modelReader } from '../models/read-model';
import { scheduleCalls, type CueCall } from './cue-calls';
import { aboutFile, errorIn, inVariant, loadScene, writeOutput } from './files';
import { progressBar } from './progress';
import { print } from './terminal';

interface Options extends BakeOptions, RunChoices {
  output: string;
  variant?: string;
  modelsFrom?: string[];
  cue?: CueCall[];
  json?: boolean;
}

export async function bakeTo(file: string, options: Options): Promise<void> {
  const { output, variant, modelsFrom = [], cue = [], json, seconds } = options;
  const whole = withAbsoluteModels(loadScene(file), file);
  const scene = withRunChoices(inVariant(file, whole, variant), options);
  const calls = scheduleCalls(file, scene, cue, seconds);
  aboutFile(output, () => {
    accessSync(dirname(output));
    checkBakeOutput(output, whole);
  });
  const outside = modelsOutside([dirname(file), ...modelsFrom], scene, options);
  if (outside.length > 0) {
    const cause =
      'these models lie outside its folder; to copy them into the bake, give their folders to --models-from';
    throw errorIn(file, new Error([cause, ...outside].join('\n')));
  }
  const bar = progressBar('{bar} {percentage}%');
  bar.start(1, 0);
  const context = { calls, readModel: modelReader(file), onProgress: (share: number) => bar.update(share) };
  const { glb, report } = await bake(scene, options, context)
    .catch((error) => Promise.reject(errorIn(file, error)))
    .finally(() => bar.stop());
  await writeOutput(output, [glb]);
  print(json ? JSON.stringify(report) : [`Baked ${summaryOf(report)}`, ...report.notes].join('\n'));
}
