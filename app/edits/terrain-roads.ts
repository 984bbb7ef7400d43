// Has roads follow the terrain. One between two nodes on the ground is divided until it keeps close to the ground;
// a ramp, a bridge or a tunnel only tilts with its nodes.
import { clamp, distanceBetween, headingOf, offset, unit } from '../maths/vectors';
import { armIdsOf, findById } from '../scene/lookup';
import type { Point, Road, RoadNode, Scene } from '../scene/types';
import { heightFieldOf, type HeightAt } from '../terrain/height';
import { RAISED } from './drape';
import { jointsAlong, type Joint } from './roads/divide';
import { directionOf, ENDS, facing, level, lineOf, nodeAt, type Course, type Station } from './roads/lines';
import { redivideRoads } from './roads/split';

/** How far a road may stray from the ground. Cuttings and embankments take up that much. */
const TOLERANCE = 0.75;
/** A road's slope is the ground's over this far each way, so that it ignores small bumps. */
export const SLOPE_REACH = 10;
const PROBE_SPACING = 4;
/** A junction is a terrace: roads meet it no more steeply than this, and get no joint this near to it. */
const TERRACE = { grade: 0.06, radius: 35 };

function slopeOf(groundAt: HeightAt, { point, direction }: Station): number {
  const [behind, ahead] = [-SLOPE_REACH, SLOPE_REACH].map((reach) => offset(point, unit(level(direction)), reach));
  return (groundAt(ahead.x, ahead.z) - groundAt(behind.x, behind.z)) / (2 * SLOPE_REACH);
}

/** `scene` has the new terrain, with its nodes already carried onto it from where they stood in `start`. */
export function layRoads(start: Scene, scene: Scene, roads: readonly Road[]): Scene {
  const [before, groundAt] = [heightFieldOf(start), heightFieldOf(scene)];
  const divided = new Map<Road, Joint[]>();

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
    const follows = grounded.every(Boolean) && probes.some(({ x, z }) => groundAt(x, z) !== before(x, z));
    const terraced = ENDS.map((end) => armIdsOf(scene, road[end]).length > 2);
    const was = findById(start.roads, road.id)!;
    // Roads that meet judge their shared end alike, so a smooth joint stays smooth.
    const [first, last] = [0, line.length].map(line.at).map((end, index): Station => {
      if (!grounded[index]) return end;
      const tilts = Math.abs(slopeOf(groundAt, end) - slopeOf(before, end)) > 1e-4;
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
    divided.set(
      road,
      [first, ...between.map(course.at), last].map((joint) => ({ ...joint, elevation: 0 })),
    );
  }
  return divided.size > 0 ? redivideRoads(scene, divided).scene : scene;
}
