import type { Conflict, LaneNetwork, NetworkLane } from '../network/types';

export interface Overlap {
  conflict: Conflict;
  lane: NetworkLane;
  rivalLane: NetworkLane;
}

/** Both sides of each conflict between roads or paths. Turns may pass close by anything, as they take it in turns. */
export function overlapsOf({ lanes }: LaneNetwork): Overlap[] {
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
