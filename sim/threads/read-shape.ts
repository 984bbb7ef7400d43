// Reads a backdrop's triangles from the disk, for the editor's problems and the command line's alike.
import { readFile, stat } from 'node:fs/promises';
import { checkWhole, isEmbedded, MODEL_BYTES, partsOf } from '../../app/art/gltf-file';
import { trianglesOf } from '../../app/art/gltf-triangles';
import { shapeFrom, type Shape } from '../../app/art/shape';
import { bufferFileOf } from './model-buffers';

async function bytesOf(file: string): Promise<Uint8Array<ArrayBuffer>> {
  const stats = await stat(file).catch(() => undefined);
  if (!stats?.isFile()) throw new Error(`There is no file ${file}.`);
  if (stats.size > MODEL_BYTES) throw new Error(`${file} is larger than the limit of 1 GB.`);
  return readFile(file);
}

/** Rejects with the reason. */
export async function readShape(file: string): Promise<Shape> {
  const bytes = await bytesOf(file);
  checkWhole(bytes);
  try {
    const { json, binary } = partsOf(bytes);
    if (!json.asset.version.startsWith('2.')) throw new Error('It is not glTF 2.0.');
    const buffers = (json.buffers ?? []).map(async ({ uri, byteLength }) => {
      if (uri === undefined) return binary;
      if (isEmbedded(uri)) return new Uint8Array(await (await fetch(uri)).arrayBuffer());
      const named = await bufferFileOf(file, uri);
      const buffer = await bytesOf(named);
      if (buffer.length < byteLength) throw new Error(`${named} is cut short.`);
      return buffer;
    });
    return shapeFrom(await trianglesOf(json, await Promise.all(buffers)));
  } catch (error) {
    if ((error as Error).name === 'Error') throw error;
    throw new Error('It is not a readable glTF 2.0 file.', { cause: error });
  }
}
