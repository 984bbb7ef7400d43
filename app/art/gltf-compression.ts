// The two ways in which a glTF file's meshes may be compressed. Each decoder is loaded when it is first needed.
import type { GLTF } from '@gltf-transform/core';
import type { Draco } from 'draco3d/draco_decoder_nodejs.js';

export type Bytes = Uint8Array<ArrayBuffer>;

interface MeshoptView extends GLTF.IBufferView {
  byteStride: number;
  count: number;
  mode: string;
  filter?: string;
}

const bytesOf = ({ buffer, byteOffset = 0, byteLength }: GLTF.IBufferView, buffers: Bytes[]): Bytes =>
  buffers[buffer].subarray(byteOffset, byteOffset + byteLength);

/** Points each compressed view at a new buffer that holds it plain. */
export async function expandMeshopt(views: GLTF.IBufferView[], buffers: Bytes[]): Promise<void> {
  for (const view of views) {
    const { EXT_meshopt_compression, KHR_meshopt_compression } = view.extensions ?? {};
    const packed = (EXT_meshopt_compression ?? KHR_meshopt_compression) as MeshoptView | undefined;
    if (!packed) continue;
    const { MeshoptDecoder } = await import('meshoptimizer/decoder');
    await MeshoptDecoder.ready;
    const { count, byteStride, mode, filter } = packed;
    const plain = new Uint8Array(count * byteStride);
    MeshoptDecoder.decodeGltfBuffer(plain, count, byteStride, bytesOf(packed, buffers), mode, filter);
    Object.assign(view, { buffer: buffers.push(plain) - 1, byteOffset: 0 });
  }
}

let loading: Promise<Draco> | undefined;

async function loadDraco(): Promise<Draco> {
  const { default: create } = await import('draco3d/draco_decoder_nodejs.js');
  const { default: address } = await import('draco3d/draco_decoder.wasm?url&inline');
  return create({ wasmBinary: await (await fetch(address)).arrayBuffer() });
}

/** Undefined for a primitive that is not compressed. */
export async function decodeDraco(
  { extensions }: GLTF.IMeshPrimitive,
  views: GLTF.IBufferView[],
  buffers: Bytes[],
  isWhole: boolean,
): Promise<{ attributes: [string, Float32Array<ArrayBuffer>][]; corners: Uint32Array<ArrayBuffer> } | undefined> {
  const packed = extensions?.KHR_draco_mesh_compression as
    { bufferView: number; attributes: Record<string, number> } | undefined;
  if (!packed) return undefined;
  const draco = await (loading ??= loadDraco());
  const [decoder, mesh] = [new draco.Decoder(), new draco.Mesh()];
  function copied(size: number, fill: (size: number, pointer: number) => void): ArrayBuffer {
    const pointer = draco._malloc(size);
    fill(size, pointer);
    const { buffer } = draco.HEAPU8.slice(pointer, pointer + size);
    draco._free(pointer);
    return buffer;
  }
  try {
    const bytes = bytesOf(views[packed.bufferView], buffers);
    if (!decoder.DecodeArrayToMesh(bytes, bytes.length, mesh).ok()) throw new Error('Its Draco data is damaged.');
    const names = isWhole ? Object.keys(packed.attributes) : ['POSITION'];
    const attributes = names.map((name): [string, Float32Array<ArrayBuffer>] => {
      const attribute = decoder.GetAttributeByUniqueId(mesh, packed.attributes[name]);
      const values = copied(4 * attribute.num_components() * mesh.num_points(), (size, pointer) =>
        decoder.GetAttributeDataArrayForAllPoints(mesh, attribute, draco.DT_FLOAT32, size, pointer),
      );
      return [name, new Float32Array(values)];
    });
    const corners = copied(12 * mesh.num_faces(), (size, pointer) =>
      decoder.GetTrianglesUInt32Array(mesh, size, pointer),
    );
    return { attributes, corners: new Uint32Array(corners) };
  } finally {
    for (const made of [decoder, mesh]) draco.destroy(made);
  }
}
