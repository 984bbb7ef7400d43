// For one destination, the seconds from every lane to it: Dijkstra's search, run backward. A driver needs no route of
// its own, since from any lane that it ends up in, by choice or after an edit, the table shows the way.
import FlatQueue from 'flatqueue';
import { SHORTEST_LANE_CHANGE } from '../../app/network/roads/shapes';
import type { LaneNetwork, NetworkLane } from '../../app/network/types';

const UNLIMITED_SPEED = 17;
const JUNCTION_SECONDS = { straight: 1, left: 4, right: 4 };
/** A change of lane costs more the less time a road leaves for it, so that drivers make it on an earlier one. */
export const CHANGE_SECONDS = 4;
const BRISK_CHANGE = { secondsOfRoad: 8, cost: 30 };
/** For more changes than a road has room for: worth a try only if there is no other way. */
const HURRIED_CHANGE_SECONDS = 120;

export interface Costs {
  /** From the start of each lane, changing lanes on it if that helps; and from its end. Infinity with no way there. */
  fromStart: Float32Array;
  fromEnd: Float32Array;
}

const tables = new WeakMap<NetworkLane[], (Costs | undefined)[]>();
let lastLanes: NetworkLane[] | undefined;
let lastTables: (Costs | undefined)[] = [];

export function costsTo({ lanes }: LaneNetwork, destination: number): Costs {
  if (lanes !== lastLanes) {
    if (!tables.has(lanes)) tables.set(lanes, []);
    [lastLanes, lastTables] = [lanes, tables.get(lanes)!];
  }
  return (lastTables[destination] ??= search(lanes, destination));
}

function secondsOn({ length, speedLimit, turn }: NetworkLane): number {
  return length / (speedLimit < Infinity ? speedLimit : UNLIMITED_SPEED) + (turn ? JUNCTION_SECONDS[turn.side] : 0);
}

function secondsToChange({ length, speedLimit }: NetworkLane, changes: number): number {
  if (changes === 0) return 0;
  if (changes * SHORTEST_LANE_CHANGE > length) return changes * HURRIED_CHANGE_SECONDS;
  return changes * (length / changes < BRISK_CHANGE.secondsOfRoad * speedLimit ? BRISK_CHANGE.cost : CHANGE_SECONDS);
}

function search(lanes: NetworkLane[], destination: number): Costs {
  const fromStart = new Float32Array(lanes.length).fill(Infinity);
  const fromEnd = new Float32Array(lanes.length).fill(Infinity);
  const queue = new FlatQueue<number>();
  const reachEnd = (lane: number, seconds: number) => {
    if (seconds >= fromEnd[lane]) return;
    fromEnd[lane] = seconds;
    const { road, length } = lanes[lane];
    for (const start of road && length >= SHORTEST_LANE_CHANGE ? road.abreast : [lane]) {
      const total = Math.fround(
        seconds + secondsOn(lanes[lane]) + secondsToChange(lanes[lane], Math.abs(start - lane)),
      );
      if (total < fromStart[start]) queue.push(start, (fromStart[start] = total));
    }
  };
  lanes.forEach(({ endNode }, lane) => endNode === destination && reachEnd(lane, 0));
  while (queue.length > 0) {
    const seconds = queue.peekValue()!;
    const lane = queue.pop()!;
    if (seconds === fromStart[lane]) for (const before of lanes[lane].previous) reachEnd(before, seconds);
  }
  return { fromStart, fromEnd };
}
