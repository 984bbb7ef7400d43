// Lower bounds for A*, by the triangle inequality: the fixed cost from every node to, and from, the network's furthest
// node in each of eight directions. A table is worked out when a search first needs it. Costs to a landmark are
// negated, so that in any table no way between two nodes costs less than their difference.
import { NONE } from '../state/table';
import { BucketQueue } from './bucket-queue';
import type { Segments } from './segments';

/** Stands for no way at all, and leaves room to add to it. */
export const FAR = 1 << 29;
const [COMPASS_X, COMPASS_Z] = [
  [1, 1, 0, -1, -1, -1, 0, 1],
  [0, 1, 1, 1, 0, -1, -1, -1],
];
/**
 * Costs from landmarks are taken between the compass points. At a grid's corner that picks a road that heads each way,
 * and so the bound counts the turns still to be made.
 */
const [BETWEEN_X, BETWEEN_Z] = [
  [5, 2, -2, -5, -5, -2, 2, 5],
  [2, 5, 5, 2, -2, -5, -5, -2],
];

type Links = Pick<Segments, 'first' | 'end' | 'points'>;

const COLUMNS = 6;

/** Six landmarks' costs for each node, side by side; and each one's for the goals. */
export type GoalBounds = ReturnType<Landmarks['boundsTo']>;

/** Over half of FAR where no goal can be reached. */
export function boundFrom({ table, a, b, c, d, e, f }: GoalBounds, node: number): number {
  const at = COLUMNS * node;
  return Math.max(
    0,
    a - table[at],
    b - table[at + 1],
    c - table[at + 2],
    d - table[at + 3],
    e - table[at + 4],
    f - table[at + 5],
  );
}

export class Landmarks {
  private readonly from: Int32Array[] = [];
  private readonly to: Int32Array[] = [];
  private readonly byEighth: Int32Array[] = [];
  private readonly reversed: Links;
  /** By node, whether a way leads from it to the main ring. */
  private readonly leadsIn: Uint8Array;
  /** Directions are taken as if the network were square, or a long one would have all its landmarks at its two ends. */
  private readonly width: number;
  private readonly height: number;

  constructor(private readonly segments: Segments) {
    this.width = extentOf(segments.x, segments.isCentral);
    this.height = extentOf(segments.z, segments.isCentral);
    this.reversed = reverse(segments);
    const costsIn = costsFrom(segments.isCentral.indexOf(1), this.reversed);
    this.leadsIn = new Uint8Array(segments.nodes).map((_, node) => Number(costsIn[node] < FAR));
  }

  /** For a trip that heads this way. */
  boundsTo(goals: number[], x: number, z: number) {
    const isSteep = Math.abs(z) * this.width > Math.abs(x) * this.height;
    const quarter = x >= 0 ? (z >= 0 ? 0 : 3) : z >= 0 ? 1 : 2;
    const eighth = 2 * quarter + Number(isSteep === (quarter % 2 === 0));
    const table = (this.byEighth[eighth] ??= this.tableFor(eighth));
    const least = (column: number) => goals.reduce((cost, goal) => Math.min(cost, table[COLUMNS * goal + column]), FAR);
    return { table, a: least(0), b: least(1), c: least(2), d: least(3), e: least(4), f: least(5) };
  }

  /**
   * Two landmarks behind the trip and two beyond it draw the search on. One to either side keeps it from running
   * on past the goal's street, which to the others looks like progress.
   */
  private tableFor(eighth: number): Int32Array {
    const from = (turn: number) => (this.from[turn % 8] ??= this.costsFrom(turn % 8));
    const to = (turn: number) => (this.to[turn % 8] ??= this.costsTo(turn % 8));
    const behind = eighth - (eighth % 2) + 4;
    const columns = [from(behind), from(behind + 1), to(eighth), to(eighth + 1), from(behind - 2), from(behind + 3)];
    const table = new Int32Array(COLUMNS * this.segments.nodes);
    columns.forEach((costs, column) => {
      for (let node = 0; node < costs.length; node++) table[COLUMNS * node + column] = costs[node];
    });
    return table;
  }

  private costsFrom(direction: number): Int32Array {
    return costsFrom(this.furthest(this.leadsIn, BETWEEN_X[direction], BETWEEN_Z[direction]), this.segments);
  }

  /** No way leads from an exit to a landmark, so the costs are carried on to those from the roads that lead there. */
  private costsTo(direction: number): Int32Array {
    const { reversed, segments } = this;
    const costs = costsFrom(this.furthest(segments.isCentral, COMPASS_X[direction], COMPASS_Z[direction]), reversed);
    const brinks: number[] = [];
    for (let node = 0; node < costs.length; node++) {
      if (costs[node] < FAR) costs[node] = -costs[node];
      else
        for (let link = reversed.first[node]; link < reversed.first[node + 1]; link++) brinks.push(reversed.end[link]);
    }
    return spread(
      costs,
      segments,
      brinks.filter((node) => costs[node] < FAR),
    );
  }

  private furthest(isEligible: Uint8Array, towardX: number, towardZ: number): number {
    const { nodes, x, z } = this.segments;
    const [alongX, alongZ] = [towardX * this.height, towardZ * this.width];
    let [best, reach] = [NONE, -Infinity];
    for (let node = 0; node < nodes; node++) {
      const own = x[node] * alongX + z[node] * alongZ;
      if (!isEligible[node] || own <= reach) continue;
      best = node;
      reach = own;
    }
    return best;
  }
}

/** All 0 if there is no landmark. */
function costsFrom(landmark: number, links: Links): Int32Array {
  const costs = new Int32Array(links.first.length - 1);
  if (landmark === NONE) return costs;
  costs.fill(FAR)[landmark] = 0;
  return spread(costs, links, [landmark]);
}

/** Dijkstra's algorithm, from nodes whose costs are known. */
function spread(costs: Int32Array, { first, end, points }: Links, known: number[]): Int32Array {
  const queue = new BucketQueue();
  const isDone = new Uint8Array(costs.length);
  for (const node of known) queue.push(node, costs[node]);
  for (let node = queue.pop(); node !== NONE; node = queue.pop()) {
    if (isDone[node]) continue;
    isDone[node] = 1;
    const cost = costs[node];
    for (let link = first[node]; link < first[node + 1]; link++) {
      if (cost + points[link] < costs[end[link]]) queue.push(end[link], (costs[end[link]] = cost + points[link]));
    }
  }
  return costs;
}

function extentOf(places: Float32Array, isCentral: Uint8Array): number {
  let [least, most] = [Infinity, -Infinity];
  for (let node = 0; node < places.length; node++) {
    if (!isCentral[node]) continue;
    least = Math.min(least, places[node]);
    most = Math.max(most, places[node]);
  }
  return Math.max(1, most - least);
}

function reverse({ nodes, first, end, points }: Segments): Links {
  const back = {
    first: new Int32Array(nodes + 1),
    end: new Int32Array(end.length),
    points: new Int32Array(end.length),
  };
  for (let link = 0; link < end.length; link++) back.first[end[link]]++;
  for (let node = 1; node <= nodes; node++) back.first[node] += back.first[node - 1];
  for (let node = 0; node < nodes; node++) {
    for (let link = first[node]; link < first[node + 1]; link++) {
      const at = --back.first[end[link]];
      back.end[at] = node;
      back.points[at] = points[link];
    }
  }
  return back;
}
