// Adds a point part-way along a leg and keeps the path's shape. On a straight leg that is exact. A curved leg cannot
// be split exactly, since a point's handles mirror each other, so the handles' lengths are fitted to the old shape.
import { legControls } from '../network/legs';
import { idMaker } from '../scene/ids';
import { findById } from '../scene/lookup';
import type { Path, Point, Scene, Waypoint } from '../scene/types';
import { updatePath, type Added } from './paths';
import { clamp, minus, scaled, storable } from './transform-vectors';
import { between, distanceBetween, dot } from '../maths/vectors';
import { drawnLegs, pointOnLeg, traceLeg, type DrawnLeg } from './waypoints-legs';

export interface LegPlace {
  pathId: string;
  leg: number;
  t: number;
  point: Point;
}

/** The place on a line through evenly stepped points that is nearest to a point. */
function nearestOnLine(line: Point[], point: Point): { t: number; gap: number } {
  let nearest = { t: 0, gap: Infinity };
  for (let index = 1; index < line.length; index++) {
    const along = minus(line[index], line[index - 1]);
    const share = clamp(dot(minus(point, line[index - 1]), along) / (dot(along, along) || 1), { min: 0, max: 1 });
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

export function insertWaypoint(scene: Scene, place: LegPlace): Added {
  const path = findById(scene.paths, place.pathId)!;
  const legs = drawnLegs(scene, path);
  const added: Waypoint = { ...storable(place.point), id: idMaker(scene)('point') };
  const handles = legs[place.leg].controls.length > 2 ? fitHandles(path, legs, place, added) : new Map<string, Point>();
  const inserted = updatePath(scene, path.id, ({ waypoints }) => {
    waypoints.splice(path.fork ? place.leg : place.leg + 1, 0, added);
    for (const waypoint of waypoints) {
      const handle = handles.get(waypoint.id);
      if (handle) waypoint.handle = storable(handle);
    }
  });
  return { scene: inserted, id: added.id };
}

/** New handles, by waypoint, for the added point and those of its two neighbours that are smooth. */
function fitHandles(path: Path, legs: DrawnLeg[], { leg, t }: LegPlace, added: Waypoint): Map<string, Point> {
  const split = legs[leg];
  const { from, to, controls } = split;
  const handleOf = (waypoint: Waypoint) => (path.waypoints.includes(waypoint) ? waypoint.handle : undefined);
  const velocity = minus(pointOnLeg(controls.slice(1), t), pointOnLeg(controls.slice(0, -1), t));
  const handles = new Map([[added.id, scaled(velocity, 0.5)]]);
  for (const [end, share] of [
    [from, t],
    [to, 1 - t],
  ] as const) {
    const handle = handleOf(end);
    if (handle) handles.set(end.id, scaled(handle, share));
  }

  const neighbours = legs.filter((other) => other !== split && (other.to === from || other.from === to));
  const pieces = [{ ...split, to: added }, { ...split, from: added }, ...neighbours].map((piece) => ({
    ...piece,
    old: traceLeg(piece.controls),
  }));
  const current = (waypoint: Waypoint) => handles.get(waypoint.id) ?? handleOf(waypoint);
  const misfit = () =>
    pieces
      .flatMap((piece) =>
        traceLeg(legControls(piece.from, current(piece.from), current(piece.to), piece.to), 8).map(
          (point) => nearestOnLine(piece.old, point).gap,
        ),
      )
      .reduce((sum, gap) => sum + gap ** 4, 0);

  let least = misfit();
  for (const step of [1.4, 1.4, 1.2, 1.2, 1.1, 1.1, 1.05, 1.02]) {
    for (const id of handles.keys()) {
      for (const factor of [step, 1 / step]) {
        const before = handles.get(id)!;
        handles.set(id, scaled(before, factor));
        const trial = misfit();
        if (trial < least - 1e-9) least = trial;
        else handles.set(id, before);
      }
    }
  }
  return handles;
}
