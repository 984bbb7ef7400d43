// The height field as one endless grid of samples, which is 0 outside its tiles.
import { clamp } from '../maths/vectors';
import type { Box } from '../network/layout-types';
import { LIMITS } from '../scene/limits';
import { TILE_SIDE } from '../scene/schema-terrain';
import type { Point, Terrain, TerrainTile } from '../scene/types';

const indexes = new WeakMap<Terrain, Map<number, TerrainTile>>();
const ranges = new WeakMap<TerrainTile, HeightRange>();

export interface HeightRange {
  min: number;
  max: number;
}

/** Ascends from north to south, then from west to east. */
export const tileKey = (column: number, row: number): number => row * 16_384 + column;

export function tilesByKey(terrain: Terrain): Map<number, TerrainTile> {
  let index = indexes.get(terrain);
  if (!index)
    indexes.set(terrain, (index = new Map(terrain.tiles.map((tile) => [tileKey(tile.column, tile.row), tile]))));
  return index;
}

/** Reads samples by their place in the whole grid; quickest for one near the last. */
export function samplerOf(terrain: Terrain): (column: number, row: number) => number {
  const tiles = tilesByKey(terrain);
  let lastKey = NaN;
  let heights: number[] | undefined;
  return (column, row) => {
    const tileColumn = Math.floor(column / TILE_SIDE);
    const tileRow = Math.floor(row / TILE_SIDE);
    const key = tileKey(tileColumn, tileRow);
    if (key !== lastKey) heights = tiles.get((lastKey = key))?.heights;
    return heights ? heights[(row - tileRow * TILE_SIDE) * TILE_SIDE + column - tileColumn * TILE_SIDE] : 0;
  };
}

/** To the centimetre, and within the limits. Adding zero turns −0 into 0. */
export const storableHeight = (metres: number): number =>
  Math.round(clamp(metres, LIMITS.groundHeight.min, LIMITS.groundHeight.max) * 100) / 100 + 0;

/** Tiles as a scene keeps them: in order, and without the flat ones. */
export const tidyTiles = (tiles: Iterable<TerrainTile>): TerrainTile[] =>
  [...tiles]
    .filter((tile) => rangeOfTile(tile).min < 0 || rangeOfTile(tile).max > 0)
    .sort((a, b) => a.row - b.row || a.column - b.column);

export function rangeOfTile(tile: TerrainTile): HeightRange {
  let range = ranges.get(tile);
  if (!range) ranges.set(tile, (range = { min: Math.min(...tile.heights), max: Math.max(...tile.heights) }));
  return range;
}

/** Takes in 0, the height of the ground round them. */
export function rangeOfTiles(tiles: readonly TerrainTile[]): HeightRange {
  const range = { min: 0, max: 0 };
  for (const { min, max } of tiles.map(rangeOfTile)) {
    range.min = Math.min(range.min, min);
    range.max = Math.max(range.max, max);
  }
  return range;
}

export const boxesMeet = (a: Box, b: Box, margin = 0): boolean =>
  a.minX - margin < b.maxX && a.maxX + margin > b.minX && a.minZ - margin < b.maxZ && a.maxZ + margin > b.minZ;

export const tilesUnder = ({ tiles, cellSize }: Terrain, box: Box): TerrainTile[] => {
  const size = TILE_SIDE * cellSize;
  const [west, north] = [Math.floor(box.minX / size), Math.floor(box.minZ / size)];
  const [east, south] = [(box.maxX + cellSize) / size, (box.maxZ + cellSize) / size];
  return tiles.filter(({ column, row }) => column >= west && column <= east && row >= north && row <= south);
};

/** The corners of the box round all the tiles, from the least to the greatest; none if there are no tiles. */
export function extentOfTerrain({ tiles, cellSize }: Terrain): Point[] {
  if (tiles.length === 0) return [];
  const { min, max } = rangeOfTiles(tiles);
  const span = (indices: number[]) =>
    [Math.min(...indices), Math.max(...indices) + 1].map((index) => index * TILE_SIDE * cellSize);
  const [xs, zs] = [span(tiles.map(({ column }) => column)), span(tiles.map(({ row }) => row))];
  return xs.flatMap((x) => [min, max].flatMap((y) => zs.map((z) => ({ x, y, z }))));
}

/** Of each terrain, the tiles that the other lacks. */
export function changedTiles(first: Terrain | undefined, second: Terrain | undefined): Terrain[] {
  const without = (terrain: Terrain | undefined, other: Terrain | undefined) => {
    const shared = new Set(other?.tiles);
    return terrain ? [{ ...terrain, tiles: terrain.tiles.filter((tile) => !shared.has(tile)) }] : [];
  };
  return [...without(first, second), ...without(second, first)];
}
