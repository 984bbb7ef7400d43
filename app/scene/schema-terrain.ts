// The height field in the scene file: square tiles of samples, kept only where the ground is not flat.
import { z } from 'zod';
import { LIMITS } from './limits';
import { whole, within } from './schema-parts';

/** Samples along each side of a tile. */
export const TILE_SIDE = 32;
export const DEFAULT_CELL_SIZE = 4;

const tileIndex = whole(LIMITS.tileIndex);

const tile = z.strictObject({
  column: tileIndex.describe(`Its first sample is at x = column × ${TILE_SIDE} × cellSize`),
  row: tileIndex.describe(`Its first sample is at z = row × ${TILE_SIDE} × cellSize`),
  heights: z
    .array(within(LIMITS.groundHeight))
    .length(TILE_SIDE ** 2, `a tile needs exactly ${TILE_SIDE ** 2} heights`)
    .describe(`${TILE_SIDE} rows from north to south, each from west to east; kept to the centimetre`),
});

export const terrain = z.strictObject({
  cellSize: within(LIMITS.cellSize).default(DEFAULT_CELL_SIZE).describe('The distance between samples'),
  tiles: z
    .array(tile)
    .max(LIMITS.terrainTiles, `more than the limit of ${LIMITS.terrainTiles} tiles`)
    .default([])
    .describe('The ground is at 0 wherever there is none'),
});
