// A scene from someone else can name any model or texture on the disk, and its bake may be sent back. So a file is
// copied in unasked only from a folder that is the scene's own.
import { dirname, resolve } from 'node:path';
import type { BakeOptions } from '../../app/bake/options';
import type { Scene } from '../../app/scene/types';
import { followLinks, isWithin } from '../../sim/threads/model-buffers';
import { isCatchAll } from './catch-all-folders';
import { modelReader, type ModelSources } from './read-model';

/** The models, buffers and textures that a bake may copy from neither the scene's own folder nor one of `agreed`. */
export async function filesOutside(
  { vehicleTypes }: Scene,
  { without }: BakeOptions,
  sources: ModelSources,
  agreed: string[] = [],
): Promise<string[]> {
  if (without.includes('vehicles') && without.includes('parked')) return [];
  const own = sources.sceneFile && dirname(resolve(sources.sceneFile));
  const folders = await Promise.all([...agreed, ...(own && !(await isCatchAll(own)) ? [own] : [])].map(followLinks));
  const files = new Set<string>();
  for (const model of new Set(vehicleTypes.flatMap(({ model }) => model?.file ?? []))) {
    // One that cannot be read is never copied: the bake stops at it, and says why.
    const read = await modelReader(sources)(model).catch(() => undefined);
    for (const file of read?.files ?? []) files.add(file);
  }
  return [...files].filter((file) => !folders.some((folder) => isWithin(folder, file)));
}
