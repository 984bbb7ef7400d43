// Where on the lanes something that stands beside them is served from.
import { clamp, remoteness } from '../maths/vectors';
import type { Point } from '../scene/types';
import { nearestOnCurve, pointAt } from './curve';
import { boxAround, indexLanes, type LaneSearch } from './lane-index';
import type { Lane } from './layout-types';

const FIRST_REACH = 40;
/** Left between a halted body and each end of its lane, where there is room. */
const END_GAP = 4;

export interface KerbSpot {
  lane: number;
  distance: number;
  position: Point;
}

const searches = new WeakMap<Lane[], LaneSearch>();

type Suits = (lane: Lane, index: number) => boolean;

/** The nearest place within `reach` metres on a lane that `suits`. Turns never do. */
export function kerbSpotNear(lanes: Lane[], point: Point, reach: number, suits: Suits): KerbSpot | undefined {
  const close = reach > FIRST_REACH ? kerbSpotsNear(lanes, point, FIRST_REACH, suits).at(0) : undefined;
  return close ?? kerbSpotsNear(lanes, point, reach, suits).at(0);
}

/** One for each such lane, the nearest first. */
export function kerbSpotsNear(lanes: Lane[], point: Point, reach: number, suits: Suits): KerbSpot[] {
  if (!searches.has(lanes)) {
    const firstTurn = lanes.findIndex(({ turn }) => turn);
    searches.set(lanes, indexLanes(firstTurn < 0 ? lanes : lanes.slice(0, firstTurn)));
  }
  const found: { spot: KerbSpot; away: number }[] = [];
  for (const lane of searches.get(lanes)!(boxAround(point), reach)) {
    if (!suits(lanes[lane], lane)) continue;
    const { distance, gap } = nearestOnCurve(lanes[lane].curve, point);
    const position = pointAt(lanes[lane].curve, distance);
    const away = remoteness(gap, position.y - point.y);
    if (away < reach) found.push({ spot: { lane, distance, position }, away });
  }
  return found.sort((a, b) => a.away - b.away).map(({ spot }) => spot);
}

/** Where the nose of a body comes to rest when it halts at this distance along a lane. */
export function noseAtSpot(laneLength: number, distance: number, bodyLength: number): number {
  const last = Math.max(0, laneLength - END_GAP);
  return clamp(distance + bodyLength / 2, Math.min(last, bodyLength + END_GAP), last);
}
