// The quickest way on foot between two spots, by the one router.
import type { Point } from '../../app/scene/types';
import { POINTS_PER_SECOND } from '../../app/signals/look-ahead';
import { FURTHEST_DETOUR, walkSpotNear } from '../../app/walkways/spots';
import type { WalkSpot } from '../../app/walkways/types';
import { queryTo } from '../routing/queries';
import { search } from '../routing/search';
import { NONE } from '../state/table';
import { USUAL_PACE } from './estimates';
import type { WalkMap } from './walk-map';

/** Plain data. One that an edit has outdated is planned again as it starts. */
export interface WalkPlan {
  /** Expected waits included. */
  seconds: number;
  from: WalkSpot;
  to: WalkSpot;
  ways: Int32Array;
  stamp: number;
}

export const districtOf = ({ walkways, districts }: WalkMap, walkway: number): number =>
  districts[walkways[walkway].from];

/** Where the nearest walkways do not join, such as a roundabout's island, the end on the lesser moves to the greater. */
export function planBetween(map: WalkMap, start: Point, goal: Point): WalkPlan | undefined {
  const points = [start, goal];
  const spots = points.map((point) => walkSpotNear(map.network, point));
  if (!spots[0] || !spots[1]) return undefined;
  const districts = spots.map((spot) => districtOf(map, spot!.walkway));
  if (districts[0] !== districts[1]) {
    const moved = Number(map.sizes[districts[1]] <= map.sizes[districts[0]]);
    spots[moved] = spotInDistrict(map, points[moved], districts[1 - moved]);
  }
  const [from, to] = spots;
  return from && to && planFrom(map, from, to);
}

export const spotInDistrict = (map: WalkMap, point: Point, district: number): WalkSpot | undefined =>
  walkSpotNear(map.network, point, ({ from }) => map.districts[from] === district, FURTHEST_DETOUR);

/** `onlyWay` is for one who is already on its way and may not turn back. */
export function planFrom(map: WalkMap, from: WalkSpot, to: WalkSpot, onlyWay = NONE): WalkPlan | undefined {
  const { walkways, segments, stamp } = map;
  if (from.walkway === to.walkway) {
    const ways = Int32Array.of(2 * from.walkway + Number(to.distance < from.distance));
    return { seconds: Math.abs(to.distance - from.distance) / USUAL_PACE, from, to, ways, stamp };
  }
  const [first, last] = [walkways[from.walkway], walkways[to.walkway]];
  const leavings = [
    { way: 2 * from.walkway, node: first.to, metres: first.length - from.distance },
    { way: 2 * from.walkway + 1, node: first.from, metres: from.distance },
  ].filter(({ way }) => onlyWay === NONE || way === onlyWay);
  const start = {
    starts: leavings.map(({ node }) => node),
    startPoints: leavings.map(({ metres }) => Math.round((metres / USUAL_PACE) * POINTS_PER_SECOND)),
    aversion: 0,
    redPoints: [],
    redReach: 0,
    goesOn: false,
  };
  // By its nearer end. A route that gets there along the last walkway itself stops on the way.
  const found = search(segments, map.noTraffic, queryTo(start, [to.distance <= last.length / 2 ? last.from : last.to]));
  if (!found) return undefined;
  const leaving = leavings.filter(({ node }) => node === found.lanes[0]).sort((a, b) => a.metres - b.metres)[0];
  const ways = [leaving.way];
  for (const step of found.lanes) if (step >= segments.nodes) ways.push(step - segments.nodes);
  const comesAlong = ways.at(-1)! >> 1 === to.walkway;
  if (!comesAlong) ways.push(2 * to.walkway + Number(to.distance > last.length / 2));
  const rest = Math.min(to.distance, last.length - to.distance) * (comesAlong ? -1 : 1);
  return {
    seconds: found.points / POINTS_PER_SECOND + rest / USUAL_PACE,
    from,
    to,
    ways: Int32Array.from(ways),
    stamp,
  };
}
