// A path's legs as the designer drew them, before corners are rounded.
import { controlPoints, legControls } from '../network/legs';
import type { Path, Point, Scene, Waypoint } from '../scene/types';
import { between } from '../maths/vectors';

export interface DrawnLeg {
  from: Waypoint;
  to: Waypoint;
  /** Two points if it is straight, or the four of a Bézier. */
  controls: Point[];
}

export function drawnLegs(scene: Scene, path: Path): DrawnLeg[] {
  const points = controlPoints(scene, path);
  if (path.closed && points.length > 1) points.push(points[0]);
  // A host's handle shapes its own path only.
  const own = new Set(path.waypoints);
  const shaping = (waypoint: Waypoint) => (own.has(waypoint) ? waypoint : { ...waypoint, handle: undefined });
  return points.slice(1).map((to, index) => {
    const from = points[index];
    return { from, to, controls: legControls(shaping(from), shaping(to)) };
  });
}

/** The point at parameter `t`, from 0 to 1. */
export function pointOnLeg(controls: readonly Point[], t: number): Point {
  if (controls.length === 1) return controls[0];
  return pointOnLeg(
    controls.slice(1).map((point, index) => between(controls[index], point, t)),
    t,
  );
}

/** Points at even steps of `t`; a straight leg needs only its ends. */
export function traceLeg(controls: Point[], steps = 32): Point[] {
  return controls.length === 2
    ? controls
    : Array.from({ length: steps + 1 }, (_, step) => pointOnLeg(controls, step / steps));
}
