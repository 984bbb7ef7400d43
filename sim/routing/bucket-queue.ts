// A priority queue for whole costs that lie close together, as a search's do: a bucket for each cost in a window, and a
// heap for the rest. Of equal costs the last in comes out first, which takes A* straight across a grid's equal routes.
import FlatQueue from 'flatqueue';
import { grown, NONE } from '../state/table';

const BUCKETS = 8192;

export class BucketQueue {
  /** The cost of the first bucket, and a bucket below which all are empty. */
  private base = 0;
  private lowest = BUCKETS;
  private inBuckets = 0;
  private used = 0;
  private readonly heads = new Int32Array(BUCKETS).fill(NONE);
  /** Pairs of an item and the next pair in its bucket. */
  private links = new Int32Array(1024);
  private readonly others = new FlatQueue<number>();

  clear(): void {
    if (this.inBuckets > 0) this.heads.fill(NONE, this.lowest);
    this.inBuckets = 0;
    this.others.clear();
  }

  push(item: number, cost: number): void {
    if (this.inBuckets === 0) {
      this.base = cost - BUCKETS / 4;
      this.lowest = BUCKETS;
      this.used = 0;
    }
    const bucket = cost - this.base;
    if (bucket < 0 || bucket >= BUCKETS) return this.others.push(item, cost);
    if (this.used === this.links.length) this.links = grown(this.links, 2 * this.used);
    this.links[this.used] = item;
    this.links[this.used + 1] = this.heads[bucket];
    this.heads[bucket] = this.used;
    this.used += 2;
    this.inBuckets++;
    if (bucket < this.lowest) this.lowest = bucket;
  }

  /** NONE once it is empty. */
  pop(): number {
    const { heads, links, others } = this;
    if (this.inBuckets === 0) return others.pop() ?? NONE;
    let { lowest } = this;
    while (heads[lowest] === NONE) lowest++;
    this.lowest = lowest;
    if (others.length > 0 && others.peekValue()! < this.base + lowest) return others.pop()!;
    const link = heads[lowest];
    heads[lowest] = links[link + 1];
    this.inBuckets--;
    return links[link];
  }
}
