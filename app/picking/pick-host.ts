// Where a path would fork from or join another: at one of its waypoints, or at a new one part-way along a leg. On a road
// it is a node, which may be a new one too.
import type { Added } from '../edits/paths';
import { anchorAt, anchorOn, realiseAnchor, type Anchor } from '../edits/roads/anchors';
import { distanceBetween } from '../maths/vectors';
import { insertWaypoint, nearestPlace, type LegPlace } from '../edits/waypoints-insert';
import { controlPoints } from '../network/legs';
import type { ObjectRef, Path, Point, Scene } from '../scene/types';
import { lowest, pixelsFrom, type Aim } from './lens';
import { LANE_WIDTH } from './path-index';
import { isPickable, pickPath } from './pick-path';
import { pickNode, pickRoad } from './pick-road';

export const POINT_PIXELS = 10;
/** A new host this close to a waypoint would only make a stub of a leg. */
const SHORTEST_LEG = 2;
/** A centre line this far from the leg is rounding a corner, which a new point would pull out of shape. */
const ON_LEG = 0.15;

export type Host = { owner: ObjectRef; point: Point } & (
  { waypointId: string } | { place: LegPlace } | { anchor: Anchor }
);

/** A footpath's only hosts are footpaths: it joins a sidewalk by ending near it. */
export function pickHost(scene: Scene, aim: Aim, exceptPathId?: string, forFootpath = false): Host | undefined {
  const suits = (path: Path) => path.id !== exceptPathId && Boolean(path.footpath) === forFootpath;
  if (forFootpath) return pathHost(scene, aim, suits);
  const node = pickNode(scene, aim, isPickable);
  if (node) return { owner: { kind: 'nodes', id: node.id }, point: node.position, anchor: anchorAt(node) };
  return pathHost(scene, aim, suits) ?? roadHost(scene, aim);
}

function roadHost(scene: Scene, aim: Aim): Host | undefined {
  const hit = pickRoad(scene, aim, isPickable);
  const anchor = hit && anchorOn(scene, hit, LANE_WIDTH / 2);
  return anchor && { owner: { kind: 'roads', id: hit.road.id }, point: anchor.point, anchor };
}

function pathHost(scene: Scene, aim: Aim, suits: (path: Path) => boolean): Host | undefined {
  const hit = pickPath(scene, aim, (path) => isPickable(path) && suits(path), POINT_PIXELS);
  const place = hit && nearestPlace(scene, hit.path, hit.point);
  if (!hit || !place) return undefined;
  const { path, point } = hit;
  const nearest = lowest(controlPoints(scene, path), (waypoint) => distanceBetween(waypoint, point));
  const isAtWaypoint =
    nearest &&
    (pixelsFrom(aim, nearest) <= POINT_PIXELS ||
      distanceBetween(nearest, point) < SHORTEST_LEG ||
      distanceBetween(place.point, point) > ON_LEG);
  const owner: ObjectRef = { kind: 'paths', id: path.id };
  return isAtWaypoint ? { owner, point: nearest, waypointId: nearest.id } : { owner, point: place.point, place };
}

/** Makes sure that the host is a waypoint or a node, and gives its id. */
export function realiseHost(scene: Scene, host: Host): Added {
  if ('anchor' in host) return realiseAnchor(scene, host.anchor);
  return 'place' in host ? insertWaypoint(scene, host.place) : { scene, id: host.waypointId };
}
