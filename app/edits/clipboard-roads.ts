// The roads and nodes of a clipping.
import { roadsAt } from '../scene/lookup';
import type { ObjectRef, Road, RoadNode, Scene, Spawner } from '../scene/types';
import { idsOf } from './objects';

/**
 * A road brings its two nodes, and two nodes bring the road between them. A node that would otherwise be left with no
 * road brings all of its own.
 */
export function copiedNetwork(scene: Scene, refs: readonly ObjectRef[]): { nodes: RoadNode[]; roads: Road[] } {
  const [roadIds, nodeIds] = [idsOf(refs, 'roads'), idsOf(refs, 'nodes')];
  const isChosen = ({ id, from, to }: Road) => roadIds.has(id) || (nodeIds.has(from) && nodeIds.has(to));
  const lone = new Set([...nodeIds].filter((id) => !roadsAt(scene, id).some(isChosen)));
  const roads = scene.roads.filter((road) => isChosen(road) || lone.has(road.from) || lone.has(road.to));
  const ends = new Set(roads.flatMap(({ from, to }) => [from, to]));
  return { roads, nodes: scene.nodes.filter(({ id }) => ends.has(id) || nodeIds.has(id)) };
}

/** Gives each of a spawner's destinations a new id, or none. */
export function withDestinationIds(
  { to: before = [], ...spawner }: Spawner,
  idOf: (node: string) => string | undefined,
): Spawner {
  const to = before.flatMap((id) => idOf(id) ?? []).filter((id) => id !== spawner.on);
  return to.length > 0 ? { ...spawner, to } : spawner;
}
