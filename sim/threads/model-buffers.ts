// Any bytes pass for vertices, and vertices reach a bake, or a scene as the heights of what is dropped on them. So
// every reader of a model takes its buffers only from buffer files that really lie in or below its own folder.
import { realpath } from 'node:fs/promises';
import { dirname, isAbsolute, relative, sep } from 'node:path';
import { isBufferFile, resourceOf } from '../../app/art/gltf-file';

export function isWithin(folder: string, file: string): boolean {
  const way = relative(folder, file);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** A file that is missing is left for its reader to report. */
export const followLinks = (file: string): Promise<string> => realpath(file).catch(() => file);

/** Where it is named, and where it really is. */
export const foldersOf = async (model: string): Promise<string[]> => [
  dirname(model),
  await followLinks(dirname(model)),
  dirname(await followLinks(model)),
];

/** Rejects with the reason. */
export async function bufferFileOf(model: string, uri: string): Promise<string> {
  const named = resourceOf(model, uri);
  const file = named && (await followLinks(named));
  if (file && isBufferFile(file) && (await foldersOf(model)).some((folder) => isWithin(folder, file))) return file;
  throw new Error(`It names ${JSON.stringify(uri)}, which is not a .bin file in or below its own folder.`);
}
