// The ground as a quadtree of square patches, each of the same number of cells. Branches are made when first asked for.
import type { Box } from '../network/layout-types';
import { serialOf } from '../network/memo';
import { TILE_SIDE } from '../scene/schema-terrain';
import type { TerrainTile } from '../scene/types';
import type { Earthwork } from './earthworks';
import { reachOf } from './fit-grid';
import { boxesMeet, rangeOfTile, type HeightRange } from './tiles';

export const PATCH_CELLS = 32;
/** Near a road, cells are halved until they are no larger than this. */
const FINEST_STEP = 2;

interface Contents {
  cellSize: number;
  tiles: readonly TerrainTile[];
  works: readonly Earthwork[];
}

const finestStep = (step: number): number => (step > FINEST_STEP ? finestStep(step / 2) : step);

export class Patch implements Contents {
  readonly cellSize: number;
  readonly tiles: TerrainTile[];
  readonly works: Earthwork[];
  readonly box: Box;
  /** Takes in 0. */
  readonly range: HeightRange = { min: 0, max: 0 };
  private quarters: Patch[] | undefined;
  private spelled: string | undefined;

  /** Its first corner is `column` and `row` steps from the origin. */
  constructor(
    readonly column: number,
    readonly row: number,
    readonly step: number,
    { cellSize, tiles, works }: Contents,
  ) {
    const size = PATCH_CELLS * step;
    const box = { minX: column * step, minZ: row * step, maxX: column * step + size, maxZ: row * step + size };
    // Its shading looks one step beyond its edges.
    const tileSize = TILE_SIDE * cellSize;
    const overlaps = (index: number, min: number, max: number) =>
      index * tileSize - cellSize < max + step && (index + 1) * tileSize > min - step;
    const reach = reachOf(step) + step;
    this.box = box;
    this.cellSize = cellSize;
    this.tiles = tiles.filter(
      (tile) => overlaps(tile.column, box.minX, box.maxX) && overlaps(tile.row, box.minZ, box.maxZ),
    );
    this.works = works.filter((work) => boxesMeet(work.box, box, reach));
    for (const { min, max } of [...this.tiles.map(rangeOfTile), ...this.works.map(({ range }) => range)]) {
      this.range.min = Math.min(this.range.min, min);
      this.range.max = Math.max(this.range.max, max);
    }
  }

  /** Larger than any scene. */
  static whole(contents: Contents): Patch {
    return new Patch(-PATCH_CELLS / 2, -PATCH_CELLS / 2, contents.cellSize * 16_384, contents);
  }

  get isFlat(): boolean {
    return this.range.min === 0 && this.range.max === 0;
  }

  /** Whether its quarters would show no more than it does. */
  get isFinest(): boolean {
    return this.step <= (this.works.length > 0 && !this.isFlat ? finestStep(this.cellSize) : this.cellSize);
  }

  /** The same, in any scene, for patches of the same ground. */
  get key(): string {
    const { column, row, step, cellSize, tiles, works } = this;
    return (this.spelled ??= `${column} ${row} ${step} ${cellSize} ${[...tiles, ...works].map(serialOf)}`);
  }

  /** North-west, north-east, south-west, south-east. */
  get children(): Patch[] {
    return (this.quarters ??= [0, PATCH_CELLS].flatMap((south) =>
      [0, PATCH_CELLS].map((east) => new Patch(2 * this.column + east, 2 * this.row + south, this.step / 2, this)),
    ));
  }

  finestAt(x: number, z: number): Patch {
    if (this.isFinest || this.isFlat) return this;
    const { minX, minZ, maxX, maxZ } = this.box;
    return this.children[(2 * x >= minX + maxX ? 1 : 0) + (2 * z >= minZ + maxZ ? 2 : 0)].finestAt(x, z);
  }
}
