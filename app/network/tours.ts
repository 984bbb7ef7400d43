// A tour is a ring of lanes long enough to drive round and round. One who can reach none is bound for a dead end.
import { pointAt } from './curve';
import type { LaneNetwork, NetworkLane } from './types';
import type { Point } from '../scene/types';

/** Those who stayed in a shorter ring, such as a lone roundabout, would fill it and keep everyone else out. */
export const SHORTEST_TOUR = 600;

export const isOnTour = ({ lanes, ringLengths }: LaneNetwork, lane: number): boolean =>
  lanes[lane].ring >= 0 && ringLengths[lanes[lane].ring] >= SHORTEST_TOUR;

const known = new WeakMap<NetworkLane[], Map<number, Point[]>>();

/** The dead ends at one of which a driver on this lane must leave. None if it can reach a tour. */
export function endsAhead(network: LaneNetwork, lane: number): Point[] {
  if (isOnTour(network, lane)) return [];
  const ends = known.get(network.lanes) ?? new Map<number, Point[]>();
  known.set(network.lanes, ends);
  if (!ends.has(lane)) ends.set(lane, findEnds(network, lane));
  return ends.get(lane)!;
}

function findEnds(network: LaneNetwork, start: number): Point[] {
  const [reached, ends]: [Set<number>, Point[]] = [new Set([start]), []];
  for (const lane of reached) {
    if (isOnTour(network, lane)) return [];
    const { next, curve, length } = network.lanes[lane];
    if (next.length === 0) ends.push(pointAt(curve, length));
    for (const choice of next) reached.add(choice.lane);
  }
  return ends;
}
