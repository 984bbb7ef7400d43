import { within } from '../edits/storable';
import { between, clamp, groundDistance, minus } from '../maths/vectors';
import { findById } from '../scene/lookup';
import type { Path, Point, Scene } from '../scene/types';
import { alongRay, atHeight, FARTHEST, lowest, pixelsFrom, stepsToRay, type Aim, type Lens, type Pixel } from './lens';
import { LANE_WIDTH, pathIndex, type Segment } from './path-index';

/** A path too thin to point at is still picked from this far away. */
export const PICK_PIXELS = 7;

export interface PathHit {
  path: Path;
  /** On its centre line. */
  point: Point;
  segment: Segment;
}

/** The segments that may show in a rectangle of the screen, given by two opposite corners. */
export function segmentsInView(scene: Scene, lens: Lens, a: Pixel, b: Pixel): Segment[] {
  const { heights, near } = pathIndex(scene);
  const corners = [a, b, { x: a.x, y: b.y }, { x: b.x, y: a.y }].map(lens.rayAt);
  const reached = corners.flatMap((ray) =>
    [heights.min - 1, heights.max + 1].map((y) => {
      const metres = (y - ray.origin.y) / (ray.direction.y || 1e-9);
      return alongRay(ray, within(metres, { min: 0, max: FARTHEST }));
    }),
  );
  // A rectangle that takes in the horizon reaches as far as the eye does.
  const level = corners.some(({ direction }) => direction.y >= 0) ? corners.map((ray) => alongRay(ray, FARTHEST)) : [];
  return near([...reached, ...level], LANE_WIDTH / 2);
}

/** The path under the cursor: on its street, or within a few pixels of its centre line. */
export function pickPath(
  scene: Scene,
  aim: Aim,
  accepts: (path: Path) => boolean,
  pixels = PICK_PIXELS,
): PathHit | undefined {
  const { pixel, ray, lens } = aim;
  const corner = (by: number) => ({ x: pixel.x + by, y: pixel.y + by });
  const hits = segmentsInView(scene, lens, corner(-pixels), corner(pixels)).flatMap((segment) => {
    const path = findById(scene.paths, segment.pathId);
    if (!path || !accepts(path)) return [];
    const { from, to } = segment;
    const point = between(from, to, clamp(stepsToRay(from, minus(to, from), ray) ?? 0, 0, 1));
    const beside = atHeight(ray, point.y);
    const onStreet = beside !== undefined && groundDistance(beside, point) <= LANE_WIDTH / 2;
    return onStreet || pixelsFrom(aim, point) <= pixels ? { path, point, segment } : [];
  });
  return lowest(hits, ({ point }) => pixelsFrom(aim, point));
}

export const isPickable = ({ hidden, locked }: { hidden?: boolean; locked?: boolean }): boolean => !hidden && !locked;
