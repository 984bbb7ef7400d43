// The ground that vehicles cover, swing included, as the compiler sweeps it; and what of it a line of posts would touch.
import { norm } from '../maths/vectors';
import { CAR, largestBody, type BodySize } from '../network/bodies';
import { ALONG_X, ALONG_Z, HALF_LENGTH, HALF_WIDTH, overlap, RECTANGLE, X, Z } from '../network/conflicts/rectangles';
import { BRANCHES, recycle, sweepOf, type Sweep } from '../network/conflicts/sweep';
import { indexLanes, type LaneSearch } from '../network/lane-index';
import type { Lane } from '../network/layout-types';
import { isTrain } from '../scene/trains';
import type { Point, VehicleType } from '../scene/types';
import { boxOfPosts } from './posts';
import type { Post, Touch } from './types';

const BODY_RADIUS = 0.3;
const HEADROOM = 3.4;
/** No body swings further than this from the middle of its lane. */
const WIDEST_SWING = 6;
/** A city's sweeps would not fit in memory together. */
const SWEEPS_KEPT = 2000;

/** One round each side of the line that is being tested. */
let cover = new Float64Array();

export class TrafficSpace {
  readonly bodiesKey: string;
  private readonly bodies: Record<'road' | 'rail', BodySize>;
  private readonly search: LaneSearch;
  private readonly sweeps = new Map<number, Sweep>();

  constructor(
    readonly lanes: Lane[],
    types: VehicleType[],
  ) {
    const trains = types.filter(isTrain);
    const most = (size: keyof BodySize) => Math.max(CAR[size], ...trains.map((type) => type[size]));
    this.bodies = { road: largestBody(types), rail: { length: most('length'), width: most('width') } };
    this.bodiesKey = JSON.stringify(this.bodies);
    this.search = indexLanes(lanes);
  }

  lanesNear(points: Point[], margin: number): number[] {
    return this.search(boxOfPosts(points), margin + WIDEST_SWING);
  }

  isClear(posts: Post[], lanes: number[]): boolean {
    return this.touchesOf(posts, lanes, 1).length === 0;
  }

  /** One for each of the lanes that is touched. */
  touchesOf(posts: Post[], lanes: number[], most = Infinity): Touch[] {
    const { minX, minZ, maxX, maxZ } = boxOfPosts(posts);
    const touches: Touch[] = [];
    coverWithRectangles(posts);
    for (const lane of lanes) {
      const { box } = this.lanes[lane].curve;
      if (Math.max(box.minX - maxX, minX - box.maxX, box.minZ - maxZ, minZ - box.maxZ) > WIDEST_SWING + 1) continue;
      const sweep = this.sweepOn(lane);
      const touch = { lane, start: Infinity, end: -Infinity, byCars: false };
      for (let side = 0; side < posts.length - 1; side++)
        descend(sweep, sweep.levels.length - 2, 0, posts, side, touch);
      if (touch.start < Infinity && touches.push(touch) >= most) break;
    }
    return touches;
  }

  private sweepOn(lane: number): Sweep {
    if (!this.sweeps.has(lane)) {
      if (this.sweeps.size >= SWEEPS_KEPT) {
        this.sweeps.forEach(recycle);
        this.sweeps.clear();
      }
      this.sweeps.set(
        lane,
        sweepOf(this.lanes, this.lanes[lane], this.bodies[this.lanes[lane].isRail ? 'rail' : 'road']),
      );
    }
    return this.sweeps.get(lane)!;
  }
}

function coverWithRectangles(posts: Post[]): void {
  if (cover.length < posts.length * RECTANGLE) cover = new Float64Array(2 * posts.length * RECTANGLE);
  for (let side = 0, at = 0; side < posts.length - 1; side++, at += RECTANGLE) {
    const [a, b] = [posts[side], posts[side + 1]];
    const length = norm(b.x - a.x, b.z - a.z);
    cover[at + X] = (a.x + b.x) / 2;
    cover[at + Z] = (a.z + b.z) / 2;
    cover[at + ALONG_X] = length > 0 ? (b.x - a.x) / length : 1;
    cover[at + ALONG_Z] = length > 0 ? (b.z - a.z) / length : 0;
    cover[at + HALF_WIDTH] = Math.max(a.spread, b.spread) + BODY_RADIUS;
    cover[at + HALF_LENGTH] = length / 2 + cover[at + HALF_WIDTH];
  }
}

function descend(sweep: Sweep, level: number, node: number, posts: Post[], side: number, touch: Touch): void {
  const { rectangles, levels, curve } = sweep;
  if (!overlap(cover, side * RECTANGLE, rectangles, levels[level] + node * RECTANGLE)) return;
  if (level > 0) {
    const end = Math.min((node + 1) * BRANCHES, (levels[level] - levels[level - 1]) / RECTANGLE);
    for (let child = node * BRANCHES; child < end; child++) descend(sweep, level - 1, child, posts, side, touch);
    return;
  }
  const [y, yA, yB] = [curve.points[node * 3 + 1], posts[side].y, posts[side + 1].y];
  if (y > Math.max(yA, yB) + HEADROOM || y < Math.min(yA, yB) - HEADROOM) return;
  touch.start = Math.min(touch.start, node * curve.spacing);
  touch.end = Math.max(touch.end, (node + 1) * curve.spacing);
  touch.byCars ||= overlap(cover, side * RECTANGLE, rectangles, node * RECTANGLE);
}
