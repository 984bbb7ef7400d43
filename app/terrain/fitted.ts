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
}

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
  return { whole: Patch.whole({ cellSize, tiles, works: earthworksOf(scene) }), shaped: heightFieldOf(scene) };
}

/** Its height as seen from close by. */
export function drawnGroundOf(scene: GroundScene): HeightAt {
  const ground = fittedGroundOf(scene);
  return (x, z) => {
    const patch = ground?.whole.finestAt(x, z);
    if (!ground || !patch || patch.isFlat) return 0;
    const { step, works } = patch;
    const [west, north] = [Math.floor(x / step), Math.floor(z / step)];
    const cell = fitGrid({ column: west, row: north, step, side: 2 }, ground.shaped, works);
    return interpolated((column, row) => cell[2 * (row - north) + column - west], step)(x, z);
  };
}
