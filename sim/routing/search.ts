// A* over segments. To each one's cached fixed cost it adds the live terms, which are never stored with it: the delay
// measured there, and a penalty for each red among the first few signals, as in OpenTTD's YAPF.
import FlatQueue from 'flatqueue';
import { NONE } from '../state/table';
import { FAR, Landmarks } from './landmarks';
import type { Segments } from './segments';

/** The traffic at one moment. It is replaced, never changed, so a search gives the same answer whenever it is run. */
export interface LiveCosts {
  /** By node, in points. */
  delays: Int32Array;
  /** By light. */
  reds: Uint8Array;
}

export interface Query {
  /** Nodes, and what it costs to get to each. */
  starts: number[];
  startPoints: number[];
  goals: number[];
  /** How much this driver minds a point of delay. */
  aversion: number;
  /** What each of the signals ahead costs if it is red. */
  redPoints: number[];
  /** A turn to be taken only as a last resort, or NONE. */
  shunned: number;
}

/** From a start to a goal, turns included. Each road is given by the lane in which it is left. */
export interface Found {
  lanes: Int32Array;
  points: number;
}

/** What a search knows of a node, side by side so that one read of memory brings it all. */
const [SEEN_IN, COST, BOUND, SEGMENT, PARENT, SIGNALS, GOAL_IN] = [0, 1, 2, 3, 4, 5, 6];
const STRIDE = 8;
const SHUNNED_POINTS = 6000;

const searchers = new WeakMap<Segments, Searcher>();

export function search(segments: Segments, live: LiveCosts, query: Query): Found | undefined {
  let searcher = searchers.get(segments);
  if (!searcher) searchers.set(segments, (searcher = new Searcher(segments)));
  return query.starts.length > 0 && query.goals.length > 0 ? searcher.run(live, query) : undefined;
}

class Searcher {
  private readonly landmarks: Landmarks;
  private readonly labels: Int32Array;
  private readonly queue = new FlatQueue<number>();
  /** Labels from earlier searches are told apart by this, and so need no clearing. */
  private serial = 0;

  constructor(private readonly segments: Segments) {
    this.landmarks = new Landmarks(segments);
    this.labels = new Int32Array(segments.nodes * STRIDE);
  }

  run({ delays, reds }: LiveCosts, query: Query): Found | undefined {
    const { starts, startPoints, goals, aversion, redPoints, shunned } = query;
    const { labels, queue } = this;
    const { first, via, end, points, firstLight, lights } = this.segments;
    const serial = ++this.serial;
    const boundFrom = this.boundsTo(goals, starts[0]);
    const reach = (node: number, cost: number, segment: number, parent: number, signals: number) => {
      const at = node * STRIDE;
      if (labels[at + SEEN_IN] !== serial) labels[at + BOUND] = boundFrom(node);
      labels[at + SEEN_IN] = serial;
      labels[at + COST] = cost;
      labels[at + SEGMENT] = segment;
      labels[at + PARENT] = parent;
      labels[at + SIGNALS] = signals;
      if (labels[at + BOUND] < FAR / 2) queue.push(node, cost + labels[at + BOUND]);
    };
    queue.clear();
    for (const goal of goals) labels[goal * STRIDE + GOAL_IN] = serial;
    starts.forEach((start, index) => {
      const at = start * STRIDE;
      if (labels[at + SEEN_IN] !== serial || startPoints[index] < labels[at + COST])
        reach(start, startPoints[index], NONE, NONE, 0);
    });

    while (queue.length > 0) {
      const estimate = queue.peekValue()!;
      const node = queue.pop()!;
      const cost = labels[node * STRIDE + COST];
      if (estimate > cost + labels[node * STRIDE + BOUND]) continue;
      if (labels[node * STRIDE + GOAL_IN] === serial) return { lanes: this.lanesTo(node), points: cost };
      const passed = labels[node * STRIDE + SIGNALS];
      for (let segment = first[node], last = first[node + 1]; segment < last; segment++) {
        const next = end[segment];
        let total = cost + points[segment] + ((delays[next] * aversion) | 0);
        if (shunned !== NONE && via[segment] === shunned) total += SHUNNED_POINTS;
        let signals = passed;
        if (signals < redPoints.length) {
          for (let at = firstLight[segment]; at < firstLight[segment + 1] && signals < redPoints.length; at++) {
            total += reds[lights[at]] * redPoints[signals++];
          }
        }
        if (labels[next * STRIDE + SEEN_IN] !== serial || total < labels[next * STRIDE + COST])
          reach(next, total, segment, node, signals);
      }
    }
    return undefined;
  }

  private boundsTo(goals: number[], start: number): (node: number) => number {
    const { x, z } = this.segments;
    const [fromA, fromB, toC, toD] = this.landmarks.tablesFor(x[goals[0]] - x[start], z[goals[0]] - z[start]);
    const [a, b] = [fromA, fromB].map((table) => Math.min(...goals.map((goal) => table[goal])));
    const [c, d] = [toC, toD].map((table) => Math.max(...goals.map((goal) => table[goal])));
    return (node) => Math.max(0, a - fromA[node], b - fromB[node], toC[node] - c, toD[node] - d);
  }

  private lanesTo(goal: number): Int32Array {
    const { labels } = this;
    const { via, nodes } = this.segments;
    const lanes: number[] = [];
    for (let node = goal; node !== NONE; node = labels[node * STRIDE + PARENT]) {
      lanes.push(node);
      const segment = labels[node * STRIDE + SEGMENT];
      if (segment !== NONE && via[segment] >= nodes) lanes.push(via[segment]);
    }
    return new Int32Array(lanes.reverse());
  }
}
