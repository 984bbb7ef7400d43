import type { Crossing, Path, Scene } from '../scene/types';
import type { Layout } from './layout-types';
import { pathLanes } from './path-lanes';
import { findStopLines } from './stop-lines';

let last: { paths: Path[]; crossings: Crossing[]; layout: Layout } | undefined;

/** Gives the same object until a path changes or a crossing's square does. */
export function layoutScene({ paths, crossings }: Pick<Scene, 'paths' | 'crossings'>): Layout {
  const samePaths = last?.paths === paths ? last : undefined;
  if (samePaths && sameSquares(samePaths.crossings, crossings)) return samePaths.layout;
  const lanes = samePaths?.layout ?? pathLanes({ paths });
  last = { paths, crossings, layout: { ...lanes, stopLines: findStopLines(lanes.lanes, crossings) } };
  return last.layout;
}

function sameSquares(before: Crossing[], after: Crossing[]): boolean {
  const same = (a: Crossing, b: Crossing) =>
    a.id === b.id &&
    a.heading === b.heading &&
    a.size === b.size &&
    a.position.x === b.position.x &&
    a.position.y === b.position.y &&
    a.position.z === b.position.z;
  return before === after || (before.length === after.length && before.every((a, index) => same(a, after[index])));
}
