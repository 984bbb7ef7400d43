// What a designer set by hand: dropping what has lost its meaning, and telling what an edit has cost.
import isEqual from 'fast-deep-equal';
import { listChanges, sameItems } from '../../scene/list-changes';
import { armIdsOf, displayName, findById, pathsAt, roadsAt } from '../../scene/lookup';
import type { Road, RoadNode, Scene } from '../../scene/types';
import { armLanes, hasOverrides, withArms, type ArmLanes } from './arms';
import { isJoint } from './joints';
import { endAt, farNode, lanesOf, replaced } from './lines';

/** All that decides a node's arms and their lanes. */
const armSources = (scene: Scene, nodeId: string): object[] => [
  scene.roadTypes,
  ...roadsAt(scene, nodeId),
  ...pathsAt(scene, nodeId),
];

/** A city has thousands of nodes with settings, and an edit changes the arms of a few. */
const soundWith = new WeakMap<RoadNode, object[]>();

/** Drops hand-set entries that name arms or lanes that are gone, and edges of the map that are no longer dead ends. */
export function pruneOverrides(scene: Scene): Scene {
  const pruned = scene.nodes.filter(hasOverrides).flatMap((node) => {
    const sources = armSources(scene, node.id);
    if (sameItems(soundWith.get(node) ?? [], sources)) return [];
    const arms = armLanes(scene, node.id);
    const sound = withLanesOf(
      withArms(node, (arm) => (arms.has(arm) ? arm : undefined)),
      arms,
    );
    soundWith.set(sound, sources);
    return sound;
  });
  const limited = scene.roads.filter(({ laneAccess }) => laneAccess).map((road) => withAccessOfLanes(scene, road));
  const [nodes, roads] = [replaced(scene.nodes, pruned), replaced(scene.roads, limited)];
  return pruneEdges(nodes === scene.nodes && roads === scene.roads ? scene : { ...scene, nodes, roads });
}

export function pruneEdges(scene: Scene): Scene {
  const inner = scene.nodes.filter(({ id, isEdge }) => isEdge && armIdsOf(scene, id).length > 1);
  if (inner.length === 0) return scene;
  return {
    ...scene,
    nodes: replaced(
      scene.nodes,
      inner.map(({ isEdge: _isEdge, ...node }) => node),
    ),
  };
}

function withAccessOfLanes(scene: Scene, road: Road): Road {
  const { laneAccess: before = [], ...plain } = road;
  const laneAccess = before.filter(({ direction, lane }) => lane < lanesOf(scene, road)[direction]);
  return laneAccess.length === before.length ? road : laneAccess.length > 0 ? { ...plain, laneAccess } : plain;
}

function withLanesOf(node: RoadNode, arms: ArmLanes): RoadNode {
  const { connections: before, ...plain } = node;
  const connections = before?.flatMap((entry) => {
    const to = entry.to.filter(({ arm, lane }) => lane < arms.get(arm)!.outgoing);
    const isGone = entry.lane >= arms.get(entry.from)!.incoming || (to.length === 0 && entry.to.length > 0);
    return isGone ? [] : { ...entry, to };
  });
  if (isEqual(connections, before)) return node;
  return connections?.length ? { ...plain, connections } : plain;
}

/** Each kind of setting, and how much of it a node has. */
const SETTINGS: [string, (node: RoadNode) => number][] = [
  ['its signal plan', ({ signal }) => Number(signal !== undefined)],
  ['part of its signal plan', ({ signal }) => signal?.phases.flatMap(({ go }) => go).length ?? 0],
  ['a banned turn', ({ bans }) => bans?.length ?? 0],
  ['a lane connection', ({ connections = [] }) => connections.length + connections.flatMap(({ to }) => to).length],
  ['a road with right of way', ({ majorArms }) => majorArms?.length ?? 0],
];

const CONTROLS = {
  signal: 'its signal',
  priority: 'its priority control',
  stop: 'its all-way stop',
  'first-come': 'its first-come control',
};

/** One sentence for each loss. Settings that were changed on purpose, with the roads left alone, are no loss. */
export function lostOverrides(before: Scene, after: Scene): string[] {
  const lists = ['nodes', 'roads', 'roadTypes', 'paths'] as const;
  if (lists.every((list) => before[list] === after[list])) return [];
  return [
    ...before.nodes.flatMap((node) => lossesAt(node, before, after)),
    ...lostRoadSettings(before, after),
    ...lostTraffic(before, after),
  ];
}

