import type { Conflict, LaneNetwork, NetworkLane } from '../network/types';

export interface Overlap {
  conflict: Conflict;
  lane: NetworkLane;
  rivalLane: NetworkLane;
}

let last: { lanes: NetworkLane[]; overlaps: Overlap[] } | undefined;

/** Both sides of each place where vehicles on two roads or paths could touch. Turns may pass close by anything, as they take it in turns. */
export function overlapsOf({ lanes }: LaneNetwork): Overlap[] {
  if (last?.lanes !== lanes) last = { lanes, overlaps: findOverlaps(lanes) };
  return last.overlaps;
}

function findOverlaps(lanes: NetworkLane[]): Overlap[] {
  const laneOf = new Map<Conflict, NetworkLane>();
  // Turns come last, among the lanes and so among each lane's rivals.
  for (const lane of lanes) {
    if (lane.turn) break;
    for (const conflict of lane.conflicts) {
      if (conflict.rival.owner.isTurn) break;
      laneOf.set(conflict, lane);
    }
  }
  return Array.from(laneOf, ([conflict, lane]) => ({ conflict, lane, rivalLane: laneOf.get(conflict.rival)! }));
}
