// Buildings and trees. Solids go into one mesh; what lies flat on the ground is painted, in order, into others.
import { Mesh, placement, QUADRANTS, type Vertex } from '../../app/meshes/mesh';
import { TOWARD_SUN } from '../../app/meshes/sun';

export interface Town {
  solids: Mesh;
  /** In these two, a tag is an opacity from 0 to 255. */
  paving: Mesh;
  shadows: Mesh;
}

export interface Lot {
  x: number;
  z: number;
  width: number;
  depth: number;
}

const FIRST_SEED = 7;
let seed = FIRST_SEED;
export const restartRandom = (): void => void (seed = FIRST_SEED);
export const random = (): number => (seed = (seed * 48271) % 0x7fffffff) / 0x7fffffff;
export const pick = <Item>(items: Item[]): Item => items[Math.floor(random() * items.length)];
export const solid = (colour: number) => ({ colour, tag: 255 });

const SHADE = { colour: 0x14203c, tag: 58 };
const STOREY = 3.4;
const WALLS = [0xf0e6d2, 0xe3b98f, 0xe09a7b, 0xf3f1ea, 0xa9cdd0, 0xf0d58f, 0xc97b66, 0xd9d2c5];
const GLAZING = [0x5c87ab, 0x4b7391, 0x6f9fb5];
const LEAVES = [0x4f8f4a, 0x62a24e, 0x3f7d4b, 0x7db353, 0x62a24e, 0x4f8f4a, 0xd9a441];

export function ring(x: number, y: number, z: number, radius: number, corners: number, turn = 0): Vertex[] {
  return Array.from({ length: corners }, (_, corner) => {
    const angle = turn + (2 * Math.PI * corner) / corners;
    return [x + radius * Math.sin(angle), y, z + radius * Math.cos(angle)];
  });
}

export const outline = ({ x, z, width, depth }: Lot, y = 0, inset = 0): Vertex[] =>
  QUADRANTS.map(([side, end]) => [x + side * (width / 2 - inset), y, z + end * (depth / 2 - inset)]);

const cast = ([x, y, z]: Vertex): Vertex => [
  x - (TOWARD_SUN[0] * y) / TOWARD_SUN[1],
  0,
  z - (TOWARD_SUN[2] * y) / TOWARD_SUN[1],
];

function addShadow({ shadows }: Town, lot: Lot, height: number): void {
  const [foot, top] = [outline(lot), outline(lot, height).map(cast)];
  shadows.floor(SHADE, foot[3], foot[0], top[0], top[1], top[2], foot[2]);
}

function addWindows({ solids }: Town, lot: Lot, storeys: number, pitch: number, share: number, colour: number): void {
  for (const [x, z] of [
    [0, 1],
    [1, 0],
    [0, -1],
    [-1, 0],
  ]) {
    const wall = placement({ x: lot.x + (x * lot.width) / 2, y: 0, z: lot.z + (z * lot.depth) / 2 }, { x, y: 0, z });
    const length = (x ? lot.depth : lot.width) - 1.6;
    const bays = Math.max(1, Math.round(length / pitch));
    const half = (share * length) / bays / 2;
    for (let storey = 0; storey < storeys; storey++) {
      const [sill, head] = [storey * STOREY + (storey ? 1 : 0.5), storey * STOREY + 2.8];
      for (let bay = 0; bay < bays; bay++) {
        const middle = ((bay + 0.5) / bays - 0.5) * length;
        const pane: Vertex[] = [
          [middle - half, sill, 0.06],
          [middle + half, sill, 0.06],
          [middle + half, head, 0.06],
          [middle - half, head, 0.06],
        ];
        solids.face(solid(colour), ...pane.map(wall));
      }
    }
  }
}

export function addBuilding(town: Town, lot: Lot, storeys: number): void {
  const height = storeys * STOREY + 0.9;
  const isTower = storeys > 7;
  const walls = solid(pick(isTower ? [0xf3f1ea, 0xb9c8d2, 0xd9d2c5, 0x8fa3b5] : WALLS));
  const rings = [outline(lot), outline(lot, height), outline(lot, height, 0.5), outline(lot, height - 0.5, 0.5)];
  town.solids.loft(walls, rings, solid(pick([0x9a9c9e, 0xaaa69e, 0x85898f])));
  addWindows(town, lot, storeys, isTower ? 100 : 3.8, isTower ? 1 : 0.55, isTower ? pick(GLAZING) : 0x4f6a85);
  for (const size of [isTower ? 7 : 3.6, 2]) {
    const [x, z] = [
      lot.x + (random() - 0.5) * (lot.width - size - 3),
      lot.z + (random() - 0.5) * (lot.depth - size - 3),
    ];
    town.solids.box(
      solid(size > 2 ? walls.colour : 0xdadcdd),
      [x, height - 0.5 + size / 4, z],
      [size, size / 2, size * 0.8],
    );
  }
  addShadow(town, lot, height);
}

export function addHouse(town: Town, lot: Lot): void {
  const storeys = pick([1, 2]);
  const eaves = storeys * STOREY;
  town.solids.loft(solid(pick([0xf0e6d2, 0xf3f1ea, 0xe9d39b])), [outline(lot), outline(lot, eaves)]);
  const ridge = outline(lot, eaves + 2.8, Math.min(lot.width, lot.depth) / 2 - 0.05);
  town.solids.loft(solid(pick([0xc0604a, 0xa9523f, 0x66707d])), [outline(lot, eaves, -0.6), ridge]);
  addWindows(town, lot, storeys, 3.6, 0.45, 0x4f6a85);
  addShadow(town, lot, eaves + 1.4);
}

export function addTree({ solids, shadows }: Town, x: number, z: number, size = 0.9 + random() * 0.6): void {
  const turn = random() * 6;
  const isFir = size > 1.1 && random() < 0.35;
  const profile = isFir
    ? [
        [1.3, 2.2],
        [6.8, 0],
      ]
    : [
        [1.8, 1.2],
        [3, 2.3],
        [4.5, 2],
        [5.5, 0.8],
      ];
  solids.loft(solid(0x7a5a40), [ring(x, 0, z, 0.3 * size, 3), ring(x, 2 * size, z, 0.25 * size, 3)]);
  const crown = profile.map(([y, radius], level) =>
    ring(x, y * size, z, radius * size, 6, turn + (isFir ? 0 : level * 0.4)),
  );
  solids.loft(solid(isFir ? 0x35704b : pick(LEAVES)), crown);
  shadows.floor(SHADE, ...ring(x, 2.9 * size, z, (isFir ? 1.8 : 2.2) * size, 8).map(cast));
}
