// Reads a vehicle's model for a bake. A baked file gets passed on, so this is stricter than the viewport: a model may
// name only buffers and images that really lie in or below its own folder or the scene's.
import { realpath, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { checkWhole, partsOf, resourceOf, SHARED_RESOURCE } from '../../app/art/gltf-file';
import { BAKE_LIMITS } from '../../app/bake/options';
import { isModelFile } from '../../app/desktop/model-url';
import type { BakeContext } from '../../sim/bake/bake';
import { failure, readBytes } from '../files/disk';
import { isWithin } from './outside-models';

const resolved = (file: string) => realpath(file).catch((error) => Promise.reject(failure('read', file, error)));

/** `sceneFile` is undefined until the scene has been saved. */
export function modelReader(sceneFile: string | undefined): BakeContext['readModel'] {
  let total = 0;
  return async (model) => {
    const files: string[] = [];
    async function read(file: string) {
      if ((total += (await stat(file)).size) > BAKE_LIMITS.modelBytes)
        throw new Error(`A bake holds at most ${BAKE_LIMITS.modelBytes / 1024 / 1024} MB of models.`);
      files.push(file);
      return readBytes(file, BAKE_LIMITS.modelBytes);
    }
    const real = await resolved(model);
    if (!isModelFile(real)) throw new Error('It is not a .gltf or .glb file.');
    const bytes = await read(real);
    checkWhole(bytes);
    const { json, binary } = partsOf(bytes);
    if (!json.asset.version.startsWith('2.')) throw new Error('It is not glTF 2.0.');
    const folders = await Promise.all([model, real, sceneFile ?? model].map((file) => resolved(dirname(file))));

    async function resource({ uri }: { uri?: string }) {
      if (uri === undefined) return undefined;
      if (uri.startsWith('data:')) return new Uint8Array(await (await fetch(uri)).arrayBuffer());
      const named = resourceOf(model, uri);
      const file = named && (await resolved(named));
      if (file && SHARED_RESOURCE.test(file) && folders.some((folder) => isWithin(folder, file))) return read(file);
      throw new Error(
        `It names ${JSON.stringify(uri)}, which is not a .bin or an image in its own folder or the scene's.`,
      );
    }
    const [buffers, images] = [[], []] as (Uint8Array<ArrayBuffer> | undefined)[][];
    for (const buffer of json.buffers ?? []) buffers.push(await resource(buffer));
    for (const image of json.images ?? []) images.push(await resource(image));
    // Copies, since Node's small buffers share memory with others, which an accessor that overran would read.
    return { json, buffers: buffers.map((buffer) => new Uint8Array(buffer ?? binary)), images, files };
  };
}
