// A ring is a group of lanes that can all be reached from one another. Kosaraju's two passes find them.
import { lengthsOf } from './lane-extents';
import type { Lane } from './layout-types';

export interface Rings {
  ringOfLane: Int32Array;
  ringEntrances: number[][];
}

export function findRings(lanes: Lane[]): Rings {
  const ringOfLane = new Int32Array(lanes.length).fill(-1);
  const ringEntrances: number[][] = [];
  const groupOf = ringOfLane.slice();
  const group = new Int32Array(lanes.length);
  for (const root of finishingOrder(lanes).reverse()) {
    if (groupOf[root] >= 0) continue;
    group[0] = groupOf[root] = root;
    const entrances: number[] = [];
    let size = 1;
    for (let at = 0; at < size; at++) {
      for (const before of lanes[group[at]].previous) {
        if (groupOf[before] < 0) groupOf[(group[size++] = before)] = root;
        else if (groupOf[before] !== root) entrances.push(before);
      }
    }
    if (size === 1 && !lanes[root].previous.includes(root)) continue;
    for (let at = 0; at < size; at++) ringOfLane[group[at]] = ringEntrances.length;
    ringEntrances.push(entrances);
  }
  return { ringOfLane, ringEntrances };
}

export function ringLengthsOf(lanes: Lane[], { ringOfLane, ringEntrances }: Rings): number[] {
  const lengthOf = lengthsOf(lanes);
  const lengths = new Float64Array(ringEntrances.length);
  for (let lane = 0; lane < lanes.length; lane++)
    if (ringOfLane[lane] >= 0) lengths[ringOfLane[lane]] += lengthOf(lane);
  return [...lengths];
}

function finishingOrder(lanes: Lane[]): Int32Array {
  const [order, stack] = [new Int32Array(lanes.length), new Int32Array(lanes.length)];
  const nextChoice = new Int32Array(lanes.length).fill(-1);
  for (let root = 0, finished = 0; root < lanes.length; root++) {
    stack[0] = root;
    for (let top = nextChoice[root] < 0 ? 0 : -1; top >= 0;) {
      const { next } = lanes[stack[top]];
      const choice = ++nextChoice[stack[top]];
      if (choice === next.length) order[finished++] = stack[top--];
      else if (nextChoice[next[choice].lane] < 0) stack[++top] = next[choice].lane;
    }
  }
  return order;
}
