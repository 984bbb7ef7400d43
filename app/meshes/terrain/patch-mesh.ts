// A patch of ground as arrays, measured from its north-west corner. A skirt hangs from its edges, and closes the
// cracks between it and a coarser neighbour.
import { clamp, norm } from '../../maths/vectors';
import { serialOf } from '../../network/memo';
import { heightsWithin, limitsOf, type Limits } from '../../terrain/fit-grid';
import type { HeightAt } from '../../terrain/height';
import { PATCH_CELLS, type Patch } from '../../terrain/patch';

/** Vertices along a side, with the skirt's at both ends. */
export const PATCH_SIDE = PATCH_CELLS + 3;
const SKIRT_STEPS = 3;

/** The same for every patch. */
export const PATCH_TRIANGLES = Uint16Array.from(
  Array.from({ length: (PATCH_SIDE - 1) ** 2 }).flatMap((_, cell) => {
    const at = cell + Math.floor(cell / (PATCH_SIDE - 1));
    return [at, at + PATCH_SIDE, at + 1, at + 1, at + PATCH_SIDE, at + PATCH_SIDE + 1];
  }),
);

/** A brush changes the same few patches again and again, while their roads stay as they are. */
const recentLimits = new Map<string, Limits>();
const LIMITS_KEPT = 128;

function limitsFor({ column, row, step, works }: Patch): Limits {
  const key = `${column} ${row} ${step} ${works.map(serialOf)}`;
  const limits = recentLimits.get(key) ?? limitsOf({ column: column - 1, row: row - 1, step, side: PATCH_SIDE }, works);
  recentLimits.delete(key);
  recentLimits.set(key, limits);
  if (recentLimits.size > LIMITS_KEPT) recentLimits.delete(recentLimits.keys().next().value!);
  return limits;
}

export function patchMesh(patch: Patch, shaped: HeightAt): { positions: Float32Array; normals: Int8Array } {
  const { step } = patch;
  const heights = heightsWithin(limitsFor(patch), shaped);
  const positions = new Float32Array(PATCH_SIDE * PATCH_SIDE * 3);
  const normals = new Int8Array(PATCH_SIDE * PATCH_SIDE * 3);
  for (let vertex = 0; vertex < PATCH_SIDE * PATCH_SIDE; vertex++) {
    const column = clamp(vertex % PATCH_SIDE, 1, PATCH_SIDE - 2);
    const row = clamp(Math.floor(vertex / PATCH_SIDE), 1, PATCH_SIDE - 2);
    const at = row * PATCH_SIDE + column;
    const height = heights[at];
    // Flat ground hides nothing, so a skirt stops at it.
    const hem = Math.max(height - SKIRT_STEPS * step, height >= 0 && patch.range.min >= 0 ? 0 : -Infinity);
    positions[3 * vertex] = (column - 1) * step;
    positions[3 * vertex + 1] = at === vertex || height === 0 ? height : hem;
    positions[3 * vertex + 2] = (row - 1) * step;
    const x = heights[at - 1] - heights[at + 1];
    const z = heights[at - PATCH_SIDE] - heights[at + PATCH_SIDE];
    const scale = 127 / norm(x, 2 * step, z);
    normals[3 * vertex] = Math.round(x * scale);
    normals[3 * vertex + 1] = Math.round(2 * step * scale);
    normals[3 * vertex + 2] = Math.round(z * scale);
  }
  return { positions, normals };
}
