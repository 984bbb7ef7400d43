// The things to grab on the selected roads: their nodes and, on a road that is selected alone, its middle and directions.
import { ENDS, lineOf, type RoadEnd } from '../../../app/edits/roads/lines';
import { pixelsApart, type Lens } from '../../../app/picking/lens';
import { isPickable } from '../../../app/picking/pick-path';
import { findById } from '../../../app/scene/lookup';
import type { ObjectRef, Point, Road, Scene } from '../../../app/scene/types';

/** A road shorter than these on screen has no room for the handles. */
const ROOMY_PIXELS = { bend: 48, directions: 110 };

/** Among more nodes than this, handles are only clutter. */
const MOST_NODES = 200;

export type RoadHandle = { key: string; point: Point } & (
  | { kind: 'node'; selected: boolean }
  | { kind: 'bend'; road: Road }
  | { kind: 'direction'; road: Road; end: RoadEnd; from: Point }
);

export function roadHandles(
  scene: Scene,
  selection: readonly ObjectRef[],
  lens: Lens,
  reshaping: boolean,
): RoadHandle[] {
  const roads = selection
    .flatMap(({ kind, id }) => (kind === 'roads' && findById(scene.roads, id)) || [])
    .filter(isPickable);
  const selected = new Set(selection.flatMap(({ kind, id }) => (kind === 'nodes' ? id : [])));
  const nodes = [...new Set([...roads.flatMap(({ from, to }) => [from, to]), ...selected])]
    .flatMap((id) => findById(scene.nodes, id) ?? [])
    .filter(isPickable)
    .map(({ id, position }): RoadHandle => ({ kind: 'node', key: id, point: position, selected: selected.has(id) }));
  if (nodes.length > MOST_NODES) return [];
  return reshaping && selection.length === 1 && roads.length === 1
    ? [...shapers(scene, roads[0], lens), ...nodes]
    : nodes;
}

function shapers(scene: Scene, road: Road, lens: Lens): RoadHandle[] {
  const { bezier, length, at } = lineOf(scene, road);
  const pixels = pixelsApart(lens.project(bezier[0]), lens.project(bezier[3]));
  const directions = ENDS.map((end, index): RoadHandle => ({
    kind: 'direction',
    key: `${road.id}/${end}`,
    point: bezier[1 + index],
    from: bezier[3 * index],
    road,
    end,
  }));
  const bend: RoadHandle = { kind: 'bend', key: `${road.id}/bend`, point: at(length / 2).point, road };
  return [pixels >= ROOMY_PIXELS.directions ? directions : [], pixels >= ROOMY_PIXELS.bend ? bend : []].flat();
}
