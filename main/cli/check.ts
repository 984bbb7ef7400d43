import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { levelOf, solidBackdrops, type Level } from '../../app/art/level';
import type { Shape } from '../../app/art/shape';
import { isReachable, serverOf } from '../../app/desktop/servers';
import { findProblems } from '../../app/problems/find-problems';
import type { Problem } from '../../app/problems/problem';
import type { Scene } from '../../app/scene/types';
import { withAbsoluteModels } from '../models/model-paths';
import { inVariant, loadScene } from './files';
import { print } from './terminal';

export async function check(file: string, { json, variant }: { json?: boolean; variant?: string }): Promise<void> {
  const scene = inVariant(file, withAbsoluteModels(loadScene(file), file), variant);
  const servers = [serverOf(resolve(file))];
  const exists = (model: string) => isReachable(model, servers) && existsSync(model);
  const problems = findProblems(scene, exists, await readLevel(scene, exists));
  const errors = problems.filter(({ severity }) => severity === 'error').length;
  const listed = problems.map(({ fix, ...problem }) => ({ ...problem, fix: fix?.label }));
  if (json) print(JSON.stringify({ errors, warnings: problems.length - errors, problems: listed }, null, 2));
  else print(problems.map((problem) => describeProblem(file, problem)).join('\n') || `${file}: no problems`);
  if (errors > 0) throw new Error(`${file}: ${errors} ${errors === 1 ? 'error' : 'errors'}`);
}

async function readLevel(scene: Scene, exists: (model: string) => boolean): Promise<Level | undefined> {
  const shapes = new Map<string, Shape>();
  const models = solidBackdrops(scene).map(({ file }) => file);
  // One that is missing is listed among the problems.
  for (const model of new Set(models.filter(exists))) {
    const shape = await (await import('./model-shape')).shapeOrWarning(model);
    if (shape) shapes.set(model, shape);
  }
  return levelOf(scene, shapes);
}

export function describeProblem(file: string, { severity, message, position }: Problem): string {
  const place = position ? ` (at x ${Math.round(position.x)}, z ${Math.round(position.z)})` : '';
  return `${file}: ${severity}: ${message.replaceAll('\n', '\\n')}${place}`;
}
