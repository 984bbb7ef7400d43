// Brushes. A stroke is a row of dabs, each of which replaces only the tiles that it changes.
import { LIMITS } from '../scene/limits';
import { DEFAULT_CELL_SIZE, TILE_SIDE } from '../scene/schema-terrain';
import type { Point, Terrain } from '../scene/types';
import { samplerOf, storableHeight, tidyTiles, tileKey, tilesByKey } from '../terrain/tiles';

export type BrushKind = 'raise' | 'lower' | 'smooth' | 'flatten';

export interface Brush {
  kind: BrushKind;
  radius: number;
  /** From 0 to 1. */
  strength: number;
}

export const FLAT_TERRAIN: Terrain = { cellSize: DEFAULT_CELL_SIZE, tiles: [] };
/** The distance between a stroke's dabs, in radii. */
export const DAB_SPACING = 0.2;
/** What a dab at full strength adds at its middle, in radii. */
const DAB_HEIGHT = 0.06;

/** Flattening is toward `centre.y`. Undefined if the terrain would have too many tiles. */
export function dab(terrain: Terrain, brush: Brush, centre: Point): Terrain | undefined {
  const { cellSize } = terrain;
  const radius = brush.radius / cellSize;
  const [middleColumn, middleRow] = [centre.x / cellSize, centre.z / cellSize];
  const sample = samplerOf(terrain);
  const change = changeOf(brush, radius, cellSize, centre.y, sample);
  const tiles = new Map(tilesByKey(terrain));
  let changed = false;

  for (const row of tilesAcross(middleRow, radius, cellSize)) {
    for (const column of tilesAcross(middleColumn, radius, cellSize)) {
      const before = tiles.get(tileKey(column, row))?.heights ?? new Array<number>(TILE_SIDE ** 2).fill(0);
      const heights = before.map((height, at) => {
        const east = column * TILE_SIDE + (at % TILE_SIDE);
        const south = row * TILE_SIDE + Math.floor(at / TILE_SIDE);
        const inside = 1 - ((east - middleColumn) ** 2 + (south - middleRow) ** 2) / radius ** 2;
        return inside > 0 ? storableHeight(height + change(height, inside * inside, east, south)) : height;
      });
      if (heights.every((height, at) => height === before[at])) continue;
      tiles.set(tileKey(column, row), { column, row, heights });
      changed = true;
    }
  }
  if (!changed) return terrain;
  const kept = tidyTiles(tiles.values());
  return kept.length <= LIMITS.terrainTiles ? { cellSize, tiles: kept } : undefined;
}

/** Along one axis, and within the scene's limits. */
function tilesAcross(middle: number, radius: number, cellSize: number): number[] {
  const edge = Math.min(LIMITS.tileIndex.max, Math.floor(LIMITS.coordinate.max / cellSize / TILE_SIDE));
  const first = Math.max(-edge, Math.floor((middle - radius) / TILE_SIDE));
  const last = Math.min(edge, Math.floor((middle + radius) / TILE_SIDE));
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** What to add to a sample. `radius` is in cells, and `weight` falls from 1 at the middle to 0 at the rim. */
function changeOf(
  { kind, strength }: Brush,
  radius: number,
  cellSize: number,
  level: number,
  sample: (column: number, row: number) => number,
): (height: number, weight: number, column: number, row: number) => number {
  if (kind === 'flatten') return (height, weight) => (level - height) * Math.min(1, 3 * strength * weight);
  if (kind !== 'smooth') {
    const rise = (kind === 'raise' ? 1 : -1) * DAB_HEIGHT * strength * radius * cellSize;
    return (_, weight) => rise * weight;
  }
  // The nearest samples take out roughness, and the far ones bumps of the brush's own scale.
  const far = Math.ceil(radius / 5);
  return (height, weight, column, row) => {
    const near = sample(column - 1, row) + sample(column + 1, row) + sample(column, row - 1) + sample(column, row + 1);
    const north = sample(column - far, row - far) + sample(column + far, row - far);
    const south = sample(column - far, row + far) + sample(column + far, row + far);
    return ((2 * height + near + north + south) / 10 - height) * Math.min(1, 2 * strength * weight);
  };
}
