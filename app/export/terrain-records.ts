import { TILE_SIDE } from '../scene/schema-terrain';
import type { Scene } from '../scene/types';
import { samplerOf, tileKey } from '../terrain/tiles';
import type { Converter } from './converter';
import type { Export } from './schema';

/** Each repeats its neighbours' edges, so that it makes a mesh by itself. */
export function terrainRecords({ terrain }: Scene, to: Converter): Export['terrainTiles'] {
  if (!terrain) return [];
  const { cellSize, tiles } = terrain;
  const sample = samplerOf(terrain);
  const side = TILE_SIDE + 1;
  // The cells to the west and north of a tile slope up to it.
  const places = new Map<number, [number, number]>();
  for (const tile of tiles) {
    for (const row of [tile.row - 1, tile.row]) {
      for (const column of [tile.column - 1, tile.column]) places.set(tileKey(column, row), [column, row]);
    }
  }
  return [...places]
    .sort(([a], [b]) => a - b)
    .map(([, [column, row]]) => ({
      origin: to.point({ x: column * TILE_SIDE * cellSize, y: 0, z: row * TILE_SIDE * cellSize }),
      columnStep: to.point({ x: cellSize, y: 0, z: 0 }),
      rowStep: to.point({ x: 0, y: 0, z: cellSize }),
      side,
      heights: Array.from({ length: side * side }, (_, at) =>
        to.length(sample(column * TILE_SIDE + (at % side), row * TILE_SIDE + Math.floor(at / side))),
      ),
    }))
    .filter(({ heights }) => heights.some((height) => height !== 0));
}
