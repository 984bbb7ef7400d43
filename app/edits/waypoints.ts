import { idMaker } from '../scene/ids';
import { findWaypoint } from '../scene/lookup';
import type { Path, Point, Scene, Waypoint } from '../scene/types';
import { detachFrom, hostAt, hostPosition, updatePath, updatePaths, type Added, type PathEnd } from './paths';
import { pruneOverrides } from './roads/overrides';
import { storable } from './storable';
import { distanceBetween, lengthOf, minus, scaled } from '../maths/vectors';

/** A path that is left with no point, and no two hosts to run between, goes too, with its spawners. */
export function deleteWaypoints(scene: Scene, ids: Iterable<string>): Scene {
  const doomed = new Set(ids);
  const emptied = new Set<string>();
  const rest = updatePaths(detachFrom(scene, doomed), (draft, path) => {
    const kept = path.waypoints.filter(({ id }) => !doomed.has(id));
    if (kept.length === path.waypoints.length) return;
    draft.waypoints = kept;
    if (kept.length < 3) draft.closed = false;
    if (kept.length === 0 && !(path.fork && path.join)) emptied.add(path.id);
  });
  if (emptied.size === 0) return rest;
  return pruneOverrides({
    ...rest,
    paths: rest.paths.filter(({ id }) => !emptied.has(id)),
    spawners: rest.spawners.filter(({ on }) => !emptied.has(on)),
  });
}

export function extendPath(scene: Scene, pathId: string, end: PathEnd, point: Point, handle?: Point): Added {
  const id = idMaker(scene)('point');
  const waypoint: Waypoint = { ...storable(point), id, ...(handle && { handle: storable(handle) }) };
  const add = ({ waypoints }: Path) => (end === 'first' ? waypoints.unshift(waypoint) : waypoints.push(waypoint));
  return { scene: updatePath(scene, pathId, add), id };
}

export function updateWaypoint(scene: Scene, id: string, recipe: (draft: Waypoint) => void): Scene {
  const place = findWaypoint(scene, id);
  return place ? updatePath(scene, place.path.id, (path) => recipe(path.waypoints[place.index])) : scene;
}

/** Gives corner points handles along the line between their neighbours, or takes smooth points' handles away. */
export function setSmooth(scene: Scene, ids: Iterable<string>, smooth: boolean): Scene {
  const chosen = new Set(ids);
  return updatePaths(scene, (draft, path) => {
    path.waypoints.forEach(({ id, handle }, index) => {
      if (!chosen.has(id) || Boolean(handle) === smooth) return;
      delete draft.waypoints[index].backRatio;
      if (smooth) draft.waypoints[index].handle = naturalHandle(scene, path, index);
      else delete draft.waypoints[index].handle;
    });
  });
}

function naturalHandle(scene: Scene, path: Path, index: number): Point {
  const { waypoints } = path;
  const point = waypoints[index];
  const beyond = (end: PathEnd): Point => {
    if (path.closed) return waypoints[end === 'first' ? waypoints.length - 1 : 0];
    return hostPosition(scene, hostAt(path, end) ?? point.id) ?? point;
  };
  const [before, after] = [waypoints[index - 1] ?? beyond('first'), waypoints[index + 1] ?? beyond('last')];
  const chord = minus(after, before);
  if (lengthOf(chord) === 0) return { x: 0, y: 0, z: 1 };
  // A third of the shorter leg cannot overshoot it.
  const legs = [distanceBetween(before, point), distanceBetween(point, after)].filter((length) => length > 0);
  return storable(scaled(chord, Math.min(...legs) / 3 / lengthOf(chord)));
}
