// Which traffic belongs to a selection. A junction or a crossing takes in its approaches, where its queues stand.
import { idsOf } from '../../app/edits/objects';
import type { LaneNetwork } from '../../app/network/types';
import { roadsAt } from '../../app/scene/lookup';
import type { ObjectRef } from '../../app/scene/types';
import { laneOfNose, noseOf } from '../state/nose';
import type { World } from '../state/state';

/** Metres before a crossing's stop line. */
const APPROACH = 150;

export interface Scope {
  /** By lane, the stretch that counts. */
  from: Float32Array;
  to: Float32Array;
  /** By spawner: its vehicles count wherever they are. */
  spawners: boolean[];
}

export function scopeOf({ scene, network }: World, objects: ObjectRef[]): Scope {
  const { lanes } = network;
  const [roads, nodes, paths, crossings, spawners] = (
    ['roads', 'nodes', 'paths', 'crossings', 'spawners'] as const
  ).map((kind) => idsOf(objects, kind));
  const scope = {
    from: new Float32Array(lanes.length).fill(Infinity),
    to: new Float32Array(lanes.length).fill(-Infinity),
    spawners: scene.spawners.map(({ id }) => spawners.has(id)),
  };
  // No lane ends at a plain joint, which therefore stands for its roads.
  for (const id of nodes) if (!network.nodeIndex.has(id)) for (const road of roadsAt(scene, id)) roads.add(road.id);
  lanes.forEach(({ road, turn, pathId, previous }, lane) => {
    if (turn) {
      if (nodes.has(turn.nodeId)) for (const part of [lane, ...previous]) include(scope, part, -Infinity, Infinity);
    } else if (road ? nodes.has(road.toNode) || road.roadIds.some((id) => roads.has(id)) : paths.has(pathId!)) {
      include(scope, lane, -Infinity, Infinity);
    }
  });
  for (const { crossingId, lane, distance, ways } of network.stopLines) {
    if (!crossings.has(crossingId)) continue;
    includeApproach(scope, network, lane, distance, APPROACH);
    for (const way of ways) {
      way.lanes.forEach((part, at) =>
        include(scope, part, at === 0 ? distance : 0, at === way.lanes.length - 1 ? way.exitDistance : Infinity),
      );
    }
  }
  return scope;
}

function include(scope: Scope, lane: number, from: number, to: number): void {
  scope.from[lane] = Math.min(scope.from[lane], from);
  scope.to[lane] = Math.max(scope.to[lane], to);
}

function includeApproach(scope: Scope, network: LaneNetwork, lane: number, end: number, metres: number): void {
  include(scope, lane, end - metres, end);
  if (metres <= end) return;
  for (const before of network.lanes[lane].previous) {
    const { length } = network.lanes[before];
    const isCovered =
      scope.to[before] >= Math.fround(length) && scope.from[before] <= Math.max(0, length - metres + end);
    if (!isCovered) includeApproach(scope, network, before, length, metres - end);
  }
}

export function isInScope({ from, to, spawners }: Scope, { state }: World, vehicle: number): boolean {
  const spawner = state.vehicles.spawner[vehicle];
  if (spawner >= 0 && spawners[spawner]) return true;
  const lane = laneOfNose(state, vehicle);
  const nose = noseOf(state, vehicle);
  return nose >= from[lane] && nose <= to[lane];
}
