import type { Point } from '../../app/scene/types';
import type { ViewPlanes } from '../protocol/messages';

const inside = (planes: ViewPlanes, at: number, { x, y, z }: Point) =>
  planes[at] * x + planes[at + 1] * y + planes[at + 2] * z + planes[at + 3];

export function isInView(planes: ViewPlanes, point: Point, margin: number): boolean {
  for (let at = 0; at < planes.length; at += 4) if (inside(planes, at, point) < -margin) return false;
  return true;
}

/** About how many metres the view spans from side to side there. */
export const viewWidthAt = (planes: ViewPlanes, point: Point): number =>
  inside(planes, 0, point) + inside(planes, 4, point);
