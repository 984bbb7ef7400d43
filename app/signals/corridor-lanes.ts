// The chain of lanes that a corridor follows: straight on from one lane, or by the shortest way through some signals.
import { dot } from '../maths/vectors';
import { directionAt } from '../network/curve';
import type { Lane, Layout } from '../network/layout-types';
import { stopLinesOn } from '../network/signal-index';

/** A way on that turns by more than about 45° is not straight on. */
const SHARPEST_BEND = 0.3;
/** The detour that is worth making to avoid a right-angled turn. */
const METRES_PER_BEND = 60;
/** Once a signal has been reached, other ways to it are sought only this much further, so the search stays by the street. */
const LONGEST_OTHER_WAY = 300;

/** 0 for a lane that ends as it began, and 1 for a right angle. */
const bendOf = ({ curve }: Lane) => 1 - dot(directionAt(curve, 0), directionAt(curve, curve.length));

const abreastOf = (lanes: Lane[], lane: number) => lanes[lane].road?.abreast ?? [lane];

const waysOn = (lanes: Lane[], lane: number) =>
  abreastOf(lanes, lane).flatMap((beside) => lanes[beside].next.map((choice) => choice.lane));

const waysBack = (lanes: Lane[], lane: number) => abreastOf(lanes, lane).flatMap((beside) => lanes[beside].previous);

/** Lengthens a chain at both ends until the way turns off, ends or closes, or `metres` have been added. */
export function carriedOn(lanes: Lane[], chain: number[], metres = Infinity): number[] {
  const seen = new Set(chain.flatMap((lane) => abreastOf(lanes, lane)));
  const follow = (from: number, waysFrom: typeof waysOn) => {
    const added: number[] = [];
    for (let lane = from, length = 0; length < metres; length += lanes[lane].curve.length) {
      const { pathId } = lanes[lane];
      const ways = waysFrom(lanes, lane);
      const bend = (way: number) => (pathId && lanes[way].pathId === pathId ? -1 : bendOf(lanes[way]));
      const [best] = ways.toSorted((a, b) => bend(a) - bend(b));
      if (best === undefined || seen.has(best) || (ways.length > 1 && bend(best) > SHARPEST_BEND)) break;
      for (const beside of abreastOf(lanes, best)) seen.add(beside);
      added.push((lane = best));
    }
    return added;
  };
  const ahead = follow(chain.at(-1)!, waysOn);
  return [...follow(chain[0], waysBack).reverse(), ...chain, ...ahead];
}

interface Reached {
  lane: number;
  /** How many of the signals lie behind the lane's end. */
  passed: number;
  before: Reached | undefined;
}

/** From the lane with the first signal's stop line to that with the last's. */
export function lanesThrough(layout: Layout, signalIds: string[]): number[] | undefined {
  const { lanes } = layout;
  const signalsOn = (lane: number) => {
    const { turn } = lanes[lane];
    if (turn) return [{ id: turn.nodeId, distance: 0 }];
    return stopLinesOn(layout, lane).map(({ crossingId, distance }) => ({ id: crossingId, distance }));
  };
  // Costs are whole metres, so a list for each does the work of a heap.
  const byCost: (Reached[] | undefined)[] = [];
  const enter = (lane: number, cost: number, before?: Reached) => {
    let [passed, from, to] = [before?.passed ?? 0, 0, lanes[lane].curve.length];
    for (const { id, distance } of signalsOn(lane)) {
      if (id !== signalIds[passed]) continue;
      if (passed === 0) from = distance;
      if (++passed === signalIds.length) to = distance;
    }
    if (passed === 0 || lanes[lane].isRail) return;
    // The junctions at the two ends are measured by their bend alone, so that a short turn never beats straight on.
    const metres = lanes[lane].turn && !before ? 0 : to - from;
    const bend = lanes[lane].road ? 0 : Math.max(0, bendOf(lanes[lane]));
    (byCost[cost + Math.round(metres + METRES_PER_BEND * bend)] ??= []).push({ lane, passed, before });
  };
  lanes.forEach((_, lane) => enter(lane, 0));

  const settled = new Set<number>();
  const firstCosts: number[] = [];
  for (let cost = 0; cost < byCost.length; cost++) {
    for (const reached of byCost[cost] ?? []) {
      if (reached.passed === signalIds.length) return chainTo(reached);
      const key = reached.passed * lanes.length + reached.lane;
      firstCosts[reached.passed] ??= cost;
      if (settled.has(key) || cost > (firstCosts[reached.passed + 1] ?? Infinity) + LONGEST_OTHER_WAY) continue;
      settled.add(key);
      for (const lane of waysOn(lanes, reached.lane)) enter(lane, cost, reached);
    }
  }
  return undefined;
}

function chainTo(end: Reached): number[] {
  const chain: number[] = [];
  for (let at: Reached | undefined = end; at; at = at.before) chain.push(at.lane);
  return chain.reverse();
}
