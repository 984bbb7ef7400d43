// Imports a map's file, packed with gzip or not, without ever holding its whole text.
import { createReadStream } from 'node:fs';
import { open, stat } from 'node:fs/promises';
import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { importMap } from '../../app/import/import-map';
import type { ImportOptions } from '../../app/import/street-map';
import { mistakenKind } from '../../app/scene/file-kind';
import { MAP_LIMITS } from '../../app/scene/limits';

const MEGABYTE = 1024 * 1024;
const GZIP_MARK = 0x1f8b;
const READING_SHARE = 0.5;
const NOT_TEXT = 'not UTF-8 text; if this is a map, save it again with the UTF-8 encoding';

/** Progress runs from 0 to 1 over the reading and the building together. */
export async function importMapFile(file: string, { drivingSide, onProgress }: ImportOptions) {
  const stats = await stat(file);
  if (!stats.isFile()) throw new Error('it is not a file');
  const isPacked = await hasGzipMark(file);
  const size = isPacked ? await unpackedSize(file) : stats.size;
  if (size > MAP_LIMITS.fileBytes) {
    const fault = `${isPacked ? 'unpacks to more' : 'is larger'} than the limit of ${MAP_LIMITS.fileBytes / MEGABYTE} MB`;
    throw new Error(`the map ${fault}; cut out a smaller area`);
  }
  const text = textOf(isPacked ? unpacked(file) : createReadStream(file), (bytes) =>
    onProgress?.('Reading the map', (READING_SHARE * bytes) / size),
  );
  return importMap(text, {
    drivingSide,
    onProgress: (stage, share) => onProgress?.(stage, READING_SHARE + (1 - READING_SHARE) * share),
  });
}

async function hasGzipMark(file: string): Promise<boolean> {
  const handle = await open(file);
  try {
    return (await handle.read(Buffer.alloc(2))).buffer.readUInt16BE() === GZIP_MARK;
  } finally {
    await handle.close();
  }
}

/** A failure of either stream reaches whoever reads the result. */
const unpacked = (file: string): Readable =>
  pipeline(createReadStream(file), createGunzip({ chunkSize: MEGABYTE }), () => undefined);

/** Counts no further than the limit. Unpacking is far quicker than parsing, and the size that gzip states wraps at 4 GB. */
async function unpackedSize(file: string): Promise<number> {
  let size = 0;
  try {
    for await (const chunk of unpacked(file)) if ((size += chunk.length) > MAP_LIMITS.fileBytes) break;
  } catch (error) {
    throw new Error(`the gzip data is damaged or cut short (${(error as Error).message})`, { cause: error });
  }
  return size;
}

async function* textOf(stream: Readable, onRead: (bytes: number) => void): AsyncGenerator<string> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  const decode = (chunk?: Buffer) => {
    try {
      return decoder.decode(chunk, { stream: chunk !== undefined });
    } catch {
      throw new Error(NOT_TEXT);
    }
  };
  let bytes = 0;
  for await (const chunk of stream) {
    const mistake = bytes === 0 && mistakenKind(chunk, 'map');
    if (mistake) throw new Error(mistake);
    onRead((bytes += chunk.length));
    yield decode(chunk);
  }
  yield decode();
}
