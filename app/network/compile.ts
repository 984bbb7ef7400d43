// Scene to LaneNetwork. Each compile starts from the one before: it works out the lanes that an edit touched and their
// rivals, and renumbers the rest. The result is exactly what a compile from scratch would give.
import type { Scene, Settings } from '../scene/types';
import { planSignals, type SignalPlan } from '../signals/plan';
import { largestBody, type BodySize } from './bodies';
import type { Owner } from './conflicts/conflict';
import { findConflicts, ownerFor } from './conflicts/find-conflicts';
import { compareLanes } from './lane-changes';
import { passOnExtents } from './lane-extents';
import { layoutScene } from './layout';
import type { Layout } from './layout-types';
import { networkLanes, type NumberedLanes } from './network-lanes';
import { findRings, ringLengthsOf, type Rings } from './rings';
import type { LaneNetwork } from './types';

/** All that follows from how lanes lead into one another, wherever they lie. */
export interface Topology extends Rings, Pick<LaneNetwork, 'nodeIds' | 'nodeIndex' | 'exits' | 'hasLanesAbreast'> {
  endNodeOfLane: Int32Array;
}

export interface Compiled extends NumberedLanes {
  layout: Layout;
  owners: Owner[];
  topology: Topology;
  network: LaneNetwork;
}

let last: { rules: string; crossings: Scene['crossings']; compiled: Compiled } | undefined;

/** `lanes` keeps its identity across edits that leave all geometry alone. */
export function compileScene(scene: Scene): LaneNetwork {
  const { crossings, settings } = scene;
  const layout = layoutScene(scene);
  const large = largestBody(scene.vehicleTypes);
  const rules = `${large.length} ${large.width} ${settings.drivingSide}`;
  const before = last?.rules === rules ? last.compiled : undefined;
  if (before?.layout === layout && last?.crossings === crossings) return before.network;
  // A compile takes over the conflicts' owners from the one before, which it can therefore do only once.
  last = undefined;
  const signals = planSignals(crossings, layout);
  const compiled =
    before?.layout.stopLines === layout.stopLines
      ? { ...before, layout, network: { ...before.network, signals } }
      : compileLanes(layout, signals, large, settings.drivingSide, before);
  last = { rules, crossings, compiled };
  return compiled.network;
}

function compileLanes(
  layout: Layout,
  signals: SignalPlan[],
  large: BodySize,
  side: Settings['drivingSide'],
  before?: Compiled,
): Compiled {
  if (before?.network.buriedLane !== undefined) before = undefined;
  const changes = compareLanes(before?.layout.lanes ?? [], layout.lanes);
  if (before) passOnExtents(before.layout.lanes, layout.lanes, changes);
  const found = findConflicts(layout.lanes, large, before?.owners ?? [], changes);
  const { buriedLane } = found;
  // Which lane is named must not depend on the edit that buried it.
  if (buriedLane !== undefined && before) return compileLanes(layout, signals, large, side);
  const owners = buriedLane === undefined ? found.owners : layout.lanes.map(ownerFor);
  const revised = buriedLane === undefined ? found.revised : new Set(owners);
  const topology = before && !changes.isRelinked ? before.topology : topologyOf(layout);
  const numbered = networkLanes({ layout, signals, side, owners, revised, topology, changes }, before);
  const { ringEntrances, nodeIds, nodeIndex, exits, hasLanesAbreast } = topology;
  const network: LaneNetwork = {
    lanes: numbered.lanes,
    gates: numbered.gates,
    buriedLane,
    ringLengths: ringLengthsOf(layout.lanes, topology),
    ringEntrances,
    startsAt: layout.startsAt,
    stopLines: layout.stopLines,
    nodeIds,
    nodeIndex,
    exits,
    longestVehicle: large.length,
    hasLanesAbreast,
    signals,
  };
  return { ...numbered, layout, owners, topology, network };
}

function topologyOf({ lanes, junctions }: Layout): Topology {
  const arrivals = new Set<string>();
  for (const { road } of lanes) if (road) arrivals.add(road.toNode);
  const [nodeIds, exits, nodeIndex] = [[] as string[], [] as number[], new Map<string, number>()];
  for (const { id, turns } of junctions.values()) {
    if (!arrivals.has(id)) continue;
    if (turns.length === 0) exits.push(nodeIds.length);
    nodeIndex.set(id, nodeIds.push(id) - 1);
  }
  const endNodeOfLane = new Int32Array(lanes.length);
  lanes.forEach(({ road }, lane) => (endNodeOfLane[lane] = road ? nodeIndex.get(road.toNode)! : -1));
  const hasLanesAbreast = lanes.some(({ road }) => road && road.abreast.length > 1);
  return { ...findRings(lanes), nodeIds, nodeIndex, exits, hasLanesAbreast, endNodeOfLane };
}
