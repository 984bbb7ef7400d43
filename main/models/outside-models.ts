// A scene from someone else can name any model on the disk, and its bake may be sent back. So a model is copied in
// unasked only from the scene's own folder.
import { existsSync, realpathSync } from 'node:fs';
import { isAbsolute, relative, sep } from 'node:path';
import type { BakeOptions } from '../../app/bake/options';
import type { Scene } from '../../app/scene/types';

export function isWithin(folder: string, file: string): boolean {
  const way = relative(folder, file);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

const realPaths = (paths: string[]) => [...new Set(paths.filter(existsSync).map((path) => realpathSync(path)))];

/** The models that a bake may copy and that lie in none of the folders, once links are followed. */
export function modelsOutside(folders: string[], { vehicleTypes }: Scene, { without }: BakeOptions): string[] {
  if (without.includes('vehicles') && without.includes('parked')) return [];
  const allowed = realPaths(folders);
  const models = realPaths(vehicleTypes.flatMap(({ model }) => model?.file ?? []));
  return models.filter((model) => !allowed.some((folder) => isWithin(folder, model)));
}
