// The outside of a glTF file: its two parts, and the files that it names.
import type { GLTF } from '@gltf-transform/core';
import { fileOfUrl, urlOfFile } from '../desktop/model-url';

/** All that a model may name outside its own folder. */
export const SHARED_RESOURCE = /\.(bin|png|jpe?g|webp|avif|ktx2)$/i;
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

/** The file that a model means by an address, unless it may not name that one. */
export function resourceOf(model: string, uri: string): string | undefined {
  const folder = model.slice(0, model.lastIndexOf('/') + 1);
  const file = fileOfUrl(urlOfFile(folder) + uri.replaceAll('\\', '/'));
  return (file.startsWith(folder) && !file.includes('/../')) || SHARED_RESOURCE.test(file) ? file : undefined;
}
