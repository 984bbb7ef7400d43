// Keeps what a designer set by hand at a node in step with its arms.
import isEqual from 'fast-deep-equal';
import { LIMITS } from '../../scene/limits';
import { findById, pathsAt, roadsAt } from '../../scene/lookup';
import type { Phase, RoadNode, Scene } from '../../scene/types';
import { degreesApart, lanesOf, outwardOf, replaced } from './lines';

type Way = Phase['go'][number];
export type ArmLanes = Map<string, { incoming: number; outgoing: number }>;

const NEW_GREEN = 12;
/** Arms this far apart face each other, and can share a green. */
const OPPOSITE_DEGREES = 150;

export const hasOverrides = ({ signal, bans, connections, majorArms }: RoadNode): boolean =>
  Boolean(signal ?? bans ?? connections ?? majorArms);

export function armLanes(scene: Scene, nodeId: string): ArmLanes {
  const arms: ArmLanes = new Map();
  for (const road of roadsAt(scene, nodeId)) {
    const { forward, backward } = lanesOf(scene, road);
    const [incoming, outgoing] = road.to === nodeId ? [forward, backward] : [backward, forward];
    arms.set(road.id, { incoming, outgoing });
  }
  for (const { id, fork, join } of pathsAt(scene, nodeId))
    arms.set(id, { incoming: Number(join === nodeId), outgoing: Number(fork?.from === nodeId) });
  return arms;
}

/** Gives each arm that a node names a new id, or none. Entries that are left with nothing to say go. */
export function withArms(node: RoadNode, idOf: (arm: string) => string | undefined): RoadNode {
  const turn = (way: { from: string; to: string }) => {
    const [from, to] = [idOf(way.from), idOf(way.to)];
    return from === undefined || to === undefined ? [] : [{ from, to }];
  };
  const { signal, bans, connections, majorArms, ...plain } = node;
  const phases = signal?.phases.flatMap((phase) => {
    const go = phase.go.flatMap<Way>((way) => (typeof way === 'string' ? (idOf(way) ?? []) : turn(way)));
    const walk = phase.walk?.flatMap((arm) => idOf(arm) ?? []);
    return go.length === 0 && phase.go.length > 0 ? [] : { ...phase, go, ...(walk && { walk }) };
  });
  const kept = {
    majorArms: majorArms?.flatMap((arm) => idOf(arm) ?? []),
    bans: bans?.flatMap(turn),
    connections: connections?.flatMap((entry) => {
      const from = idOf(entry.from);
      const to = entry.to.flatMap(({ arm, lane }) => (idOf(arm) === undefined ? [] : { arm: idOf(arm)!, lane }));
      return from === undefined || (to.length === 0 && entry.to.length > 0) ? [] : { ...entry, from, to };
    }),
  };
  const next: RoadNode = {
    ...plain,
    ...Object.fromEntries(
      Object.entries(kept).filter(([key, list]) => list?.length || node[key as keyof typeof kept]?.length === 0),
    ),
    ...(signal &&
      phases?.some(({ go }) => go.length > 0 || phases.length === signal.phases.length) && {
        signal: { ...signal, phases },
      }),
  };
  return isEqual(next, node) ? node : next;
}

export const withArmRenamed = (node: RoadNode, before: string, after: string): RoadNode =>
  withArms(node, (arm) => (arm === before ? after : arm));

/** A plan made by hand would hold a new arm at red for ever, so each gets a green, and turns into it are allowed. */
export const admitArms = (scene: Scene, nodeId: string, newArms: readonly string[]): Scene =>
  admitArmsAt(scene, [nodeId], () => newArms);

export function admitArmsAt(scene: Scene, nodeIds: string[], newArmsAt: (nodeId: string) => readonly string[]): Scene {
  const changed = nodeIds.flatMap((id) => {
    const node = findById(scene.nodes, id);
    if (!node?.signal) return [];
    const phases = phasesAdmitting(scene, id, node.signal.phases, newArmsAt(id));
    return isEqual(phases, node.signal.phases) ? [] : { ...node, signal: { ...node.signal, phases } };
  });
  return changed.length > 0 ? { ...scene, nodes: replaced(scene.nodes, changed) } : scene;
}

function phasesAdmitting(scene: Scene, nodeId: string, before: Phase[], newArms: readonly string[]): Phase[] {
  if (newArms.length === 0) return before;
  const lanes = armLanes(scene, nodeId);
  const phases = before.map((phase) => ({ ...phase, go: [...phase.go] }));
  const phaseOf = (arm: string) =>
    phases.find(({ go }) => go.some((way) => (typeof way === 'string' ? way : way.from) === arm));
  const isGreen = (from: string, to: string) =>
    phases.some(({ go }) => go.some((way) => way === from || isEqual(way, { from, to })));
  for (const arm of newArms.filter((id) => lanes.has(id))) {
    const { incoming, outgoing } = lanes.get(arm)!;
    for (const [from, other] of lanes) {
      if (outgoing > 0 && other.incoming > 0 && from !== arm && !isGreen(from, arm))
        phaseOf(from)?.go.push({ from, to: arm });
    }
    if (incoming === 0 || phaseOf(arm)) continue;
    const opposite = oppositeArm(scene, nodeId, arm);
    const shared = opposite === undefined ? undefined : phaseOf(opposite);
    if (shared || phases.length === LIMITS.phases) (shared ?? phases.at(-1)!).go.push(arm);
    else phases.push({ ...phases.at(-1)!, go: [arm], green: NEW_GREEN });
  }
  return phases;
}

function oppositeArm(scene: Scene, nodeId: string, arm: string): string | undefined {
  const road = findById(scene.roads, arm);
  const outward = road && outwardOf(scene, road, nodeId);
  return roadsAt(scene, nodeId).find(
    (other) => outward && degreesApart(outward, outwardOf(scene, other, nodeId)) > OPPOSITE_DEGREES,
  )?.id;
}

/** After roads were reversed or retyped: arms that have gained a direction of travel are new to the signal. */
export function admitNewTraffic(before: Scene, after: Scene): Scene {
  const nodeIds = after.nodes.filter(({ signal }) => signal).map(({ id }) => id);
  return admitArmsAt(after, nodeIds, (id) => armsWithNewTraffic(armLanes(before, id), armLanes(after, id)));
}

export const armsWithNewTraffic = (before: ArmLanes, after: ArmLanes): string[] =>
  [...after].flatMap(([arm, { incoming, outgoing }]) =>
    (incoming && !before.get(arm)?.incoming) || (outgoing && !before.get(arm)?.outgoing) ? arm : [],
  );
