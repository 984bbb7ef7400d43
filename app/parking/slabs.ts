// Rectangles on the ground: a parked car, and whatever it must keep clear of.
import { dot, groundDistance, minus, offset, rightOf, unit } from '../maths/vectors';
import { OVERHANG_SHARE, type BodySize } from '../network/bodies';
import { pointAt } from '../network/curve';
import type { Curve } from '../network/layout-types';
import type { Piece } from '../picking/segment-index';
import type { Point } from '../scene/types';

export interface Slab extends Piece {
  halfWidth: number;
}

/** Things further apart in height than this pass over one another. */
const HEADROOM = 4;
const IN_LINE = 1 - 1e-10;

export const slabAt = (middle: Point, direction: Point, { length, width }: BodySize): Slab => ({
  from: offset(middle, direction, -length / 2),
  to: offset(middle, direction, length / 2),
  halfWidth: width / 2,
});

/** Two rectangles are apart if their shadows are, along a side of either. */
export function overlap(a: Slab, b: Slab): boolean {
  const gap = (first: number[], second: number[]) =>
    Math.max(Math.min(...first) - Math.max(...second), Math.min(...second) - Math.max(...first));
  if (gap([a.from.y, a.to.y], [b.from.y, b.to.y]) > HEADROOM) return false;
  const sides = [a, b].map(({ from, to }) => rightOf(minus(to, from)));
  return [...sides, ...sides.map(rightOf)].every((axis) => {
    const width = a.halfWidth * Math.abs(dot(sides[0], axis)) + b.halfWidth * Math.abs(dot(sides[1], axis));
    return gap([dot(a.from, axis), dot(a.to, axis)], [dot(b.from, axis), dot(b.to, axis)]) < width;
  });
}

const sweeps = new WeakMap<Curve, { key: string; slabs: Slab[] }>();

/** The ground that a body covers with both axles on a curve, its swing included. A straight takes one slab. */
export function sweepOf(curve: Curve, body: BodySize): Slab[] {
  const key = `${body.length} ${body.width}`;
  if (sweeps.get(curve)?.key === key) return sweeps.get(curve)!.slabs;
  const axle = body.length * (0.5 - OVERHANG_SHARE);
  const slabs: Slab[] = [];
  let heading: Point | undefined;
  for (let along = 0; along < curve.length + 1; along++) {
    const [rear, front] = [Math.max(0, along - axle), Math.min(curve.length, along + axle)].map((at) =>
      pointAt(curve, at),
    );
    if (groundDistance(rear, front) === 0) continue;
    const direction = unit(minus(front, rear));
    const slab = slabAt(offset(rear, minus(front, rear), 0.5), direction, body);
    if (heading && dot(heading, direction) > IN_LINE) slabs.at(-1)!.to = slab.to;
    else {
      slabs.push(slab);
      heading = direction;
    }
  }
  sweeps.set(curve, { key, slabs });
  return slabs;
}
