// Lays a leg over the level's hills and hollows, by adding as few points as keep it on the surface.
import { groundDistance, norm } from '../maths/vectors';
import { idMaker } from '../scene/ids';
import { findById, findWaypoint } from '../scene/lookup';
import type { Path, Point, Scene, Waypoint } from '../scene/types';
import { replaced } from './roads/lines';
import { tidy } from './storable';
import { updateWaypoint } from './waypoints';
import { insertWaypoint } from './waypoints-insert';
import { drawnLegs, pointOnLeg } from './waypoints-legs';

/** The surface straight below a point, or a little above it. */
export type Surface = (point: Point) => Point;

/** A point farther than this from the surface was put there on purpose. */
export const RAISED = 0.25;
/** How far a leg may stray from the surface. Added points float by as much, so that the street never sinks in. */
const TOLERANCE = 0.15;
const SAMPLE_SPACING = 1.5;
const MOST_SAMPLES = 1000;
/** Anything steeper is a wall or a drop, and no ground to drive on. */
const STEEPEST = 1;

interface Sample {
  t: number;
  /** Metres from the leg's start, seen from above. */
  along: number;
  point: Point;
}

/** Every leg of some paths, or those whose control points `isWanted` picks. */
export function drapePaths(
  scene: Scene,
  paths: readonly Path[],
  surface: Surface,
  isWanted: (controls: Point[]) => boolean = () => true,
): Scene {
  let maker: ((stem: string) => string) | undefined;
  const newId = (stem: string) => (maker ??= idMaker(scene))(stem);
  const draped = paths.flatMap((path) => {
    const legs = drawnLegs(scene, path).flatMap(({ controls }, leg) => (isWanted(controls) ? leg : []));
    if (legs.length === 0) return [];
    // From the last, so that the others keep their numbers.
    return legs.reduceRight((next, leg) => drapeLeg(next, path.id, leg, surface, newId), alone(scene, path)).paths[0];
  });
  const after = replaced(scene.paths, draped);
  return after === scene.paths ? scene : { ...scene, paths: after };
}

/** Each added point copies the list of paths, so this one has only a path and the points that it ends on. */
function alone(scene: Scene, path: Path): Scene {
  const hosts = [path.fork?.from, path.join].flatMap((id) => {
    const host = id === undefined ? undefined : findWaypoint(scene, id);
    return host && host.path !== path ? { ...host.path, waypoints: [host.waypoint] } : [];
  });
  return { ...scene, paths: [path, ...hosts] };
}

/** `leg` counts from the end if it is negative. One that ends off the surface, or meets a wall or a drop, is left alone. */
export function drapeLeg(
  start: Scene,
  pathId: string,
  leg: number,
  surface: Surface,
  newId?: (stem: string) => string,
): Scene {
  const path = findById(start.paths, pathId)!;
  const legs = drawnLegs(start, path);
  const drawn = legs.at(leg);
  const profile = drawn && profileOf(drawn.controls, surface);
  if (!profile) return start;
  const last = profile.length - 1;
  // A point nearer to a corner than its radius would tighten that corner.
  const room = Math.min(path.cornerRadius, profile[last].along / 4);
  const bends = bendsBetween(profile, 0, last, ({ along }) => along >= room && profile[last].along - along >= room);
  let [scene, reach] = [start, 1];
  // From the far end, so that what is left to split keeps its number.
  for (const index of bends.toReversed()) {
    const { t, point } = profile[index];
    const place = { pathId, leg: legs.indexOf(drawn), t: t / reach, point: { ...point, y: point.y + TOLERANCE } };
    const added = insertWaypoint(scene, place, newId);
    scene = updateWaypoint(added.scene, added.id, (waypoint) => tilt(waypoint, profile, index));
    reach = t;
  }
  if (bends.length === 0) return scene;
  const ends = [[drawn.from, 0] as const, [drawn.to, last] as const].filter(([end]) => path.waypoints.includes(end));
  return ends.reduce((next, [{ id }, index]) => updateWaypoint(next, id, (end) => tilt(end, profile, index)), scene);
}

/** Walks the surface from one end, which keeps under bridges and trees. Undefined if that does not lead to the other. */
function profileOf(controls: Point[], surface: Surface): Sample[] | undefined {
  const length = controls.slice(1).reduce((sum, point, index) => sum + groundDistance(controls[index], point), 0);
  const steps = Math.min(MOST_SAMPLES, Math.ceil(length / SAMPLE_SPACING));
  const profile: Sample[] = [{ t: 0, along: 0, point: surface(controls[0]) }];
  for (let step = 1; step <= steps; step++) {
    const before = profile[step - 1];
    const point = surface({ ...pointOnLeg(controls, step / steps), y: before.point.y });
    const run = groundDistance(before.point, point);
    if (Math.abs(point.y - before.point.y) > STEEPEST * run + RAISED) return undefined;
    profile.push({ t: step / steps, along: before.along + run, point });
  }
  const endsOnSurface = [0, -1].every((end) => Math.abs(profile.at(end)!.point.y - controls.at(end)!.y) <= RAISED);
  return endsOnSurface ? profile : undefined;
}

/** Douglas–Peucker on the heights: the samples, in order, that straight slopes must pass through. */
function bendsBetween(
  profile: Sample[],
  first: number,
  last: number,
  isAllowed: (sample: Sample) => boolean,
): number[] {
  const [from, grade] = [profile[first], gradeBetween(profile[first], profile[last])];
  let [bend, worst] = [0, TOLERANCE];
  for (let index = first + 1; index < last; index++) {
    const { along, point } = profile[index];
    const stray = Math.abs(point.y - from.point.y - grade * (along - from.along));
    if (stray > worst && isAllowed(profile[index])) [bend, worst] = [index, stray];
  }
  if (bend === 0) return [];
  return [...bendsBetween(profile, first, bend, isAllowed), bend, ...bendsBetween(profile, bend, last, isAllowed)];
}

const gradeBetween = (from: Sample, to: Sample): number => (to.point.y - from.point.y) / (to.along - from.along || 1);

/** Lays a smooth point's handles along the slope. */
function tilt({ handle }: Waypoint, profile: Sample[], index: number): void {
  const grade = gradeBetween(profile[index - 1] ?? profile[index], profile[index + 1] ?? profile[index]);
  if (handle) handle.y = tidy(grade * norm(handle.x, handle.z));
}
