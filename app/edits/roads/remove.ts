import { findById, roadsAt } from '../../scene/lookup';
import type { Scene, Spawner } from '../../scene/types';
import { detachFrom } from '../paths';
import { healJoints } from './heal';
import { isJoint } from './joints';
import { farNode } from './lines';
import { pruneOverrides } from './overrides';

/** Nodes that are left with no road go too. */
export function deleteRoads(scene: Scene, ids: Iterable<string>): Scene {
  const doomed = new Set(ids);
  const ends = scene.roads.flatMap(({ id, from, to }) => (doomed.has(id) ? [from, to] : []));
  if (ends.length === 0) return scene;
  const rest = { ...scene, roads: scene.roads.filter(({ id }) => !doomed.has(id)) };
  return pruneOverrides(
    withoutNodes(
      rest,
      ends.filter((id) => roadsAt(rest, id).length === 0),
    ),
  );
}

/** The road heals over a plain joint. A junction or a dead end takes its roads with it. */
export function deleteNodes(start: Scene, ids: Iterable<string>): Scene {
  const doomed = new Set([...ids].filter((id) => findById(start.nodes, id)));
  if (doomed.size === 0) return start;
  // A run of joints that ends at a doomed node would only be healed to be deleted.
  const swept = new Set([...doomed].filter((id) => !isJoint(start, id)));
  for (const id of swept) {
    for (const far of roadsAt(start, id).map((road) => farNode(road, id))) if (doomed.has(far)) swept.add(far);
  }
  const armsOf = (scene: Scene, nodeIds: Iterable<string>) =>
    [...nodeIds].flatMap((id) => roadsAt(scene, id).map((road) => road.id));
  const scene = healJoints(deleteRoads(start, armsOf(start, swept)), [...doomed]);
  return withoutNodes(deleteRoads(scene, armsOf(scene, doomed)), doomed);
}

/** For nodes with no roads. Their paths keep their shape, and their spawners go. */
function withoutNodes(start: Scene, ids: Iterable<string>): Scene {
  const gone = new Set([...ids].filter((id) => findById(start.nodes, id)));
  if (gone.size === 0) return start;
  const scene = detachFrom(start, gone);
  return redirectSpawners({ ...scene, nodes: scene.nodes.filter(({ id }) => !gone.has(id)) }, gone, undefined);
}

/** Spawners that stand on these nodes, or send traffic to them, use `heir` in their place, or do without. */
export function redirectSpawners(scene: Scene, nodeIds: ReadonlySet<string>, heir: string | undefined): Scene {
  const isAffected = ({ on, to = [] }: Spawner) => [on, ...to].some((id) => nodeIds.has(id));
  if (!scene.spawners.some(isAffected)) return scene;
  const redirected = (id: string) => (nodeIds.has(id) ? heir : id);
  const spawners = scene.spawners.flatMap((spawner): Spawner[] => {
    if (!isAffected(spawner)) return [spawner];
    const { to: before = [], ...plain } = spawner;
    const on = redirected(spawner.on);
    const to = [...new Set(before.flatMap((id) => redirected(id) ?? []))].filter((id) => id !== on);
    return on === undefined ? [] : [{ ...plain, on, ...(to.length > 0 && { to }) }];
  });
  return { ...scene, spawners };
}
