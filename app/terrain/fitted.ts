// The ground as it is drawn: the terrain, with cuttings and embankments wherever roads need them. It is never saved.
import { DEFAULT_CELL_SIZE } from '../scene/schema-terrain';
import { earthworksOf, type GroundScene } from './earthworks';
import { fitGrid } from './fit-grid';
import { heightFieldOf, interpolated, type HeightAt } from './height';
import { Patch } from './patch';

export interface FittedGround {
  whole: Patch;
  /** Before it was fitted. */
  shaped: HeightAt;
  drawn: HeightAt;
}

/** Heights are asked for in clusters, so they are fitted a small block at a time. */
const BLOCK_CELLS = 8;

const INPUTS = [
  'terrain',
  'paths',
  'crossings',
  'nodes',
  'roads',
  'roadTypes',
  'settings',
  'spawners',
  'backdrops',
] as const;
let last: { scene: GroundScene; ground: FittedGround | undefined } | undefined;

/** Undefined where the ground is a plain plane: with no terrain and no tunnel. */
export function fittedGroundOf(scene: GroundScene): FittedGround | undefined {
  if (!last || INPUTS.some((input) => last!.scene[input] !== scene[input])) last = { scene, ground: fit(scene) };
  return last.ground;
}

function fit(scene: GroundScene): FittedGround | undefined {
  if (!scene.terrain && scene.nodes.every(({ elevation = 0 }) => elevation >= 0)) return undefined;
  const { cellSize, tiles } = scene.terrain ?? { cellSize: DEFAULT_CELL_SIZE, tiles: [] };
  const [whole, shaped] = [Patch.whole({ cellSize, tiles, works: earthworksOf(scene) }), heightFieldOf(scene)];
  return { whole, shaped, drawn: drawnHeights(whole, shaped) };
}

/** Its height as seen from close by. */
export const drawnGroundOf = (scene: GroundScene): HeightAt => fittedGroundOf(scene)?.drawn ?? (() => 0);

function drawnHeights(whole: Patch, shaped: HeightAt): HeightAt {
  const blocks = new Map<string, HeightAt>();
  return (x, z) => {
    const { step, works, isFlat } = whole.finestAt(x, z);
    if (isFlat) return 0;
    const column = Math.floor(x / step / BLOCK_CELLS) * BLOCK_CELLS;
    const row = Math.floor(z / step / BLOCK_CELLS) * BLOCK_CELLS;
    const key = `${column} ${row} ${step}`;
    if (!blocks.has(key)) {
      const side = BLOCK_CELLS + 1;
      const heights = fitGrid({ column, row, step, side }, shaped, works);
      blocks.set(
        key,
        interpolated((east, south) => heights[(south - row) * side + east - column], step),
      );
    }
    return blocks.get(key)!(x, z);
  };
}
