// A person, facing +Z with feet at the origin. The renderer dresses each one and swings its limbs.
import { hash } from '../maths/random';
import { Mesh } from './mesh';

/** A vertex's tag is what it wears, plus `LIMB` times the limb that it moves with. */
export const WEARS = { top: 0, trousers: 1, skin: 2, hair: 3, shoes: 4 } as const;
export const LIMBS = { none: 0, leg: 1, arm: 2 } as const;
export const LIMB = 8;
export const JOINTS = { hip: 0.88, shoulder: 1.4 };
/** Metres for a step with each foot. */
export const STRIDE = 1.45;

export const TOPS = [
  0xe0483e, 0xf2a03d, 0xf5d547, 0x58b368, 0x2fa8a0, 0x3d8bf2, 0x3450a8, 0x8f5fd1, 0xe86fa8, 0xf4f1ea, 0x2d323b,
  0xa8552f, 0x9fd0f0,
];
export const TROUSERS = [0x2b3550, 0x24272d, 0x4a6a99, 0x8a7a5c, 0x5d626b, 0x6b3a3a];
export const SKINS = [0xf3cfb0, 0xdfab80, 0xb67d52, 0x7b4f33];
export const HAIRS = [0x2a1e17, 0x5a3a22, 0xc9a050, 0x17171a, 0xb9b9b9];

/** By a body's id. Its low three bytes choose the top, the trousers and the face, as a paint's red, green and blue. */
export const looksOf = (id: number): number => hash(0, id);
export const topOf = (id: number): number => TOPS[((looksOf(id) >> 16) & 255) % TOPS.length];

export function figureMesh(): Mesh {
  const mesh = new Mesh();
  const part = (wears: keyof typeof WEARS, limb: keyof typeof LIMBS = 'none') => ({
    colour: wears === 'shoes' ? 0x202226 : 0xffffff,
    tag: WEARS[wears] + LIMB * LIMBS[limb],
  });
  mesh.box(part('top'), [0, 1.16, 0], [0.42, 0.6, 0.25]);
  mesh.box(part('skin'), [0, 1.59, 0.01], [0.23, 0.25, 0.23]);
  mesh.box(part('hair'), [0, 1.68, -0.025], [0.26, 0.17, 0.25]);
  for (const side of [-1, 1]) {
    mesh.box(part('trousers', 'leg'), [0.105 * side, 0.49, 0], [0.18, 0.8, 0.19]);
    mesh.box(part('shoes', 'leg'), [0.105 * side, 0.045, 0.04], [0.17, 0.09, 0.28]);
    mesh.box(part('top', 'arm'), [0.27 * side, 1.23, 0], [0.12, 0.42, 0.14]);
    mesh.box(part('skin', 'arm'), [0.27 * side, 0.91, 0], [0.1, 0.22, 0.11]);
  }
  return mesh;
}

/** With its colours in it, for what has no shader of ours to dress it. */
export function dressedFigure(outfit: number): Mesh {
  const palettes = new Map<number, number[]>([
    [WEARS.top, TOPS],
    [WEARS.trousers, TROUSERS],
    [WEARS.skin, SKINS],
    [WEARS.hair, HAIRS],
  ]);
  const mesh = figureMesh();
  mesh.finishes.forEach(({ colour, tag }, at) => {
    const palette = palettes.get(tag % LIMB) ?? [colour];
    mesh.finishes[at] = { colour: palette[outfit % palette.length], tag };
  });
  return mesh;
}
