import type { Conflict, LaneNetwork, NetworkLane } from '../network/types';

export interface Overlap {
  conflict: Conflict;
  lane: NetworkLane;
  rivalLane: NetworkLane;
}

let last: { lanes: NetworkLane[]; overlaps: Overlap[] } | undefined;

/** Both sides of each place where cars on two roads or paths meet. Turns may pass close by anything, as they take it in turns. */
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
      if (conflict.carsMeet) laneOf.set(conflict, lane);
    }
  }
  return Array.from(laneOf, ([conflict, lane]) => ({ conflict, lane, rivalLane: laneOf.get(conflict.rival)! }));
}
