// Where a vehicle belongs on a changed network: on the lane that kept its key or else the nearest that took its place.
import { distanceBetween, dot } from '../../app/maths/vectors';
import { directionAt, nearestOnCurve, pointAt, sameCurve } from '../../app/network/curve';
import { boxAround, indexLanes, type LaneSearch } from '../../app/network/lane-index';
import type { Curve } from '../../app/network/layout-types';
import type { NetworkLane } from '../../app/network/types';
import type { Whereabouts } from './relocate';

/** A lane that has moved less than this under a vehicle counts as being in the same place. */
const STILL_THERE = 3;
/** How far a vehicle whose lane is gone may be moved to another lane of its path. */
const FURTHEST_MOVE = 40;
const PATH_LEEWAY = { metres: 1, alignment: 0.9 };
const ROAD_LEEWAY = { metres: 10, alignment: 0.5 };
/** A lane that runs across the vehicle counts as this much further away. */
const WRONG_WAY_METRES = 12;

export interface Spot {
  lane: number;
  distance: number;
  isUnchanged?: boolean;
}

/** `newLanes` gives each old lane's new index. */
export function spotFinder(lanes: NetworkLane[], newLanes: Int32Array): (was: Whereabouts) => Spot | undefined {
  let search: LaneSearch | undefined;
  const sameness = new Map<Curve, boolean>();
  return (was) => {
    const lane = newLanes[was.laneIndex];
    if (lane < 0) return nearestSpot(lanes, (search ??= indexLanes(lanes)), was);
    const [before, { curve }] = [was.lane.curve, lanes[lane]];
    if (!sameness.has(before)) sameness.set(before, sameCurve(before, curve));
    if (sameness.get(before)) return { lane, distance: was.distance, isUnchanged: true };
    // A lane that changed before or after the vehicle leaves it where it was, counted from the other end.
    const near = [was.distance, curve.length - (before.length - was.distance)]
      .map((guess) => nearestOnCurve(curve, was.nose, guess - FURTHEST_MOVE, guess + FURTHEST_MOVE))
      .reduce((a, b) => (b.gap < a.gap ? b : a));
    return { lane, distance: near.gap < STILL_THERE ? near.distance : (was.distance * curve.length) / before.length };
  };
}

function nearestSpot(lanes: NetworkLane[], search: LaneSearch, was: Whereabouts): Spot | undefined {
  const heading = directionAt(was.lane.curve, was.distance);
  let best: Spot | undefined;
  let bestScore = FURTHEST_MOVE;
  for (const lane of search(boxAround(was.nose), FURTHEST_MOVE)) {
    const { curve, pathId, isRail } = lanes[lane];
    if (isRail !== was.lane.isRail) continue;
    const { distance } = nearestOnCurve(curve, was.nose);
    const gap = distanceBetween(pointAt(curve, distance), was.nose);
    const alignment = dot(heading, directionAt(curve, distance));
    const isOwn = sharesOwner(was.lane, lanes[lane]);
    // A road's traffic takes whatever lane has come to lie about where its own was.
    const leeway = was.lane.pathId === undefined && pathId === undefined ? ROAD_LEEWAY : PATH_LEEWAY;
    if (!isOwn && (gap > leeway.metres || alignment < leeway.alignment)) continue;
    const score = gap + WRONG_WAY_METRES * (1 - alignment) + (isOwn ? 0 : 0.5);
    if (score < bestScore) [best, bestScore] = [{ lane, distance }, score];
  }
  return best;
}

function sharesOwner(a: NetworkLane, b: NetworkLane): boolean {
  if (a.road) return a.road.roadIds.some((id) => b.road?.roadIds.includes(id));
  return a.turn ? a.turn.nodeId === b.turn?.nodeId : a.pathId === b.pathId;
}
