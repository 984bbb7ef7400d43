// Where an edit may have changed how roads look, so that the tiles elsewhere need not be examined.
import { comeWithin, type Bounds3 } from '../../maths/bounds';
import { boundsOf } from '../../maths/vectors';
import { listChanges } from '../../scene/list-changes';
import { findById, roadsAt } from '../../scene/lookup';
import type { SceneryScene } from './scenery-sources';

type Edit = { before: SceneryScene; after: SceneryScene };

const WIDESPREAD = ['settings', 'roadTypes', 'paths', 'spawners', 'terrain', 'backdrops'] as const;
/** Past this many records, it is quicker to examine every tile. */
const MOST_TRACED = 200;

/** Round the junctions that may have been rebuilt: the ends of the roads that changed, and their neighbours. */
function traceReach({ before, after }: Edit): Bounds3 | undefined {
  if (after.paths.length > 0 || WIDESPREAD.some((part) => before[part] !== after[part])) return undefined;
  const [nodes, roads] = [listChanges(before.nodes, after.nodes), listChanges(before.roads, after.roads)];
  const changed = [...roads.gone, ...roads.come];
  if (changed.length + nodes.come.length > MOST_TRACED) return undefined;
  const withNeighbours = (ids: string[]) => [
    ...new Set(ids.flatMap((id) => [id, ...roadsAt(after, id).flatMap(({ from, to }) => [from, to])])),
  ];
  const touched = [...withNeighbours(nodes.come.map(({ id }) => id)), ...changed.flatMap(({ from, to }) => [from, to])];
  const places = withNeighbours(touched).flatMap((id) => findById(after.nodes, id)?.position ?? []);
  return boundsOf(places);
}

/** The last edit alone is kept, since every tile asks about the same one. */
let last: (Edit & { reach: Bounds3 | undefined }) | undefined;

export function mayReach(edit: Edit, tile: Bounds3): boolean {
  if (last?.before !== edit.before || last.after !== edit.after) last = { ...edit, reach: traceReach(edit) };
  return !last.reach || comeWithin(last.reach, tile, 1);
}
