// Adds a point part-way along a leg and keeps the path's shape: a curved leg is split by de Casteljau's method.
import { idMaker } from '../scene/ids';
import { findById } from '../scene/lookup';
import type { Path, Point, Scene, Waypoint } from '../scene/types';
import { updatePath, type Added } from './paths';
import { storable } from './storable';
import { between, clamp, distanceBetween, dot, minus } from '../maths/vectors';
import { stretchHandles } from './waypoints-handles';
import { drawnLegs, pointOnLeg, traceLeg } from './waypoints-legs';

export interface LegPlace {
  pathId: string;
  leg: number;
  t: number;
  point: Point;
}

/** The place on a line through evenly stepped points that is nearest to a point. */
export function nearestOnLine(line: Point[], point: Point): { t: number; gap: number } {
  let nearest = { t: 0, gap: Infinity };
  for (let index = 1; index < line.length; index++) {
    const along = minus(line[index], line[index - 1]);
    const share = clamp(dot(minus(point, line[index - 1]), along) / (dot(along, along) || 1), 0, 1);
    const gap = distanceBetween(point, between(line[index - 1], line[index], share));
    if (gap < nearest.gap) nearest = { t: (index - 1 + share) / (line.length - 1), gap };
  }
  return nearest;
}

export function nearestPlace(scene: Scene, path: Path, point: Point): LegPlace | undefined {
  let [nearest, least]: [LegPlace | undefined, number] = [undefined, Infinity];
  drawnLegs(scene, path).forEach(({ controls }, leg) => {
    const { t, gap } = nearestOnLine(traceLeg(controls), point);
    if (gap < least) [nearest, least] = [{ pathId: path.id, leg, t, point: pointOnLeg(controls, t) }, gap];
  });
  return nearest;
}

export function insertWaypoint(scene: Scene, { pathId, leg, t, point }: LegPlace, newId = idMaker(scene)): Added {
  const path = findById(scene.paths, pathId)!;
  const { from, to, controls } = drawnLegs(scene, path)[leg];
  const added: Waypoint = { ...storable(point), id: newId('point') };
  const inserted = updatePath(scene, pathId, ({ waypoints }) => {
    const share = clamp(t, 0.001, 0.999);
    if (controls.length > 2) {
      added.handle = minus(pointOnLeg(controls.slice(1), share), pointOnLeg(controls.slice(0, -1), share));
      stretchHandles(added, 1 - share, share);
    }
    for (const waypoint of waypoints) {
      if (waypoint.id === from.id) stretchHandles(waypoint, share, 1);
      if (waypoint.id === to.id) stretchHandles(waypoint, 1, 1 - share);
    }
    waypoints.splice(path.fork ? leg : leg + 1, 0, added);
  });
  return { scene: inserted, id: added.id };
}