/** The node itself, or the one that it was merged into: there its roads now end, beside those that ended there. */
export function heirOf(node: RoadNode, before: Scene, after: Scene): RoadNode | undefined {
  const heirs = roadsAt(before, node.id).flatMap(
    (road) => findById(after.roads, road.id)?.[endAt(road, node.id)] ?? [],
  );
  const isMerged = heirs.length > 0 && heirs.every((id) => id === heirs[0]);
  return findById(after.nodes, node.id) ?? (isMerged ? findById(after.nodes, heirs[0]) : undefined);
}

function lossesAt(node: RoadNode, before: Scene, after: Scene): string[] {
  if (!hasOverrides(node) && node.control === 'auto' && !node.name) return [];
  if (findById(after.nodes, node.id) && sameItems(armSources(before, node.id), armSources(after, node.id))) return [];
  const heir = heirOf(node, before, after);
  if (heir?.id === node.id && isEqual([...armLanes(before, node.id)], [...armLanes(after, node.id)])) return [];
  const host = heir && heir.id !== node.id ? findById(before.nodes, heir.id) : undefined;
  const lost = SETTINGS.filter(
    ([, amount]) => amount(node) > 0 && (heir ? amount(heir) : 0) < amount(node) + (host ? amount(host) : 0),
  ).map(([what]) => what);
  if (lost[0] === SETTINGS[0][0]) lost.splice(1, Number(lost[1] === SETTINGS[1][0]));
  if (node.control !== 'auto' && heir?.control !== node.control && !lost.includes(SETTINGS[0][0]))
    lost.push(CONTROLS[node.control]);
  if (node.name && heir && heir.name !== node.name) lost.push('its name');
  return lost.length > 0 ? [`${displayName(node)} lost ${new Intl.ListFormat('en-GB').format(lost)}.`] : [];
}

/** Of two roads that were healed into one, the one that went. */
function lostRoadSettings(before: Scene, after: Scene): string[] {
  const changed = before.roadTypes === after.roadTypes ? listChanges(before.roads, after.roads).gone : before.roads;
  return changed.flatMap((road) => {
    const now = findById(after.roads, road.id);
    if (now) {
      const hasLost =
        road.laneAccess &&
        withAccessOfLanes(after, { ...now, laneAccess: road.laneAccess }).laneAccess !== road.laneAccess;
      return hasLost ? `${displayName(road)} lost a lane that was limited to some vehicles.` : [];
    }
    const heir = healedInto(road, before, after);
    const differs =
      heir &&
      ((road.name && road.name !== heir.name) ||
        road.speedLimit !== heir.speedLimit ||
        road.type !== heir.type ||
        !isEqual(road.laneAccess, heir.laneAccess) ||
        !isEqual(road.lanes, heir.lanes));
    return differs ? `${displayName(road)} is now part of ${displayName(heir)}, and has its settings.` : [];
  });
}

/** Follows the joints that went, each way, to a road that is still there and has grown over them. */
function healedInto(road: Road, before: Scene, after: Scene): Road | undefined {
  const isGone = (id: string) => !findById(after.nodes, id);
  for (const start of [road.from, road.to]) {
    for (let [last, id] = [road, start]; isGone(id) && isJoint(before, id); id = farNode(last, id)) {
      last = roadsAt(before, id).find((other) => other !== last)!;
      const heir = findById(after.roads, last.id);
      if (heir || last === road) return heir;
    }
  }
  return undefined;
}

function lostTraffic(before: Scene, after: Scene): string[] {
  const gone = before.nodes.filter(({ id }) => !findById(after.nodes, id));
  const goneIds = new Set(gone.map(({ id }) => id));
  const spawners = before.spawners.flatMap((spawner) => {
    const now = findById(after.spawners, spawner.id);
    if (!now) return goneIds.has(spawner.on) ? `${displayName(spawner)} went with the node that it stood on.` : [];
    const { to = [] } = spawner;
    if (!to.some((id) => goneIds.has(id)) || (now.to?.length ?? 0) >= to.length) return [];
    return now.to
      ? `${displayName(spawner)} lost a destination.`
      : `${displayName(spawner)} lost its last destination, and now sends traffic to any dead end.`;
  });
  const ends = (path: Scene['paths'][number]) => Number(path.fork !== undefined) + Number(path.join !== undefined);
  const paths = [...new Set(gone.flatMap(({ id }) => pathsAt(before, id)))].flatMap((path) => {
    const now = findById(after.paths, path.id);
    return now && ends(now) < ends(path) ? `${displayName(path)} is no longer connected to the road.` : [];
  });
  return [...spawners, ...paths];
}
