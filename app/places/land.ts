// Which ground is free to build on: what lies on no road, path or building, nor on a lot that has been taken.
import { addTo } from '../maths/lists';
import { isInside } from '../maths/polygons';
import { offset, rightOf } from '../maths/vectors';
import { LANE_WIDTH, pathIndex } from '../picking/path-index';
import { buildingIndex } from '../picking/pick-building';
import { roadIndex } from '../picking/pick-road';
import { piecesOf, type Piece } from '../picking/segment-index';
import { footprintOf } from '../scene/buildings';
import { remembered } from '../scene/remembered';
import type { Point, Scene } from '../scene/types';

/** A rectangle of ground. */
export interface Lot {
  centre: Point;
  /** A level unit vector, toward its road. */
  facing: Point;
  width: number;
  depth: number;
}

/** Kept clear all round a lot. */
const MARGIN = 1.4;
const CELL = 64;

export function cornersOf({ centre, facing, width, depth }: Lot): Point[] {
  const right = rightOf(facing);
  const corner = (across: number, ahead: number) =>
    offset(offset(centre, right, (across * width) / 2), facing, (ahead * depth) / 2);
  return [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)];
}

/** Whether any of a segment lies in a lot that is widened by `reach`. */
function enters({ centre, facing, width, depth }: Lot, { from, to }: Piece, reach: number): boolean {
  let [first, last] = [0, 1];
  const clip = (x: number, z: number, half: number) => {
    const start = (from.x - centre.x) * x + (from.z - centre.z) * z;
    const run = (to.x - from.x) * x + (to.z - from.z) * z || 1e-9;
    const [a, b] = [(-half - start) / run, (half - start) / run];
    first = Math.max(first, Math.min(a, b));
    last = Math.min(last, Math.max(a, b));
  };
  clip(facing.x, facing.z, depth / 2 + reach);
  clip(-facing.z, facing.x, width / 2 + reach);
  return first <= last;
}

const overlaps = (lot: Lot, outline: Point[]): boolean =>
  piecesOf([...outline, outline[0]]).some((wall) => enters(lot, wall, MARGIN)) || isInside(lot.centre, outline);

function cellsUnder(corners: Point[]): number[] {
  const span = (values: number[]) =>
    [Math.min(...values) - MARGIN, Math.max(...values) + MARGIN].map((at) => Math.floor(at / CELL));
  const [[west, east], [north, south]] = [span(corners.map(({ x }) => x)), span(corners.map(({ z }) => z))];
  const cells = [];
  for (let row = north; row <= south; row++)
    for (let column = west; column <= east; column++) cells.push(row * 0x10000 + column);
  return cells;
}

const unhidden = <Item extends { hidden?: boolean }>(list: Item[]): Item[] =>
  list.some(({ hidden }) => hidden) ? list.map((item) => (item.hidden ? { ...item, hidden: false } : item)) : list;

/** The indices leave out what is hidden, but it is still in the way. */
const withAllShown = remembered(
  (scene: Scene) => [scene],
  (scene): Scene => ({
    ...scene,
    roads: unhidden(scene.roads),
    paths: unhidden(scene.paths),
    buildings: unhidden(scene.buildings),
  }),
);

export class Land {
  private readonly scene: Scene;
  private readonly taken = new Map<number, Point[][]>();

  constructor(scene: Scene) {
    this.scene = withAllShown(scene);
  }

  isFree(lot: Lot): boolean {
    const { scene, taken } = this;
    const corners = cornersOf(lot);
    return !(
      cellsUnder(corners).some((cell) => taken.get(cell)?.some((outline) => overlaps(lot, outline))) ||
      roadIndex(scene)
        .near(corners, 2 * MARGIN)
        .some((segment) => enters(lot, segment, segment.reach + MARGIN)) ||
      pathIndex(scene)
        .near(corners, LANE_WIDTH)
        .some((segment) => enters(lot, segment, LANE_WIDTH / 2 + MARGIN)) ||
      buildingIndex(scene)
        .near(corners, MARGIN)
        .some(({ building }) => overlaps(lot, footprintOf(building)))
    );
  }

  take(lot: Lot): void {
    const corners = cornersOf(lot);
    for (const cell of cellsUnder(corners)) addTo(this.taken, cell, corners);
  }
}
