// Which vehicles an edit could have upset. If it renumbers nothing, those far from it can stay as they are. This is
// decided by what lanes hold, and never by which of them the compiler happened to share, so that a replay decides alike.
import isEqual from 'fast-deep-equal';
import { compileScene } from '../../app/network/compile';
import { sameCurve } from '../../app/network/curve';
import { lanesNearAny } from '../../app/network/lane-extents';
import { layoutScene } from '../../app/network/layout';
import type { Gate, LaneNetwork, NetworkLane } from '../../app/network/types';
import type { Scene } from '../../app/scene/types';
import type { World } from '../state/state';
import { NONE } from '../state/table';

/** Further than a vehicle can be moved, or reach with its body. */
const NEAR_METRES = 100;

/** A test of the vehicles of `world`, which has yet to take `scene`; or nothing, if all must be laid again. */
export function unsettledBy(world: World, scene: Scene): ((vehicle: number) => boolean) | undefined {
  const network = compileScene(scene);
  const { lanes } = world.network;
  const changed = changedLanes(world.network, network);
  if (!changed) return undefined;
  const oldAndNew = changed.flatMap((lane) => [lanes[lane], network.lanes[lane]]);
  const near = new Set(lanesNearAny(layoutScene(scene).lanes, oldAndNew, NEAR_METRES));
  const leadIn = withGatelessApproaches(lanes, changed);
  const isUpset = (lane: number) => leadIn.has(lane) || near.has(lane);
  const { gateLane } = world.laneTable;
  const { vehicles } = world.state;
  const { visits, claims } = world.state.places;
  return (vehicle) => {
    // Track and halts are held far ahead.
    if (vehicles.isTrain[vehicle] || vehicles.owner[vehicle] !== NONE) return true;
    for (let claim = claims.oldest[vehicle]; claim !== NONE; claim = claims.entries.later[claim])
      if (leadIn.has(gateLane[claims.entries.place[claim]])) return true;
    const gate = vehicles.nextGate[vehicle];
    return (gate !== NONE && leadIn.has(gateLane[gate])) || isUpset(visits.entries.place[visits.newest[vehicle]]);
  };
}

/** Nothing if lanes, gates, rings or nodes have other numbers. */
function changedLanes(before: LaneNetwork, after: LaneNetwork): number[] | undefined {
  const counts = ({ lanes, gates, ringLengths, buriedLane }: LaneNetwork) =>
    [lanes.length, gates.length, ringLengths.length, buriedLane].join();
  if (counts(before) !== counts(after) || !isEqual(before.nodeIds, after.nodeIds)) return undefined;
  const changed: number[] = [];
  for (let index = 0; index < after.lanes.length; index++) {
    const old = before.lanes[index];
    const lane = after.lanes[index];
    if (old === lane) continue;
    if (old.key !== lane.key || old.ring !== lane.ring) return undefined;
    if (!sameCurve(old.curve, lane.curve) || !isEqual(rulesOf(old), rulesOf(lane))) changed.push(index);
  }
  return changed;
}

const rulesOf = ({ next, previous, road, speedLimit, access, isRail, gates }: NetworkLane) => [
  [next, previous, road, speedLimit, access, isRail],
  gates.map(({ index, line, carLine, end, mustStop, lights }: Gate) => [index, line, carLine, end, mustStop, lights]),
];

/** A driver knows the way as far as the next gate, however far off that is. */
function withGatelessApproaches(lanes: NetworkLane[], some: number[]): Set<number> {
  const found = new Set(some);
  const open = [...some];
  for (const lane of open) {
    for (const before of lanes[lane].previous) {
      if (found.has(before)) continue;
      found.add(before);
      if (lanes[before].gates.every(({ carLine }) => carLine === Infinity)) open.push(before);
    }
  }
  return found;
}
