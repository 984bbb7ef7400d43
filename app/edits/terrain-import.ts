// Makes terrain from a heightmap, whose top is north. Round it, the ground eases back to 0.
import { clamp, norm } from '../maths/vectors';
import { LIMITS } from '../scene/limits';
import { TILE_SIDE } from '../scene/schema-terrain';
import type { Terrain, TerrainTile } from '../scene/types';
import type { Heightmap } from '../terrain/read-heightmap';
import { storableHeight, tidyTiles } from '../terrain/tiles';

/** Along the longer side. A larger image is resampled. */
const MOST_CELLS = 1024;
const MARGIN_CELLS = 48;

export interface Placement {
  /** The longer side, in metres. */
  size: number;
  /** The heights of black and of white. */
  low: number;
  high: number;
  /** Its middle, which goes to the nearest sample. */
  x: number;
  z: number;
}

/** One cell to a pixel, as far as the limits allow. */
export function cellSizeFor({ width, height }: Heightmap, size: number): number {
  const cells = Math.min(MOST_CELLS, Math.max(width, height) - 1);
  return size / clamp(cells, Math.ceil(size / LIMITS.cellSize.max), Math.floor(size / LIMITS.cellSize.min));
}

export function terrainFromHeightmap(map: Heightmap, { size, low, high, x, z }: Placement): Terrain {
  const cellSize = cellSizeFor(map, size);
  const pixelsPerCell = ((Math.max(map.width, map.height) - 1) * cellSize) / size;
  const [columns, rows] = [map.width, map.height].map((pixels) => (pixels - 1) / pixelsPerCell);
  const [west, north] = [Math.round(x / cellSize - columns / 2), Math.round(z / cellSize - rows / 2)];
  const margin = Math.min(MARGIN_CELLS, Math.ceil(size / cellSize / 4));

  function heightAt(column: number, row: number): number {
    const [across, down] = [clamp(column, 0, columns), clamp(row, 0, rows)];
    const kept = Math.max(0, 1 - norm(column - across, row - down) / margin);
    const level = levelAt(map, across * pixelsPerCell, down * pixelsPerCell);
    return storableHeight((low + (high - low) * level) * kept * kept * (3 - 2 * kept));
  }

  const tiles: TerrainTile[] = [];
  const tileOf = (sample: number) => Math.floor(sample / TILE_SIDE);
  for (let row = tileOf(north - margin); row <= tileOf(north + rows + margin); row++) {
    for (let column = tileOf(west - margin); column <= tileOf(west + columns + margin); column++) {
      const heights = Array.from({ length: TILE_SIDE ** 2 }, (_, at) =>
        heightAt(column * TILE_SIDE + (at % TILE_SIDE) - west, row * TILE_SIDE + Math.floor(at / TILE_SIDE) - north),
      );
      tiles.push({ column, row, heights });
    }
  }
  return { cellSize, tiles: tidyTiles(tiles) };
}

function levelAt({ width, height, levels }: Heightmap, x: number, y: number): number {
  const left = Math.min(Math.floor(x), width - 2);
  const top = Math.min(Math.floor(y), height - 2);
  const along = (at: number) => levels[at] + (levels[at + 1] - levels[at]) * (x - left);
  const upper = along(top * width + left);
  return upper + (along((top + 1) * width + left) - upper) * (y - top);
}
