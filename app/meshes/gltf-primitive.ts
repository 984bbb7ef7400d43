// Loose triangles as a glTF primitive, in which equal corners are one vertex.
import type { Document, Primitive } from '@gltf-transform/core';
import { Color } from 'three/src/math/Color.js';

type Values = Float32Array<ArrayBuffer> | Uint8Array<ArrayBuffer>;

/** Three corners to a triangle. Colours are linear, with an opacity. */
export interface Corners {
  POSITION: Float32Array<ArrayBuffer>;
  COLOR_0?: Uint8Array<ArrayBuffer>;
  NORMAL?: Float32Array<ArrayBuffer>;
  TEXCOORD_0?: Float32Array<ArrayBuffer>;
}

const TYPES = { 2: 'VEC2', 3: 'VEC3', 4: 'VEC4' } as const;

/** 0xRRGGBB in sRGB as glTF wants it, from 0 to 1. */
export const linearOf = (colour: number) => new Color(colour).toArray() as [number, number, number];

const LINEAR_BYTES = Uint8Array.from({ length: 256 }, (_, blue) => Math.round(255 * linearOf(blue)[2]));

export const linearBytesOf = (colour: number): number[] =>
  [16, 8, 0].map((shift) => LINEAR_BYTES[(colour >> shift) & 255]);

export function weldedPrimitive(document: Document, corners: Corners): Primitive {
  const count = corners.POSITION.length / 3;
  const columns = (Object.entries(corners) as [string, Values][]).map(([name, values]) => ({
    name,
    values,
    size: (values.length / count) as keyof typeof TYPES,
  }));
  const isSame = (a: number, b: number) =>
    columns.every(({ values, size }) => {
      for (let at = 0; at < size; at++) if (values[a * size + at] !== values[b * size + at]) return false;
      return true;
    });
  const firsts: number[] = [];
  const byPlace = new Map<number, number[]>();
  const indices = Uint32Array.from({ length: count }, (_, corner) => {
    const { POSITION: xyz } = corners;
    const place =
      (xyz[3 * corner] * 7_919 + xyz[3 * corner + 1] * 104_729 + xyz[3 * corner + 2] * 611_953) & 0x3fffffff;
    const near = byPlace.get(place) ?? byPlace.set(place, []).get(place)!;
    return near.find((vertex) => isSame(firsts[vertex], corner)) ?? near[near.push(firsts.push(corner) - 1) - 1];
  });
  const primitive = document.createPrimitive();
  for (const { name, values, size } of columns) {
    const kept = values.slice(0, firsts.length * size);
    for (let at = 0; at < kept.length; at++) kept[at] = values[firsts[Math.floor(at / size)] * size + (at % size)];
    const accessor = document.createAccessor().setType(TYPES[size]).setArray(kept);
    primitive.setAttribute(name, accessor.setNormalized(kept instanceof Uint8Array));
  }
  return primitive.setIndices(
    document.createAccessor().setArray(firsts.length < 0xffff ? new Uint16Array(indices) : indices),
  );
}
