// A* over segments. To each one's cached fixed cost it adds the live terms, which are never stored with it: the delay
// measured there, and a penalty for each red among the first few signals, as in OpenTTD's YAPF.
//
// With no delay on most of the network it finds the cheapest route. Otherwise it supposes the usual delay on what it
// has yet to look at, which keeps it quick in a busy city and can miss the best by at most that share.
import { NONE } from '../state/table';
import { BucketQueue } from './bucket-queue';
import { boundFrom, FAR, Landmarks, type GoalBounds } from './landmarks';
import type { Segments } from './segments';

/** The traffic at one moment. It is replaced, never changed, so a search gives the same answer whenever it is run. */
export interface LiveCosts {
  /** By node, in points. */
  delays: Int32Array;
  /** The share of its fixed cost by which a segment is usually delayed. */
  usualDelay: number;
  /** And the points that that comes to. */
  usualPoints: number;
  /** By light. */
  reds: Uint8Array;
}

export interface Query {
  /** Nodes, and what it costs to get to each. */
  starts: number[];
  startPoints: number[];
  goals: number[];
  /** Set if a goal that is also a start must be come round to again. */
  goesOn: boolean;
  /** How much this driver minds a point of delay. */
  aversion: number;
  /** What each of the signals ahead costs if it is red. */
  redPoints: number[];
  /** A red that takes this many points to get to will have passed by itself. */
  redReach: number;
  /** A turn to be taken only as a last resort, or NONE. */
  shunned: number;
  /** A route that it has already, and the points by which another must beat that one. */
  present?: { lanes: Int32Array; gain: number };
}

/** From a start to a goal, turns included. Each road is given by the lane in which it is left. */
export interface Found {
  lanes: Int32Array;
  points: number;
}

/** Offsets in what a search knows of a node, which lies side by side so that one read of memory brings it all. */
const SEEN_IN = 0;
const COST = 1;
const SEGMENT = 2;
const PARENT = 3;
const STRIDE = 4;
/** The cost of a node that has been expanded, which nothing can then improve on. */
const DONE = -1;
const SHUNNED_POINTS = 6000;

const searchers = new WeakMap<Segments, Searcher>();

export function search(segments: Segments, live: LiveCosts, query: Query): Found | undefined {
  let searcher = searchers.get(segments);
  if (!searcher) searchers.set(segments, (searcher = new Searcher(segments)));
  return query.starts.length > 0 && query.goals.length > 0 ? searcher.run(live, query) : undefined;
}

function label(labels: Int32Array, at: number, serial: number, cost: number, segment: number, parent: number): void {
  labels[at + SEEN_IN] = serial;
  labels[at + COST] = cost;
  labels[at + SEGMENT] = segment;
  labels[at + PARENT] = parent;
}

class Searcher {
  private readonly landmarks: Landmarks;
  private readonly labels: Int32Array;
  /** By node, the signals passed on the way there. Kept only within the reach of reds. */
  private readonly signals: Uint8Array;
  private readonly queue = new BucketQueue();
  /** Labels from earlier searches are told apart by this, and so need no clearing. */
  private serial = 0;
  private signalsPassed = 0;

  constructor(private readonly segments: Segments) {
    this.landmarks = new Landmarks(segments);
    this.labels = new Int32Array(segments.nodes * STRIDE);
    this.signals = new Uint8Array(segments.nodes);
  }

  run(live: LiveCosts, query: Query): Found | undefined {
    const { starts, startPoints, goals, aversion, present } = query;
    const { labels, queue } = this;
    const { first, end, x, z } = this.segments;
    const bounds = this.landmarks.boundsTo(goals, x[goals[0]] - x[starts[0]], z[goals[0]] - z[starts[0]]);
    const stretch = live.usualDelay * aversion;
    const toBeat = Math.ceil(present ? this.costAlong(live, query, present.lanes) - present.gain : FAR / 2) | 0;
    const begin = (node: number, cost: number, segment: number, parent: number, signals: number) => {
      if (labels[node * STRIDE + SEEN_IN] === this.serial && cost >= labels[node * STRIDE + COST]) return;
      label(labels, node * STRIDE, this.serial, cost, segment, parent);
      this.signals[node] = signals;
      const bound = boundFrom(bounds, node);
      if (cost + bound < toBeat) queue.push(node, cost + bound + ((bound * stretch) | 0));
    };
    this.serial++;
    queue.clear();
    starts.forEach((start, index) => {
      if (!query.goesOn) return begin(start, startPoints[index], NONE, NONE, 0);
      // The start gets no label, so that it can be reached again: its followers name it as a number below NONE.
      for (let segment = first[start]; segment < first[start + 1]; segment++) {
        const total = startPoints[index] + this.costOf(live, query, segment, startPoints[index], 0);
        begin(end[segment], total, segment, NONE - 1 - start, this.signalsPassed);
      }
    });
    const goal = this.expand(live, query, bounds, toBeat);
    return goal === NONE ? undefined : { lanes: this.lanesTo(goal), points: labels[goal * STRIDE + COST] };
  }

