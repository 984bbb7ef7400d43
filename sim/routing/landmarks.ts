// Lower bounds for A*, by the triangle inequality: the fixed cost from every node to, and from, the network's furthest
// node in each of eight compass directions. A table is worked out when a search first needs it.
import FlatQueue from 'flatqueue';
import { NONE } from '../state/table';
import type { Segments } from './segments';

/** Stands for no way at all, and leaves room to add to it. */
export const FAR = 1 << 29;
const [COMPASS_X, COMPASS_Z] = [
  [1, 1, 0, -1, -1, -1, 0, 1],
  [0, 1, 1, 1, 0, -1, -1, -1],
];

type Links = Pick<Segments, 'first' | 'end' | 'points'>;

export class Landmarks {
  private readonly from: Int32Array[] = [];
  private readonly to: Int32Array[] = [];
  private reversed: Links | undefined;

  constructor(private readonly segments: Segments) {}

  /** For a trip that heads this way: the costs from the two landmarks behind it, and to the two beyond it. */
  tablesFor(x: number, z: number): Int32Array[] {
    const isSteep = Math.abs(z) > Math.abs(x);
    const quarter = x >= 0 ? (z >= 0 ? 0 : 3) : z >= 0 ? 1 : 2;
    const eighth = 2 * quarter + Number(isSteep === (quarter % 2 === 0));
    const behind = (turn: number) => (this.from[turn] ??= this.costsFrom(turn, this.segments));
    const beyond = (turn: number) =>
      (this.to[turn] ??= this.costsFrom(turn, (this.reversed ??= reverse(this.segments))));
    return [behind((eighth + 4) % 8), behind((eighth + 5) % 8), beyond(eighth), beyond((eighth + 1) % 8)];
  }

  private costsFrom(direction: number, { first, end, points }: Links): Int32Array {
    const landmark = this.furthest(COMPASS_X[direction], COMPASS_Z[direction]);
    const costs = new Int32Array(this.segments.nodes);
    if (landmark === NONE) return costs;
    const queue = new FlatQueue<number>();
    queue.push(landmark, (costs.fill(FAR)[landmark] = 0));
    while (queue.length > 0) {
      const cost = queue.peekValue()!;
      const node = queue.pop()!;
      if (cost > costs[node]) continue;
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
