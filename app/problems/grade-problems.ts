import { RAISED } from '../edits/drape';
import { ENDS, farNode, nodeAt } from '../edits/roads/lines';
import { tidy } from '../edits/storable';
import { clamp, groundDistance } from '../maths/vectors';
import { pointAt } from '../network/curve';
import { layoutScene } from '../network/layout';
import type { Curve } from '../network/layout-types';
import { controlPoints } from '../network/legs';
import type { LaneNetwork } from '../network/types';
import { findById, pathsAt, roadsAt } from '../scene/lookup';
import type { Path, Point, Road, Scene } from '../scene/types';
import { groundHeight } from '../terrain/height';
import { fixOf, refTo, type Fix, type RecordRef } from './fix';
import { quoted } from './lane-owner';
import { warning, type Problem } from './problem';

const STEEPEST = { road: 0.25, track: 0.15 };
/** A grade is taken over this many metres, so that a kerb or a bump is none. */
const STRETCH = 10;
/** A ramp that levels off at both ends is half as steep again in its middle, so the fix aims below the limit. */
const EASED_SHARE = 0.6;

interface Slope {
  grade: number;
  position: Point;
}

const slopes = new WeakMap<Curve, Slope>();

function steepestOn(curve: Curve): Slope {
  let steepest = slopes.get(curve);
  if (steepest) return steepest;
  steepest = { grade: 0, position: pointAt(curve, 0) };
  const stretch = Math.min(STRETCH, curve.length);
  for (let along = 0; along < curve.length; along += STRETCH / 2) {
    const start = Math.min(along, curve.length - stretch);
    const [from, to] = [pointAt(curve, start), pointAt(curve, start + stretch)];
    const grade = Math.abs(to.y - from.y) / Math.max(groundDistance(from, to), STRETCH / 2);
    if (grade > steepest.grade + 1e-6) steepest = { grade, position: pointAt(curve, start + stretch / 2) };
  }
  slopes.set(curve, steepest);
  return steepest;
}

export function* steepGrades(scene: Scene, { lanes }: LaneNetwork): Generator<Problem> {
  const messageFor = (record: Path | Road, { grade }: Slope, limit: number) =>
    `${quoted(record)} has a grade of ${Math.round(100 * grade)}%, over the limit of ${100 * limit}%.`;
  const steepPaths = new Set<string>();
  for (const { pathId, curve } of scene.paths.length > 0 ? lanes : []) {
    if (pathId === undefined || steepPaths.has(pathId) || steepestOn(curve).grade <= STEEPEST.road) continue;
    steepPaths.add(pathId);
    const [path, slope] = [findById(scene.paths, pathId)!, steepestOn(curve)];
    const fix = easingPath(scene, path, slope.position);
    yield warning(
      'grade-too-steep',
      messageFor(path, slope, STEEPEST.road),
      [refTo('paths', path)],
      slope.position,
      fix,
    );
  }
  // One hill is one problem, however many segments climb it.
  const steepNodes = new Set<string>();
  for (const { id, curve, profile } of layoutScene(scene).roads.values()) {
    const [slope, limit] = [steepestOn(curve), STEEPEST[profile.isRail ? 'track' : 'road']];
    if (slope.grade <= limit) continue;
    const road = findById(scene.roads, id)!;
    const carriesOn = ENDS.some((end) => steepNodes.has(road[end]));
    steepNodes.add(road.from).add(road.to);
    if (carriesOn) continue;
    const fix = easingRoad(scene, road, limit);
    yield warning('grade-too-steep', messageFor(road, slope, limit), [refTo('roads', road)], slope.position, fix);
  }
}

/** Brings a point that is off the ground toward it, if some height on the way suits all of its neighbours. */
function easing(
  scene: Scene,
  basis: RecordRef[],
  point: Point & { id: string },
  elevation: number,
  neighbours: Point[],
  limit: number,
): Fix | undefined {
  const rises = neighbours.map((other) => EASED_SHARE * limit * groundDistance(point, other));
  const lowest = Math.max(Math.min(point.y, point.y - elevation), ...neighbours.map(({ y }, at) => y - rises[at]));
  const highest = Math.min(Math.max(point.y, point.y - elevation), ...neighbours.map(({ y }, at) => y + rises[at]));
  const y = tidy(clamp(point.y, lowest, highest));
  if (lowest > highest || Math.abs(y - point.y) < RAISED) return undefined;
  const label = `${y < point.y ? 'Lower Its Top' : 'Raise Its Foot'} by ${Math.abs(y - point.y).toFixed(1)} m`;
  return fixOf(scene, label, basis, { type: 'set-height', pointId: point.id, y });
}

function easingPath(scene: Scene, path: Path, position: Point): Fix | undefined {
  // A level's surface is not known here, and a path that lies on it must stay there.
  if (scene.backdrops.length > 0 || path.closed) return undefined;
  const points = controlPoints(scene, path);
  const detours = points
    .slice(1)
    .map(
      (to, at) => groundDistance(points[at], position) + groundDistance(position, to) - groundDistance(points[at], to),
    );
  const leg = detours.indexOf(Math.min(...detours));
  return [leg, leg + 1]
    .filter((index) => path.waypoints.includes(points[index]) && pathsAt(scene, points[index].id).length === 0)
    .map((index) => {
      const point = points[index];
      const neighbours = points.filter((_, other) => Math.abs(other - index) === 1);
      const elevation = point.y - groundHeight(scene, point.x, point.z);
      return easing(scene, [refTo('paths', path)], point, elevation, neighbours, STEEPEST.road);
    })
    .find(Boolean);
}

function easingRoad(scene: Scene, road: Road, limit: number): Fix | undefined {
  return ENDS.map((end) => {
    const { id, position, elevation } = nodeAt(scene, road[end]);
    const others = roadsAt(scene, id).map((each) => nodeAt(scene, farNode(each, id)));
    const basis = [refTo('roads', road), ...[{ id }, ...others].map((node) => refTo('nodes', node))];
    const height =
      elevation ?? (scene.backdrops.length > 0 ? 0 : position.y - groundHeight(scene, position.x, position.z));
    return easing(
      scene,
      basis,
      { ...position, id },
      height,
      others.map((node) => node.position),
      limit,
    );
  }).find(Boolean);
}
