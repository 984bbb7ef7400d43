// The ground that vehicles cover, swing included, as the compiler sweeps it; and what of it a line of posts would touch.
import { norm } from '../maths/vectors';
import { CAR, largestBody, type BodySize } from '../network/bodies';
import { overlap, RECTANGLE } from '../network/conflicts/rectangles';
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

const rectangle = new Float64Array(RECTANGLE);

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

  /** One for each of the lanes that is touched. */
  touchesOf(posts: Post[], lanes: number[]): Touch[] {
    const { minX, minZ, maxX, maxZ } = boxOfPosts(posts);
    const touches: Touch[] = [];
    for (const lane of lanes) {
      const { box } = this.lanes[lane].curve;
      if (Math.max(box.minX - maxX, minX - box.maxX, box.minZ - maxZ, minZ - box.maxZ) > WIDEST_SWING + 1) continue;
      const sweep = this.sweepOn(lane);
      const touch = { lane, start: Infinity, end: -Infinity, byCars: false };
      for (let at = 1; at < posts.length; at++) {
        const [a, b] = [posts[at - 1], posts[at]];
        coverWithRectangle(a, b);
        descend(sweep, sweep.levels.length - 2, 0, a.y, b.y, touch);
      }
      if (touch.start < Infinity) touches.push(touch);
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

function coverWithRectangle(a: Post, b: Post): void {
  const length = norm(b.x - a.x, b.z - a.z);
  const [alongX, alongZ] = length > 0 ? [(b.x - a.x) / length, (b.z - a.z) / length] : [1, 0];
  const reach = Math.max(a.spread, b.spread) + BODY_RADIUS;
  rectangle.set([(a.x + b.x) / 2, (a.z + b.z) / 2, alongX, alongZ, reach, length / 2 + reach]);
}

function descend(sweep: Sweep, level: number, node: number, yA: number, yB: number, touch: Touch): void {
  const { rectangles, levels, curve } = sweep;
  if (!overlap(rectangle, 0, rectangles, levels[level] + node * RECTANGLE)) return;
  if (level > 0) {
    const end = Math.min((node + 1) * BRANCHES, (levels[level] - levels[level - 1]) / RECTANGLE);
    for (let child = node * BRANCHES; child < end; child++) descend(sweep, level - 1, child, yA, yB, touch);
    return;
  }
  const y = curve.points[node * 3 + 1];
  if (y > Math.max(yA, yB) + HEADROOM || y < Math.min(yA, yB) - HEADROOM) return;
  touch.start = Math.min(touch.start, node * curve.spacing);
  touch.end = Math.max(touch.end, (node + 1) * curve.spacing);
  touch.byCars ||= overlap(rectangle, 0, rectangles, node * RECTANGLE);
}
