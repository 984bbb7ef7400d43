// The outside of a glTF file: its two parts, and the files that it names.
import type { GLTF } from '@gltf-transform/core';
import { fileOfUrl, urlOfFile } from '../desktop/model-url';

const GLB = { magic: 0x46546c67, lengthAt: 8, jsonLengthAt: 12, jsonAt: 20, chunkHeader: 8 };

export const MODEL_BYTES = 1024 * 1024 * 1024;

const wordAt = ({ buffer, byteOffset }: Uint8Array, at: number) => new DataView(buffer, byteOffset).getUint32(at, true);
const isBinary = (bytes: Uint8Array) => bytes.length >= GLB.jsonAt && wordAt(bytes, 0) === GLB.magic;

/** Refuses a .glb that is shorter than it says. */
export function checkWhole(bytes: Uint8Array): void {
  if (isBinary(bytes) && bytes.length < wordAt(bytes, GLB.lengthAt))
    throw new Error(`It is cut short, at ${bytes.length} of ${wordAt(bytes, GLB.lengthAt)} bytes.`);
}

export function partsOf<Bytes extends Uint8Array>(bytes: Bytes): { json: GLTF.IGLTF; binary: Bytes } {
  const [start, end] = isBinary(bytes) ? [GLB.jsonAt, GLB.jsonAt + wordAt(bytes, GLB.jsonLengthAt)] : [0, bytes.length];
  const json = JSON.parse(new TextDecoder().decode(bytes.subarray(start, end)));
  return { json, binary: bytes.subarray(end + GLB.chunkHeader) as Bytes };
}

export const isBufferFile = (file: string): boolean => /\.(bin|glbin|glbuf)$/i.test(file);
export const isTextureFile = (file: string): boolean => /\.(png|jpe?g|webp|avif|ktx2)$/i.test(file);

/** The whole form counts, since three's loader takes anything less for a path. */
export const isEmbedded = (uri: string): boolean => /^data:[\w/+;=. -]*,.*$/i.test(uri);

/** The addresses that point outside the file. */
export const addressesOf = (parts: { uri?: string }[] = []): string[] =>
  parts.flatMap(({ uri }) => (uri === undefined || isEmbedded(uri) ? [] : uri));

/** Empty, a drive or a server. */
const rootOf = (file: string) => /^(\/\/)?[^/]*/.exec(file)![0];

/** The buffer or texture on its own disk that a model means by an address. Undefined for anything else. */
export function resourceOf(model: string, uri: string): string | undefined {
  const address = uri.replaceAll('\\', '/');
  if (/^([a-z][\w+.-]*:|\/\/)/i.test(address)) return undefined;
  const file = fileOfUrl(urlOfFile(model.slice(0, model.lastIndexOf('/') + 1)) + address);
  // Escapes can hide further steps, and enough steps up leave room to spell another root.
  if (/\\|\/\.\.\//.test(file) || rootOf(file) !== rootOf(model)) return undefined;
  return isBufferFile(file) || isTextureFile(file) ? file : undefined;
}
