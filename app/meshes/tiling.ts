// Sorts unchanging things into square tiles. A tile keeps its object until one of its members comes or goes, so
// whatever is made from it can be kept for as long.
import { boundsOfAll, type Bounds3 } from '../maths/bounds';
import { addTo } from '../maths/lists';
import type { Vertex } from './mesh';

export const TILE_SIZE = 512;

export interface Square<Item> extends Bounds3 {
  key: number;
  /** Its middle. Its bounds are its members', which may reach far beyond it. */
  origin: Vertex;
  members: Item[];
}

/** The middle of the square of this size that holds a place. */
export const originAt = (x: number, z: number, size: number): Vertex => [
  Math.round(x / size) * size + 0,
  0,
  Math.round(z / size) * size + 0,
];

export class Tiling<Item> {
  readonly tiles = new Map<number, Square<Item>>();

  constructor(private readonly boundsOfItem: (item: Item) => Bounds3) {}

  update({ gone, come }: { gone: Item[]; come: Item[] }): void {
    const touched = new Map<number, { origin: Vertex; members: Set<Item> }>();
    const membersAt = (item: Item) => {
      const { min, max } = this.boundsOfItem(item);
      const origin = originAt((min.x + max.x) / 2, (min.z + max.z) / 2, TILE_SIZE);
      const key = (origin[0] / TILE_SIZE) * 65_536 + origin[2] / TILE_SIZE;
      if (!touched.has(key)) touched.set(key, { origin, members: new Set(this.tiles.get(key)?.members) });
      return touched.get(key)!.members;
    };
    for (const item of gone) membersAt(item).delete(item);
    for (const item of come) membersAt(item).add(item);
    for (const [key, { origin, members: kept }] of touched) {
      const members = [...kept];
      if (members.length === 0) this.tiles.delete(key);
      else this.tiles.set(key, { key, origin, members, ...boundsOfAll(members.map(this.boundsOfItem)) });
    }
  }
}

/** Groups tiles into the larger squares in which they are drawn from afar. */
export function regionsOf<Item>(tiles: Iterable<Square<Item>>, size: number): Square<Item>[][] {
  const regions = new Map<number, Square<Item>[]>();
  for (const tile of tiles) {
    const key = Math.round(tile.origin[0] / size) * 65_536 + Math.round(tile.origin[2] / size);
    addTo(regions, key, tile);
  }
  return [...regions.values()];
}
