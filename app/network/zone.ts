// A volume, made ready for testing bodies against it at every step.
import { offset, turned } from '../maths/vectors';
import { pointAt } from './curve';
import { boxAround, searchOf } from './lane-index';
import type { Lane } from './layout-types';
import type { Point, Volume } from '../scene/types';

/** Further than any body reaches from its lane, with what it covers in a step at the highest speed. */
const BODY_REACH = 16;
const STRIDE = 4;
export const PLAYER_HEIGHT = 1.8;

export interface Stretch {
  lane: number;
  from: number;
  to: number;
}

export class Zone {
  private readonly ahead: Point;
  private readonly aside: Point;
  private readonly stretches = new WeakMap<Lane[], Stretch[]>();

  constructor(private readonly volume: Volume) {
    this.ahead = turned({ x: 0, y: 0, z: 1 }, volume.heading);
    this.aside = turned({ x: 1, y: 0, z: 0 }, volume.heading);
  }

  /** Whether a body that stands on the line from `a` to `b`, and reaches so far round and above it, is partly inside. */
  touches(a: Point, b: Point, radius: number, height: number): boolean {
    const { position, size } = this.volume;
    const along = (axis: Point, { x, z }: Point) => (x - position.x) * axis.x + (z - position.z) * axis.z;
    let [first, last] = [0, 1];
    const clip = (start: number, end: number, half: number): boolean => {
      if (start === end) return Math.abs(start) <= half;
      const [one, other] = [(-half - start) / (end - start), (half - start) / (end - start)];
      first = Math.max(first, Math.min(one, other));
      last = Math.min(last, Math.max(one, other));
      return first <= last;
    };
    const middle = position.y + (size.y - height) / 2;
    return (
      clip(along(this.aside, a), along(this.aside, b), size.x / 2 + radius) &&
      clip(along(this.ahead, a), along(this.ahead, b), size.z / 2 + radius) &&
      clip(a.y - middle, b.y - middle, (size.y + height) / 2)
    );
  }

  holdsPlayer({
    position,
    heading,
    length,
    width,
  }: {
    position: Point;
    heading: number;
    length: number;
    width: number;
  }): boolean {
    const spine = turned({ x: 0, y: 0, z: Math.max(0, length - width) / 2 }, heading);
    return this.touches(offset(position, spine, -1), offset(position, spine, 1), width / 2, PLAYER_HEIGHT);
  }

  /** A vehicle that is on none of these cannot touch it before the next step. */
  stretchesNear(lanes: Lane[]): Stretch[] {
    let near = this.stretches.get(lanes);
    if (near) return near;
    const { position, size } = this.volume;
    near = searchOf(lanes)(boxAround(position), (size.x + size.z) / 2 + BODY_REACH).flatMap((lane) => {
      const { curve } = lanes[lane];
      let [from, to] = [Infinity, -Infinity];
      for (let distance = 0; distance < curve.length + STRIDE; distance += STRIDE) {
        const point = pointAt(curve, Math.min(distance, curve.length));
        if (this.touches(point, { ...point, y: point.y - BODY_REACH }, BODY_REACH, 2 * BODY_REACH))
          [from, to] = [Math.min(from, distance - STRIDE), distance + STRIDE];
      }
      return from < to ? { lane, from, to } : [];
    });
    this.stretches.set(lanes, near);
    return near;
  }
}

const zones = new WeakMap<Volume, Zone>();

export const zoneOf = (volume: Volume): Zone => zones.get(volume) ?? zones.set(volume, new Zone(volume)).get(volume)!;