  /** Returns the goal that it comes to, or NONE. */
  private expand(live: LiveCosts, query: Query, bounds: GoalBounds, toBeat: number): number {
    const { goals, aversion, redReach, shunned } = query;
    const { labels, signals, queue, serial } = this;
    const { first, end, points } = this.segments;
    const { delays, usualDelay } = live;
    const stretch = usualDelay * aversion;
    const [lowestGoal, highestGoal] = [goals.reduce((a, b) => Math.min(a, b)), goals.reduce((a, b) => Math.max(a, b))];
    for (let node = queue.pop(); node !== NONE; node = queue.pop()) {
      const cost = labels[node * STRIDE + COST];
      if (cost === DONE) continue;
      if (node >= lowestGoal && node <= highestGoal && goals.includes(node)) return node;
      labels[node * STRIDE + COST] = DONE;
      const isPlain = cost >= redReach && shunned === NONE;
      for (let segment = first[node], last = first[node + 1]; segment < last; segment++) {
        const next = end[segment];
        const known = labels[next * STRIDE + SEEN_IN] === serial ? labels[next * STRIDE + COST] : FAR;
        let total = cost + points[segment];
        if (total >= known) continue;
        if (isPlain) total += (delays[next] * aversion) | 0;
        else total = cost + this.costOf(live, query, segment, cost, signals[node]);
        const bound = boundFrom(bounds, next);
        if (total >= known || total + bound >= toBeat) continue;
        label(labels, next * STRIDE, serial, total, segment, node);
        if (!isPlain) signals[next] = this.signalsPassed;
        queue.push(next, total + bound + ((bound * stretch) | 0));
      }
    }
    return NONE;
  }

  /** For a driver who comes to it at a cost of `spent`, past this many signals. Sets `signalsPassed`. */
  private costOf(live: LiveCosts, query: Query, segment: number, spent: number, signals: number): number {
    const { aversion, redPoints, redReach, shunned } = query;
    const { via, end, points, firstLight, lights } = this.segments;
    let cost = points[segment] + ((live.delays[end[segment]] * aversion) | 0);
    if (shunned !== NONE && via[segment] === shunned) cost += SHUNNED_POINTS;
    if (spent < redReach) {
      for (let each = firstLight[segment]; each < firstLight[segment + 1] && signals < redPoints.length; each++) {
        cost += live.reds[lights[each]] * redPoints[signals++];
      }
    }
    this.signalsPassed = signals;
    return cost;
  }

  /** Half of FAR if it can no longer be driven. */
  private costAlong(live: LiveCosts, query: Query, route: Int32Array): number {
    const { first, via, end, nodes } = this.segments;
    let cost = query.startPoints[query.starts.indexOf(route[0])] ?? 0;
    this.signalsPassed = 0;
    for (let at = 0, next = 0; at < route.length - 1; at = next) {
      next = route[at + 1] < nodes ? at + 1 : at + 2;
      let segment = first[route[at]];
      while (via[segment] !== route[at + 1] || end[segment] !== route[next]) {
        if (++segment >= first[route[at] + 1]) return FAR / 2;
      }
      cost += this.costOf(live, query, segment, cost, this.signalsPassed);
    }
    return cost;
  }

  private lanesTo(goal: number): Int32Array {
    const { labels } = this;
    const { via, nodes } = this.segments;
    const lanes: number[] = [];
    let node = goal;
    for (; node > NONE; node = labels[node * STRIDE + PARENT]) {
      lanes.push(node);
      const segment = labels[node * STRIDE + SEGMENT];
      if (segment !== NONE && via[segment] >= nodes) lanes.push(via[segment]);
    }
    if (node < NONE) lanes.push(NONE - 1 - node);
    return new Int32Array(lanes.reverse());
  }
}
