// Where a path would fork from or join another: at one of its waypoints, or at a new one part-way along a leg.
import type { Added } from '../edits/paths';
import { distanceBetween } from '../maths/vectors';
import { insertWaypoint, nearestPlace, type LegPlace } from '../edits/waypoints-insert';
import { controlPoints } from '../network/legs';
import type { Path, Point, Scene } from '../scene/types';
import { lowest, pixelsFrom, type Aim } from './lens';
import { isPickable, pickPath } from './pick-path';

export const POINT_PIXELS = 10;
/** A new host this close to a waypoint would only make a stub of a leg. */
const SHORTEST_LEG = 2;
/** A centre line this far from the leg is rounding a corner, which a new point would pull out of shape. */
const ON_LEG = 0.15;

export type Host = { path: Path; point: Point } & (
  { waypointId: string } | { waypointId?: undefined; place: LegPlace }
);

export function pickHost(scene: Scene, aim: Aim, exceptPathId?: string): Host | undefined {
  const hit = pickPath(scene, aim, (path) => isPickable(path) && path.id !== exceptPathId, POINT_PIXELS);
  const place = hit && nearestPlace(scene, hit.path, hit.point);
  if (!hit || !place) return undefined;
  const { path, point } = hit;
  const nearest = lowest(controlPoints(scene, path), (waypoint) => distanceBetween(waypoint, point));
  const isAtWaypoint =
    nearest &&
    (pixelsFrom(aim, nearest) <= POINT_PIXELS ||
      distanceBetween(nearest, point) < SHORTEST_LEG ||
      distanceBetween(place.point, point) > ON_LEG);
  return isAtWaypoint ? { path, point: nearest, waypointId: nearest.id } : { path, point: place.point, place };
}

/** Makes sure that the host is a waypoint, and gives its id. */
export function realiseHost(scene: Scene, host: Host): Added {
  return host.waypointId === undefined ? insertWaypoint(scene, host.place) : { scene, id: host.waypointId };
}
