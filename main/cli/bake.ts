import { accessSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { summaryOf, type BakeOptions } from '../../app/bake/options';
import { serverOf } from '../../app/desktop/servers';
import { withRunChoices, type RunChoices } from '../../app/scene/run-choices';
import { bake } from '../../sim/bake/bake';
import { checkBakeOutput } from '../files/bake-output';
import { withAbsoluteModels } from '../models/model-paths';
import { filesOutside } from '../models/outside-files';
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
  const sources = { sceneFile: file, servers: [file, ...modelsFrom].map((path) => serverOf(resolve(path))) };
  const outside = await filesOutside(scene, options, sources, modelsFrom);
  if (outside.length > 0) {
    const cause =
      "its vehicles use these files, which are not in a folder of the scene's own; to copy them into the bake, give their folders to --models-from";
    throw errorIn(file, new Error([cause, ...outside].join('\n')));
  }
  const bar = progressBar('{bar} {percentage}%');
  bar.start(1, 0);
  const context = { calls, readModel: modelReader(sources), onProgress: (share: number) => bar.update(share) };
  const { glb, report } = await bake(scene, options, context)
    .catch((error) => Promise.reject(errorIn(file, error)))
    .finally(() => bar.stop());
  await writeOutput(output, [glb]);
  print(json ? JSON.stringify(report) : [`Baked ${summaryOf(report)}`, ...report.notes].join('\n'));
}
