import { LIMITS } from '../../scene/limits';
import { armIdsOf, roadsAt } from '../../scene/lookup';
import type { Road, RoadNode, Scene } from '../../scene/types';
import { updatePaths } from '../paths';
import { admitArms, withArmRenamed } from './arms';
import { degreesApart, endAt, farNode, nodeAt, outwardOf, replaced } from './lines';
import { placeNodes, standing } from './move';
import { pruneOverrides } from './overrides';
import { deleteNodes, redirectSpawners } from './remove';

/** Arms nearer than this make no junction that traffic could use. */
export const NARROWEST_DEGREES = 12;

export function canMerge(scene: Scene, nodeId: string, intoId: string): boolean {
  const arms = new Set([...armIdsOf(scene, nodeId), ...armIdsOf(scene, intoId)]);
  return nodeId !== intoId && arms.size <= LIMITS.roadsAtNode;
}

/** One node goes to another and becomes part of it. Roads between the two go, and so do those left doubling another. */
export function mergeNodes(start: Scene, nodeId: string, intoId: string): Scene {
  if (!canMerge(start, nodeId, intoId)) return start;
  const into = nodeAt(start, intoId);
  const apart = { ...start, roads: start.roads.filter((road) => !links(road, nodeId, intoId)) };
  let scene = placeNodes(apart, [standing(nodeAt(start, nodeId), into.position, into.elevation ?? 0)]);
  for (const road of roadsAt(scene, nodeId)) scene = withoutDouble(scene, road, nodeId, intoId);

  const [ownArms, hostArms] = [armIdsOf(scene, nodeId), armIdsOf(scene, intoId)];
  const merged = combined(nodeAt(scene, nodeId), into);
  scene = {
    ...scene,
    nodes: replaced(scene.nodes, [merged]).filter(({ id }) => id !== nodeId),
    roads: replaced(
      scene.roads,
      roadsAt(scene, nodeId).map((road) => ({ ...road, [endAt(road, nodeId)]: intoId })),
    ),
  };
  scene = updatePaths(redirectSpawners(scene, new Set([nodeId]), intoId), (path) => {
    if (path.fork?.from === nodeId) path.fork.from = intoId;
    if (path.join === nodeId) path.join = intoId;
  });
  scene = admitArms(pruneOverrides(scene), intoId, into.signal ? ownArms : hostArms);
  return roadsAt(scene, intoId).length > 0 ? scene : deleteNodes(scene, [intoId]);
}

const links = ({ from, to }: Road, a: string, b: string) => (from === a && to === b) || (from === b && to === a);

/** Where the two disagree, the node that stays has its way. */
function combined(node: RoadNode, into: RoadNode): RoadNode {
  const both = <Item>(a: Item[] | undefined, b: Item[] | undefined) => (a && b ? [...a, ...b] : (a ?? b));
  const settings = {
    name: into.name ?? node.name,
    isEdge: into.isEdge ?? node.isEdge,
    blockSignal: into.blockSignal ?? node.blockSignal,
    signal: into.signal ?? node.signal,
    majorArms: into.majorArms ?? node.majorArms,
    bans: both(into.bans, node.bans),
    connections: both(into.connections, node.connections),
  };
  const control = into.control === 'auto' && !into.signal ? node.control : into.control;
  return {
    ...into,
    control,
    ...Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined)),
  };
}

function withoutDouble(scene: Scene, road: Road, nodeId: string, intoId: string): Scene {
  const far = farNode(road, nodeId);
  const twin = roadsAt(scene, intoId).find(
    (other) =>
      links(other, intoId, far) &&
      degreesApart(outwardOf(scene, other, far), outwardOf(scene, road, far)) < NARROWEST_DEGREES,
  );
  if (!twin) return scene;
  return {
    ...scene,
    nodes: replaced(scene.nodes, [withArmRenamed(nodeAt(scene, nodeId), road.id, twin.id)]),
    roads: scene.roads.filter(({ id }) => id !== road.id),
  };
}
