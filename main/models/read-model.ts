// Reads a vehicle's model for a bake. A baked file gets passed on, so this is stricter than the viewport: a texture
// must really lie in or below the model's folder or the scene's.
import { realpath, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { checkWhole, isEmbedded, isTextureFile, partsOf, resourceOf } from '../../app/art/gltf-file';
import { BAKE_LIMITS } from '../../app/bake/options';
import { isModelFile } from '../../app/desktop/model-url';
import { isReachable, UNREACHABLE } from '../../app/desktop/servers';
import type { BakeContext } from '../../sim/bake/bake';
import { bufferFileOf, foldersOf, isWithin } from '../../sim/threads/model-buffers';
import { failure, readBytes } from '../files/disk';

export interface ModelSources {
  /** Undefined until the scene has been saved. */
  sceneFile?: string;
  /** The other computers that may be read from. */
  servers?: (string | undefined)[];
}

const resolved = (file: string) => realpath(file).catch((error) => Promise.reject(failure('read', file, error)));

export function modelReader({ sceneFile, servers = [] }: ModelSources): BakeContext['readModel'] {
  let total = 0;
  return async (model) => {
    if (!isReachable(model, servers)) throw new Error(`It ${UNREACHABLE}.`);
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
    const folders = [...(await foldersOf(model)), await resolved(dirname(sceneFile ?? model))];

    async function textureFileOf(uri: string) {
      const named = resourceOf(model, uri);
      const file = named && (await resolved(named));
      if (file && isTextureFile(file) && folders.some((folder) => isWithin(folder, file))) return file;
      throw new Error(`It names ${JSON.stringify(uri)}, which is not an image in its own folder or the scene's.`);
    }
    async function resource({ uri }: { uri?: string }, fileOf: (uri: string) => Promise<string>) {
      if (uri === undefined) return undefined;
      return isEmbedded(uri) ? new Uint8Array(await (await fetch(uri)).arrayBuffer()) : read(await fileOf(uri));
    }
    const [buffers, images] = [[], []] as (Uint8Array<ArrayBuffer> | undefined)[][];
    for (const buffer of json.buffers ?? [])
      buffers.push(await resource(buffer, (uri) => bufferFileOf(model, uri).then(resolved)));
    for (const image of json.images ?? []) images.push(await resource(image, textureFileOf));
    // Copies, since Node's small buffers share memory with others, which an accessor that overran would read.
    return { json, buffers: buffers.map((buffer) => new Uint8Array(buffer ?? binary)), images, files };
  };
}
