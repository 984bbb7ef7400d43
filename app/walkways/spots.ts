// The place on the walkways that is nearest to a point.
import { boxAround, indexLanes, type LaneSearch } from '../network/lane-index';
import type { Point } from '../scene/types';
import { boxOfPosts, nearestOnPosts } from './posts';
import type { WalkNetwork, WalkSpot, Walkway } from './types';

/** Most points are near a walkway, and a small search is quicker. */
const FIRST_REACHES = [15, 40, 90];
const FURTHEST_WALKWAY = 200;
/** How far off the walkway may be that stands in for a nearer one which cannot be reached, or for a spawner's node. */
export const FURTHEST_DETOUR = 60;

const searches = new WeakMap<WalkNetwork, LaneSearch>();

export function walkwaysNear(network: WalkNetwork, point: Point, reach: number): number[] {
  if (!searches.has(network)) {
    searches.set(network, indexLanes(network.walkways.map(({ posts }) => ({ curve: { box: boxOfPosts(posts) } }))));
  }
  return searches.get(network)!(boxAround(point), reach);
}

/** Never on a crosswalk. */
export function walkSpotNear(
  network: WalkNetwork,
  point: Point,
  suits: (walkway: Walkway) => boolean = () => true,
  furthest = FURTHEST_WALKWAY,
): WalkSpot | undefined {
  for (const reach of [...FIRST_REACHES.filter((each) => each < furthest), furthest]) {
    let [best, least]: [WalkSpot | undefined, number] = [undefined, reach];
    for (const walkway of walkwaysNear(network, point, reach)) {
      const own = network.walkways[walkway];
      if (own.kind === 'crosswalk' || !suits(own)) continue;
      const { distance, gap, post } = nearestOnPosts(own.posts, point);
      if (gap < least) [best, least] = [{ walkway, distance, position: post }, gap];
    }
    if (best) return best;
  }
  return undefined;
}
