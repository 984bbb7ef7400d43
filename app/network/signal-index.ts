// Finds a signal or a stop line without going through them all.
import type { LaneNetwork } from './types';

/** The place in `signals` of the one that a light belongs to, or -1 if there are none. */
export function signalOfLight({ signals }: LaneNetwork, light: number): number {
  let [low, high] = [0, signals.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (signals[middle].firstLight <= light) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

type StopLines = LaneNetwork['stopLines'];

const grouped = new WeakMap<StopLines, Map<number, StopLines>>();

export function stopLinesOn({ stopLines }: LaneNetwork, lane: number): StopLines {
  if (!grouped.has(stopLines)) {
    const byLane = new Map<number, StopLines>();
    for (const line of stopLines) (byLane.get(line.lane) ?? byLane.set(line.lane, []).get(line.lane)!).push(line);
    grouped.set(stopLines, byLane);
  }
  return grouped.get(stopLines)!.get(lane) ?? [];
}
