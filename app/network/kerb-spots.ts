// Where on the lanes something that stands beside them is served from.
import { norm } from '../maths/vectors';
import type { Point } from '../scene/types';
import { nearestOnCurve, pointAt } from './curve';
import { boxAround, indexLanes, type LaneSearch } from './lane-index';
import type { Lane } from './layout-types';

/** A metre of height counts for this many on the ground, so that a bridge overhead is not taken for the street. */
const HEIGHT_WEIGHT = 4;
const FIRST_REACH = 40;

export interface KerbSpot {
  lane: number;
  distance: number;
  position: Point;
}

const searches = new WeakMap<Lane[], LaneSearch>();

/** The nearest place within `reach` metres on a lane that `suits`. Turns never do. */
export function kerbSpotNear(
  lanes: Lane[],
  point: Point,
  reach: number,
  suits: (lane: Lane, index: number) => boolean,
): KerbSpot | undefined {
  if (!searches.has(lanes)) {
    const firstTurn = lanes.findIndex(({ turn }) => turn);
    searches.set(lanes, indexLanes(firstTurn < 0 ? lanes : lanes.slice(0, firstTurn)));
  }
  for (const margin of reach > FIRST_REACH ? [FIRST_REACH, reach] : [reach]) {
    let [best, least]: [KerbSpot | undefined, number] = [undefined, margin];
    for (const lane of searches.get(lanes)!(boxAround(point), margin)) {
      if (!suits(lanes[lane], lane)) continue;
      const { distance, gap } = nearestOnCurve(lanes[lane].curve, point);
      const position = pointAt(lanes[lane].curve, distance);
      const away = norm(gap, HEIGHT_WEIGHT * (position.y - point.y));
      if (away < least) [best, least] = [{ lane, distance, position }, away];
    }
    if (best) return best;
  }
  return undefined;
}
