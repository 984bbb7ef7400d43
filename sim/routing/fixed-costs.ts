// The part of a route's cost that only an edit can change, in whole points.
import { railwayOf } from '../../app/network/railway';
import { isAcross } from '../../app/network/roads/junction';
import { SHORTEST_LANE_CHANGE } from '../../app/network/roads/shapes';
import type { Curve } from '../../app/network/layout-types';
import type { NetworkLane } from '../../app/network/types';
import type { Routing, Settings } from '../../app/scene/types';
import { POINTS_PER_SECOND } from '../../app/signals/look-ahead';

const UNLIMITED_SPEED = 17;
/** A change of lane costs more the less time a road leaves for it, so that drivers make it on an earlier one. */
const BRISK_CHANGE = { secondsOfRoad: 8, points: 260 };
/** For more changes than a road has room for: worth a try only if there is no other way. */
const HURRIED_CHANGE_POINTS = 1200;

/** A lane that an edit leaves alone keeps its curve, and so what was measured of it. */
const drivingTimes = new WeakMap<Curve, { speed: number; seconds: number }>();

export function drivingPoints({ curve, length, speedLimit, bendSpeeds }: NetworkLane): number {
  const speed = speedLimit < Infinity ? speedLimit : UNLIMITED_SPEED;
  if (bendSpeeds.length === 0) return Math.ceil((POINTS_PER_SECOND * length) / speed);
  let known = drivingTimes.get(curve);
  if (known?.speed !== speed) {
    let seconds = 0;
    for (let cell = 0; cell < bendSpeeds.length; cell++) seconds += curve.spacing / Math.min(speed, bendSpeeds[cell]);
    drivingTimes.set(curve, (known = { speed, seconds }));
  }
  return Math.ceil(POINTS_PER_SECOND * known.seconds);
}

export const distancePoints = ({ length }: NetworkLane, { distance }: Routing): number =>
  Math.round((distance * length) / 100);

export function junctionPoints({ turn, gates }: NetworkLane, { junction, signal }: Routing): number {
  let points = turn && gates.length > 0 ? junction : 0;
  for (let gate = 0; gate < gates.length; gate++) if (gates[gate].lights.length > 0) points += signal;
  return Math.round(points);
}

export function turnPoints({ turn }: NetworkLane, { routing, drivingSide }: Settings): number {
  if (!turn || turn.side === 'straight') return 0;
  return Math.round(isAcross(turn, drivingSide) ? routing.turnAcross : routing.turn);
}

export const lanePoints = (lane: NetworkLane, settings: Settings): number =>
  drivingPoints(lane) +
  distancePoints(lane, settings.routing) +
  junctionPoints(lane, settings.routing) +
  turnPoints(lane, settings);

export const allowsChanges = ({ road, length, isRail }: NetworkLane): boolean =>
  road !== undefined && !isRail && road.abreast.length > 1 && length >= SHORTEST_LANE_CHANGE;

type Stretch = Pick<NetworkLane, 'length' | 'speedLimit'>;

export const isRoomy = ({ length, speedLimit }: Stretch, changes: number): boolean =>
  length >= changes * Math.max(SHORTEST_LANE_CHANGE, BRISK_CHANGE.secondsOfRoad * speedLimit);

export function changePoints(lane: Stretch, changes: number, { laneChange }: Routing): number {
  const hurry = changes * SHORTEST_LANE_CHANGE > lane.length ? HURRIED_CHANGE_POINTS : BRISK_CHANGE.points;
  return changes * (Math.round(laneChange) + (isRoomy(lane, changes) ? 0 : hurry));
}

/** A crossing has a light for each way on; that of staying in the lane, or else the first, stands for them all. */
export function lightsOn(lanes: NetworkLane[], index: number, into: number[]): void {
  const { gates, startsBlock } = lanes[index];
  if (startsBlock) into.push(railwayOf(lanes).lightOf.get(index)!);
  for (const { lights, lane } of gates) {
    if (lights.length > 0) into.push((lights.find(({ lastLane }) => lastLane === lane) ?? lights[0]).light);
  }
}
