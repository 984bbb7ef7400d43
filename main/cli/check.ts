import { existsSync } from 'node:fs';
import { findProblems } from '../../app/problems/find-problems';
import type { Problem } from '../../app/problems/problem';
import { withAbsoluteModels } from '../models/model-paths';
import { loadScene } from './files';

export function check(file: string, { json }: { json?: boolean }): void {
  const problems = findProblems(withAbsoluteModels(loadScene(file), file), existsSync);
  const errors = problems.filter(({ severity }) => severity === 'error').length;
  const listed = problems.map(({ fix, ...problem }) => ({ ...problem, fix: fix?.label }));
  if (json) console.log(JSON.stringify({ errors, warnings: problems.length - errors, problems: listed }, null, 2));
  else console.log(problems.map((problem) => describeProblem(file, problem)).join('\n') || `${file}: no problems`);
  if (errors > 0) throw new Error(`${file}: ${errors} ${errors === 1 ? 'error' : 'errors'}`);
}

export function describeProblem(file: string, { severity, message, position }: Problem): string {
  const place = position ? ` (at x ${Math.round(position.x)}, z ${Math.round(position.z)})` : '';
  return `${file}: ${severity}: ${message}${place}`;
}
