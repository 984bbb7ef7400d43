// Lots beside roads, and the buildings that stand on them.
import { lineOf, reachOf } from '../edits/roads/lines';
import { headingOf, offset, rightOf, scaled } from '../maths/vectors';
import type { Building, Point, Road, Scene } from '../scene/types';
import { groundHeight } from '../terrain/height';
import type { Design } from './designs';
import type { Land, Lot } from './land';

/** Looking along the road: 1 is its right and −1 its left. */
export type Side = 1 | -1;
export const SIDES: Side[] = [1, -1];

export interface Frontage {
  road: Road;
  side: Side;
}

export interface Plot {
  lot: Lot;
  design: Design;
}

const STOREY = 3.1;
/** How far along to try again where a lot does not fit. */
const NUDGE = 3;

export function lotBeside(scene: Scene, { road, side }: Frontage, distance: number, design: Design): Lot {
  const { width, depth, setback } = design;
  const { point, direction } = lineOf(scene, road).at(distance);
  const outward = scaled(rightOf(direction), side);
  const { x, z } = offset(point, outward, reachOf(scene, road) + setback + depth / 2);
  return { centre: { x, y: groundHeight(scene, x, z), z }, facing: scaled(outward, -1), width, depth };
}

/** Takes every lot that fits along one side of a road. Where `designAt` gives none, nothing is built. */
export function plotsAlong(
  scene: Scene,
  land: Land,
  frontage: Frontage,
  designAt: (point: Point, count: number) => Design | undefined,
): Plot[] {
  const line = lineOf(scene, frontage.road);
  const plots: Plot[] = [];
  for (let start = 0; start < line.length; start += NUDGE) {
    const design = designAt(line.at(start).point, plots.length);
    if (!design || start + design.width / 2 > line.length) continue;
    const lot = lotBeside(scene, frontage, start + design.width / 2, design);
    if (!land.isFree(lot)) continue;
    land.take(lot);
    plots.push({ lot, design });
    start += design.width + design.gap - NUDGE;
  }
  return plots;
}

const rounded = (value: number): number => Math.round(value * 100) / 100 + 0;

/** Its front is its +Z side. */
export function buildingOn({ lot: { centre, facing, width, depth }, design }: Plot, id: string): Building {
  const [x, z] = [width / 2, depth / 2];
  return {
    id,
    position: { x: rounded(centre.x), y: rounded(centre.y), z: rounded(centre.z) },
    heading: rounded(headingOf(facing)),
    outline: [
      [-x, -z],
      [x, -z],
      [x, z],
      [-x, z],
    ],
    height: rounded(design.storeys * STOREY + (design.use === 'shop' ? 1 : 0)),
    use: design.use,
  };
}
