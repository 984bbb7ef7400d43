// Has roads follow the terrain. One between two nodes on the ground is divided until it keeps close to the ground;
// a ramp, a bridge or a tunnel only tilts with its nodes.
import { clamp, distanceBetween, groundDistance, headingOf, offset, unit } from '../maths/vectors';
import { bezierOf } from '../network/roads/centre-line';
import { idMaker } from '../scene/ids';
import { armIdsOf, findById } from '../scene/lookup';
import type { Point, Road, RoadNode, Scene } from '../scene/types';
import { heightFieldOf, type HeightAt } from '../terrain/height';
import { RAISED } from './drape';
import { withArmRenamed } from './roads/arms';
import { jointsAlong, segmentsThrough, type Joint } from './roads/divide';
import {
  chordOf,
  directionOf,
  ENDS,
  facing,
  level,
  lineOf,
  nodeAt,
  replaced,
  withDirections,
  type Course,
  type Station,
} from './roads/lines';

/** How far a road may stray from the ground. Cuttings and embankments take up that much. */
const TOLERANCE = 0.75;
/** A road's slope is the ground's over this far each way, so that it ignores small bumps. */
export const SLOPE_REACH = 10;
const PROBE_SPACING = 4;
/** Less than this, in metres, is rounding. */
const UNMOVED = 0.05;
/** A junction is a terrace: roads meet it no more steeply than this, and get no joint this near to it. */
const TERRACE = { grade: 0.06, radius: 35 };

function slopeOf(groundAt: HeightAt, { point, direction }: Station): number {
  const [behind, ahead] = [-SLOPE_REACH, SLOPE_REACH].map((reach) => offset(point, unit(level(direction)), reach));
  return (groundAt(ahead.x, ahead.z) - groundAt(behind.x, behind.z)) / (2 * SLOPE_REACH);
}

/** Roads that have been moved or bent since `start` follow the terrain where they now lie. */
export function layMovedRoads(start: Scene, scene: Scene): Scene {
  if (!scene.terrain || scene.terrain !== start.terrain) return scene;
  const hasMoved = (road: Road) => {
    const was = findById(start.roads, road.id);
    if (!was) return false;
    const [before, after] = [bezierOf(start, was), bezierOf(scene, road)];
    return after.some((point, index) => groundDistance(point, before[index]) > UNMOVED);
  };
  return layRoads(start, scene, scene.roads.filter(hasMoved), true);
}

/**
 * `scene` has the new terrain, with its nodes already carried onto it from where they stood in `start`.
 * For roads that `haveMoved`, all the ground under them is new.
 */
export function layRoads(start: Scene, scene: Scene, roads: readonly Road[], haveMoved = false): Scene {
  const [before, groundAt] = [heightFieldOf(start), heightFieldOf(scene)];
  const newId = idMaker(scene);
  const laid = new Map<Road, Road[]>();
  const renamed = new Map<string, RoadNode>();
  const added: RoadNode[] = [];

  const sloped = (station: Station, steepest = Infinity): Point =>
    facing(headingOf(station.direction), clamp(slopeOf(groundAt, station), -steepest, steepest));
  const isGrounded = ({ position: { x, y, z }, elevation }: RoadNode) =>
    !elevation && Math.abs(y - groundAt(x, z)) <= (scene.backdrops.length > 0 ? RAISED : 2 * TOLERANCE);

  for (const road of roads) {
    const line = lineOf(scene, road);
    const grounded = ENDS.map((end) => isGrounded(nodeAt(scene, road[end])));
    const probes = Array.from(
      { length: Math.ceil(line.length / PROBE_SPACING) + 1 },
      (_, probe) => line.at(probe * PROBE_SPACING).point,
    );
    const follows =
      grounded.every(Boolean) && (haveMoved || probes.some(({ x, z }) => groundAt(x, z) !== before(x, z)));
    const terraced = ENDS.map((end) => armIdsOf(scene, road[end]).length > 2);
    const was = findById(start.roads, road.id)!;
    // Roads that meet judge their shared end alike, so a smooth joint stays smooth.
    const [first, last] = [0, line.length].map(line.at).map((end, index): Station => {
      if (!grounded[index]) return end;
      // A ramp keeps its own slope.
      if (haveMoved && !follows) return end;
      const tilts = haveMoved || Math.abs(slopeOf(groundAt, end) - slopeOf(before, end)) > 1e-4;
      return {
        ...end,
        direction: tilts
          ? sloped(end, terraced[index] ? TERRACE.grade : Infinity)
          : directionOf(start, was, ENDS[index]),
      };
    });
    const isSame =
      road === was &&
      [first, last].every(
        ({ direction }, index) => distanceBetween(direction, directionOf(scene, road, ENDS[index])) < 1e-4,
      );
    if (isSame && !follows) continue;

    const course: Course = {
      length: line.length,
      at(distance) {
        if (distance === 0 || distance === line.length) return distance === 0 ? first : last;
        const station = line.at(distance);
        const { x, z } = station.point;
        return { point: { x, y: groundAt(x, z), z }, direction: sloped(station) };
      },
    };
    const [head, tail] = terraced.map((isTerrace) => (isTerrace ? TERRACE.radius : 0));
    const between = (follows ? jointsAlong(course, 0, line.length, TOLERANCE) : []).filter(
      (distance) => distance > head && distance < line.length - tail,
    );
    if (between.length === 0) {
      laid.set(road, [withDirections(road, chordOf(scene, road), first.direction, last.direction)]);
      continue;
    }
    const joints: Joint[] = [
      { ...first, nodeId: road.from },
      ...between.map(course.at),
      { ...last, nodeId: road.to },
    ].map((joint) => ({ ...joint, elevation: 0 }));
    const spareIds = [road.id];
    const pieces = segmentsThrough(joints, road, (stem) => (stem === 'road' && spareIds.pop()) || newId(stem));
    laid.set(road, pieces.roads);
    added.push(...pieces.nodes);
    const end = renamed.get(road.to) ?? findById(scene.nodes, road.to)!;
    renamed.set(road.to, withArmRenamed(end, road.id, pieces.roads.at(-1)!.id));
  }
  if (laid.size === 0) return scene;
  const nodes = added.length > 0 ? [...replaced(scene.nodes, [...renamed.values()]), ...added] : scene.nodes;
  return { ...scene, nodes, roads: scene.roads.flatMap((road) => laid.get(road) ?? road) };
}
