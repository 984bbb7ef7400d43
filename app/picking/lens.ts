// How the camera sees the scene, as plain numbers, and the geometry of pointing through it.
import { between, clamp, dot, minus, plus, scaled } from '../maths/vectors';
import type { Point } from '../scene/types';

/** Pixels from the viewport's top left corner. */
export interface Pixel {
  x: number;
  y: number;
}

export interface Ray {
  origin: Point;
  /** A unit vector. */
  direction: Point;
}

export interface Lens {
  /** Metres beyond the near plane; negative behind it. */
  depthOf: (point: Point) => number;
  /** Only meaningful for a point that is not behind the near plane. */
  project: (point: Point) => Pixel;
  rayAt: (pixel: Pixel) => Ray;
  metresPerPixel: (point: Point) => number;
  /** The height slice, above which nothing is seen. */
  ceiling?: number;
}

export const isSlicedOff = ({ ceiling = Infinity }: Lens, { y }: Point): boolean => y > ceiling;

/** A line of sight. */
export interface Aim {
  pixel: Pixel;
  ray: Ray;
  lens: Lens;
}

/** Near the horizon a pixel covers kilometres, so nothing is placed or picked farther away than this. */
export const FARTHEST = 80_000;

export const pixelsApart = (a: Pixel, b: Pixel): number => Math.hypot(a.x - b.x, a.y - b.y);
export const alongRay = ({ origin, direction }: Ray, metres: number): Point => plus(origin, scaled(direction, metres));

export function pixelsFrom({ pixel, lens }: Aim, point: Point): number {
  return lens.depthOf(point) < 0 || isSlicedOff(lens, point) ? Infinity : pixelsApart(pixel, lens.project(point));
}

/** Where a ray meets the level plane at a height. */
export function atHeight(ray: Ray, y: number): Point | undefined {
  const metres = (y - ray.origin.y) / ray.direction.y;
  return metres >= 0 && metres <= FARTHEST ? { ...alongRay(ray, metres), y } : undefined;
}

/** How many times `step` from `start` their line passes nearest to a ray; undefined where the two are parallel. */
export function stepsToRay(start: Point, step: Point, { origin, direction }: Ray): number | undefined {
  const across = minus(step, scaled(direction, dot(step, direction)));
  const squared = dot(across, across);
  return squared > 1e-6 * dot(step, step) ? dot(minus(origin, start), across) / squared : undefined;
}

/** A line on the screen: one run of pixels for each stretch of it that is in front of the camera. */
export function projectLine(lens: Lens, points: readonly Point[]): Pixel[][] {
  const runs: Pixel[][] = [];
  let lastDepth = -1;
  points.forEach((point, index) => {
    const depth = lens.depthOf(point);
    if (depth >= 0 && lastDepth < 0) runs.push([]);
    const run = runs[runs.length - 1];
    if (index > 0 && depth >= 0 !== lastDepth >= 0) {
      run.push(lens.project(between(points[index - 1], point, lastDepth / (lastDepth - depth))));
    }
    if (depth >= 0) run.push(lens.project(point));
    lastDepth = depth;
  });
  return runs;
}

export function pixelsToLine(pixel: Pixel, line: readonly Pixel[]): number {
  const gaps = line.slice(1).map((to, index) => {
    const from = line[index];
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const along = ((pixel.x - from.x) * dx + (pixel.y - from.y) * dy) / (dx * dx + dy * dy || 1);
    const share = clamp(along, 0, 1);
    return pixelsApart(pixel, { x: from.x + dx * share, y: from.y + dy * share });
  });
  return Math.min(...gaps);
}

/** The item with the lowest score, if any is within the limit. */
export function lowest<Item>(
  items: Iterable<Item>,
  score: (item: Item) => number,
  limit = Number.MAX_VALUE,
): Item | undefined {
  let best: Item | undefined;
  for (const item of items) {
    const value = score(item);
    if (best === undefined ? value <= limit : value < limit) [best, limit] = [item, value];
  }
  return best;
}
