// As much of the Draco decoder as is used. Its package has no types.
declare module 'draco3d/draco_decoder_nodejs.js' {
  interface Mesh {
    num_points(): number;
    num_faces(): number;
  }
  interface Decoder {
    DecodeArrayToMesh(bytes: Uint8Array, size: number, mesh: Mesh): { ok(): boolean };
    GetAttributeByUniqueId(mesh: Mesh, id: number): { num_components(): number };
    GetAttributeDataArrayForAllPoints(mesh: Mesh, attribute: object, type: number, size: number, to: number): void;
    GetTrianglesUInt32Array(mesh: Mesh, size: number, to: number): void;
  }
  export interface Draco {
    Decoder: new () => Decoder;
    Mesh: new () => Mesh;
    DT_FLOAT32: number;
    HEAPU8: Uint8Array;
    _malloc(size: number): number;
    _free(pointer: number): void;
    destroy(made: object): void;
  }
  export default function create(options: { wasmBinary: ArrayBuffer }): Promise<Draco>;
}

declare module 'draco3d/draco_decoder.wasm?url&inline' {
  const dataUrl: string;
  export default dataUrl;
}
