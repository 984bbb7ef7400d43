import type { Scene } from '../scene/types';
import { fitGrid } from '../terrain/fit-grid';
import { fittedGroundOf } from '../terrain/fitted';
import { PATCH_CELLS, type Patch } from '../terrain/patch';
import type { Converter } from './converter';
import type { Export } from './schema';

/** The ground with its cuttings and embankments. Each tile repeats its neighbours' edges, so it makes a mesh by itself. */
export function terrainRecords(scene: Scene, to: Converter): Export['terrainTiles'] {
  const ground = scene.terrain && fittedGroundOf(scene);
  if (!ground) return [];
  const side = PATCH_CELLS + 1;
  return tilesOf(ground.whole)
    .sort((a, b) => a.row - b.row || a.column - b.column)
    .map(({ column, row, step, works }) => ({
      origin: to.point({ x: column * step, y: 0, z: row * step }),
      columnStep: to.point({ x: step, y: 0, z: 0 }),
      rowStep: to.point({ x: 0, y: 0, z: step }),
      side,
      heights: fitGrid({ column, row, step, side }, ground.shaped, works).map((height) => to.length(height)),
    }))
    .filter(({ heights }) => heights.some((height) => height !== 0));
}

function tilesOf(patch: Patch): Patch[] {
  if (patch.isFlat) return [];
  return patch.step > patch.cellSize ? patch.children.flatMap(tilesOf) : [patch];
}
