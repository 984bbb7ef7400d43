// What a hub's node says beyond its place: its control, its right of way, its banned turns and its signal plan.
import type { RoadNode, Settings } from '../../scene/types';
import { isJunction, lanesIn, lanesOut, sectionAt, turnBetween, type End, type Hub } from '../graph/graph';
import { connectionsFrom } from './lane-connections';
import type { Arm } from './roads';

/** Arms that join at less than this merge rather than cross. */
const MERGING_DEGREES = 45;

export function describeHub(hub: Hub, arms: Map<End, Arm>, side: Settings['drivingSide']): void {
  const { node } = arms.get(hub.ends[0])!;
  const idOf = (end: End) => arms.get(end)!.road.id;
  for (const field of ['majorArms', 'bans', 'connections', 'signal'] as const) if (node[field]) delete node[field];
  if (hub.ends.length === 1) return void (hub.isEdge && (node.isEdge = true));
  const bans = hub.ends.flatMap((from) =>
    hub.ends
      .filter((to) => to !== from && lanesIn(from).length > 0 && lanesOut(to).length > 0 && !from.moves.has(to))
      .map((to) => ({ from: idOf(from), to: idOf(to) })),
  );
  const connections = hub.ends.flatMap((from) => connectionsFrom(from, arms, side));
  const { control, major } = rightOfWayAt(hub);
  node.control = control;
  if (major) node.majorArms = major.map(idOf);
  if (bans.length > 0) node.bans = bans;
  if (connections.length > 0) node.connections = connections;
  const { plan } = hub;
  const isEverGreen = (from: End, to: End) =>
    plan?.phases.some(({ go }) => go.some((way) => way[0] === from && way[1] === to));
  if (!plan || control !== 'signal') return;
  // A turn that the plan does not mention is free of the lights, so it goes in every phase.
  const free = hub.ends.flatMap((from) =>
    [...from.moves.keys()].filter((to) => !isEverGreen(from, to)).map((to) => [from, to]),
  );
  const phases = plan.phases.map((phase) => ({
    ...phase,
    go: [...phase.go, ...free]
      .filter(([from, to]) => from.moves.has(to))
      .map(([from, to]) => ({ from: idOf(from), to: idOf(to) })),
  }));
  node.signal = { ...plan, phases };
}

function rightOfWayAt(hub: Hub): { control: RoadNode['control']; major?: End[] } {
  if (hub.control === 'signal') return { control: 'signal' };
  if (!isJunction(hub)) return { control: 'auto' };
  const ring = hub.ends.filter((end) => sectionAt(end).isRoundabout);
  if (ring.length > 1) return { control: 'priority', major: ring };
  if (hub.control === 'stop' || hub.control === 'first-come') return { control: hub.control };
  const entries = hub.ends.filter((end) => lanesIn(end).length > 0);
  if (entries.length > 1 && entries.every(({ sign }) => sign))
    return { control: entries.every(({ sign }) => sign === 'stop') ? 'stop' : 'first-come' };
  const unsigned = hub.ends.filter(({ sign }) => !sign);
  const isOneRoad = entries.filter(({ sign }) => !sign).length <= 2;
  if (entries.some(({ sign }) => sign)) return { control: 'priority', major: isOneRoad ? unsigned : undefined };
  const exits = hub.ends.filter((end) => lanesOut(end).length > 0);
  if (exits.length === 1 && entries.every((entry) => Math.abs(turnBetween(entry, exits[0])) < MERGING_DEGREES))
    return { control: 'first-come' };
  // Left to itself, a meeting of two wide roads would get a signal that the map does not have.
  const isWide = entries.filter((end) => lanesIn(end).length > 1).length > 1;
  return { control: isWide ? 'priority' : (hub.control ?? 'auto') };
}
