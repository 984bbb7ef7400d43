// Finds a signal or a stop line without going through them all.
import { addTo } from '../maths/lists';
import type { Layout, StopLine } from './layout-types';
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

const linesByLane = new WeakMap<StopLine[], Map<number, StopLine[]>>();

/** In driving order. */
export function stopLinesOn({ stopLines }: Pick<Layout, 'stopLines'>, lane: number): StopLine[] {
  let byLane = linesByLane.get(stopLines);
  if (!byLane) {
    linesByLane.set(stopLines, (byLane = new Map<number, StopLine[]>()));
    for (const line of stopLines.toSorted((a, b) => a.distance - b.distance)) addTo(byLane, line.lane, line);
  }
  return byLane.get(lane) ?? [];
}
