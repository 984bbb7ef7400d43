// Blocks of land between streets, and the lots that they divide into.
import type { Lot } from './props';

export type Block = [west: number, east: number, north: number, south: number];

export const lotOf = ([west, east, north, south]: Block): Lot => ({
  x: (west + east) / 2,
  z: (north + south) / 2,
  width: east - west,
  depth: south - north,
});

export const covers = (lot: Lot, x: number, z: number, margin: number) =>
  Math.abs(x - lot.x) < lot.width / 2 + margin && Math.abs(z - lot.z) < lot.depth / 2 + margin;

export function divide(block: Block, size: number, gap: () => number, setback = 10.5): Lot[] {
  const { x, z, width, depth } = lotOf(block);
  const [across, down] = [width - 2 * setback + 3, depth - 2 * setback + 3];
  const [columns, rows] = [Math.round(across / size), Math.round(down / size)];
  return Array.from({ length: columns * rows }, (_, index) => ({
    x: x + (((index % columns) + 0.5) / columns - 0.5) * across,
    z: z + ((Math.floor(index / columns) + 0.5) / rows - 0.5) * down,
    width: across / columns - gap(),
    depth: down / rows - gap(),
  }));
}
