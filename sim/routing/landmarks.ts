// Lower bounds for A*, by the triangle inequality: the fixed cost from every node to, and from, the network's furthest
// node in each of eight compass directions. A table is worked out when a search first needs it.
import { NONE } from '../state/table';
import { BucketQueue } from './bucket-queue';
import type { Segments } from './segments';

/** Stands for no way at all, and leaves room to add to it. */
export const FAR = 1 << 29;
const [COMPASS_X, COMPASS_Z] = [
  [1, 1, 0, -1, -1, -1, 0, 1],
  [0, 1, 1, 1, 0, -1, -1, -1],
];

type Links = Pick<Segments, 'first' | 'end' | 'points'>;

/** Four landmarks' costs for each node, side by side; and each one's for the goals. */
export type Bounds = ReturnType<Landmarks['boundsTo']>;

/** Over half of FAR where no goal can be reached. */
export function boundFrom({ table, a, b, c, d }: Bounds, node: number): number {
  const at = 4 * node;
  return Math.max(0, a - table[at], b - table[at + 1], table[at + 2] - c, table[at + 3] - d);
}

export class Landmarks {
  private readonly from: Int32Array[] = [];
  private readonly to: Int32Array[] = [];
  private readonly byEighth: Int32Array[] = [];
  private reversed: Links | undefined;

  constructor(private readonly segments: Segments) {}

  /** For a trip that heads this way, from the two landmarks behind it and the two beyond it. */
  boundsTo(goals: number[], x: number, z: number) {
    const isSteep = Math.abs(z) > Math.abs(x);
    const quarter = x >= 0 ? (z >= 0 ? 0 : 3) : z >= 0 ? 1 : 2;
    const eighth = 2 * quarter + Number(isSteep === (quarter % 2 === 0));
    const table = (this.byEighth[eighth] ??= this.tableFor(eighth));
    const least = (column: number) => goals.reduce((cost, goal) => Math.min(cost, table[4 * goal + column]), FAR);
    const most = (column: number) => goals.reduce((cost, goal) => Math.max(cost, table[4 * goal + column]), 0);
    return { table, a: least(0), b: least(1), c: most(2), d: most(3) };
  }

  private tableFor(eighth: number): Int32Array {
    const behind = (turn: number) => (this.from[turn] ??= this.costsFrom(turn, this.segments));
    const beyond = (turn: number) =>
      (this.to[turn] ??= this.costsFrom(turn, (this.reversed ??= reverse(this.segments))));
    const table = new Int32Array(4 * this.segments.nodes);
    [behind((eighth + 4) % 8), behind((eighth + 5) % 8), beyond(eighth), beyond((eighth + 1) % 8)].forEach(
      (costs, column) => {
        for (let node = 0; node < costs.length; node++) table[4 * node + column] = costs[node];
      },
    );
    return table;
  }

  private costsFrom(direction: number, { first, end, points }: Links): Int32Array {
    const landmark = this.furthest(COMPASS_X[direction], COMPASS_Z[direction]);
    const costs = new Int32Array(this.segments.nodes);
    if (landmark === NONE) return costs;
    const queue = new BucketQueue();
    const isDone = new Uint8Array(costs.length);
    costs.fill(FAR)[landmark] = 0;
    for (let node = landmark; node !== NONE; node = queue.pop()) {
      if (isDone[node]) continue;
      isDone[node] = 1;
      const cost = costs[node];
      for (let link = first[node]; link < first[node + 1]; link++) {
        if (cost + points[link] < costs[end[link]]) queue.push(end[link], (costs[end[link]] = cost + points[link]));
      }
    }
    return costs;
  }

  private furthest(alongX: number, alongZ: number): number {
    const { nodes, x, z, isCentral } = this.segments;
    let [best, reach] = [NONE, -Infinity];
    for (let node = 0; node < nodes; node++) {
      const own = x[node] * alongX + z[node] * alongZ;
      if (!isCentral[node] || own <= reach) continue;
      best = node;
      reach = own;
    }
    return best;
  }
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
