// A ring is a group of lanes that can all be reached from one another. Kosaraju's two passes find them.
import type { Lane } from './layout-types';

export function findRings(lanes: Lane[]): { ringOfLane: number[]; ringLengths: number[]; ringEntrances: number[][] } {
  const ringOfLane = lanes.map(() => -1);
  const ringLengths: number[] = [];
  const ringEntrances: number[][] = [];
  const grouped = new Set<number>();
  for (const root of finishingOrder(lanes).reverse()) {
    if (grouped.has(root)) continue;
    grouped.add(root);
    const group = [root];
    for (const lane of group) {
      for (const before of lanes[lane].previous) {
        if (!grouped.has(before)) group.push(before);
        grouped.add(before);
      }
    }
    if (group.length === 1 && !lanes[root].previous.includes(root)) continue;
    for (const lane of group) ringOfLane[lane] = ringLengths.length;
    ringEntrances.push(
      group.flatMap((lane) => lanes[lane].previous.filter((before) => ringOfLane[before] !== ringLengths.length)),
    );
    ringLengths.push(group.reduce((sum, lane) => sum + lanes[lane].curve.length, 0));
  }
  return { ringOfLane, ringLengths, ringEntrances };
}

function finishingOrder(lanes: Lane[]): number[] {
  const order: number[] = [];
  const nextChoice = lanes.map(() => -1);
  lanes.forEach((_, root) => {
    const stack = nextChoice[root] < 0 ? [root] : [];
    while (stack.length) {
      const lane = stack.at(-1)!;
      const choice = lanes[lane].next.at(++nextChoice[lane]);
      if (!choice) order.push(stack.pop()!);
      else if (nextChoice[choice.lane] < 0) stack.push(choice.lane);
    }
  });
  return order;
}
