import { existsSync } from 'node:fs';
import { findProblems } from '../../app/problems/find-problems';
import type { Problem } from '../../app/problems/problem';
import type { ObjectRef, Scene } from '../../app/scene/types';
import { withAbsoluteModels } from '../models/model-paths';
import { loadScene } from './files';

export function check(file: string, { json }: { json?: boolean }): void {
  const scene = loadScene(file);
  const problems = [...findProblems(scene), ...missingModels(withAbsoluteModels(scene, file))];
  const errors = problems.filter(({ severity }) => severity === 'error').length;
  if (json) console.log(JSON.stringify({ errors, warnings: problems.length - errors, problems }, null, 2));
  else console.log(problems.map((problem) => describeProblem(file, problem)).join('\n') || `${file}: no problems`);
  if (errors > 0) throw new Error(`${file}: ${errors} ${errors === 1 ? 'error' : 'errors'}`);
}

export function describeProblem(file: string, { severity, message, position }: Problem): string {
  const place = position ? ` (at x ${Math.round(position.x)}, z ${Math.round(position.z)})` : '';
  return `${file}: ${severity}: ${message}${place}`;
}

function missingModels({ vehicleTypes, backdrops }: Scene): Problem[] {
  const missing = (object: ObjectRef, file: string | undefined): Problem[] =>
    file === undefined || existsSync(file)
      ? []
      : [
          {
            severity: 'warning',
            code: 'missing-model',
            message: `The model ${file} does not exist.`,
            objects: [object],
          },
        ];
  return [
    ...vehicleTypes.flatMap(({ id, model }) => missing({ kind: 'vehicleTypes', id }, model?.file)),
    ...backdrops.flatMap(({ id, file }) => missing({ kind: 'backdrops', id }, file)),
  ];
}
