import { hash, streamFor } from '../maths/random';
import type { Building, Use } from '../scene/types';

/** The tags of a building's faces, which tell the renderer what to cut in them. */
export const FACADE = { windows: 0, glass: 1, shopfront: 2, stripes: 3 } as const;

export interface Looks {
  form: 'flat' | 'pitched' | 'park';
  facade: number;
  wall: number;
  roof: number;
  /** Of awnings, and of a pavilion's roof. */
  accent: number;
  seed: number;
}

const PLASTER = [0xf1e9d8, 0xe9dcc0, 0xf3f0e8, 0xe6cfb4, 0xdcd8cf, 0xe8d3c6, 0xd5dcd6, 0xefe0b4, 0xd2d8df];
const WALLS: Record<Use, number[]> = {
  home: [...PLASTER, 0xd9a88c, 0xc98f76, 0xf0d48e],
  work: [0xdfe5ea, 0x5d6b7a, 0xb9c6d0, 0x44566b, 0xeef0f0],
  shop: [0xf6efe0, 0xf2c9a0, 0xe9b8b0, 0xbfdcd2, 0xf5e29a],
  leisure: [0xe8d9b8, 0xd8b48e],
};
const TILED_ROOFS = [0xb9765c, 0xc4876a, 0xa96c58, 0xc79576, 0x9b8c82, 0xb07f68];
const HOUSE_ROOFS = [0xb85c44, 0xc4704e, 0xa2523f, 0xcb8058, 0x6c7480, 0x8a5a48];
const FLAT_ROOFS = [0xb9bbba, 0xa9aeb2, 0xc8c5bc, 0x9da4a9, 0xbfb6a8];
const COPPER = [0x5fae9a];
const ACCENTS = [0xd8453c, 0x2f8f5b, 0x2f74c0, 0xe58a1f, 0x8d4bb0];
/** Anything taller, or with more floor, is no house. */
const HOUSE = { height: 13, area: 450 };
/** A place of leisure that is no taller, and no smaller, is a park. */
const PARK = { height: 4, area: 200 };

/** Its id picks its colours, so they stay as it is moved. */
export function looksOf({ id, height, use }: Building, area: number): Looks {
  const seed = streamFor(0, id);
  const pick = (colours: number[], draw: number) => colours[(hash(seed, draw) >>> 0) % colours.length];
  const isSmall = height <= HOUSE.height && area <= HOUSE.area;
  const isHouse = use === 'home' && isSmall;
  const isPark = use === 'leisure' && height <= PARK.height && area >= PARK.area;
  const roofs = isHouse ? HOUSE_ROOFS : use === 'leisure' ? COPPER : !use && isSmall ? TILED_ROOFS : FLAT_ROOFS;
  return {
    form: isPark ? 'park' : isHouse || use === 'leisure' ? 'pitched' : 'flat',
    facade: use === 'work' ? FACADE.glass : use === 'shop' || use === 'leisure' ? FACADE.shopfront : FACADE.windows,
    wall: pick(use ? WALLS[use] : PLASTER, 0),
    roof: pick(roofs, 1),
    accent: pick(ACCENTS, 2),
    seed,
  };
}
