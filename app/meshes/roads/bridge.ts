// What holds a raised road or junction up: walls to the ground while it is low, then a deck with parapets on piers.
import { between, minus, rightOf, scaled, offset } from '../../maths/vectors';
import { pointAt } from '../../network/curve';
import type { RoadShape } from '../../network/roads/types';
import type { Point } from '../../scene/types';
import type { HeightAt } from '../../terrain/height';
import { PIERS_FROM_HEIGHT, RAISED_FROM_HEIGHT, SLAB } from '../deck';
import { Mesh, placement, type Vertex } from '../mesh';
import { FINISH } from '../street-style';
import { TOWARD_SUN } from '../sun';
import type { JunctionLook } from './junction';
import { beside, placeAt, steps, type Post } from './polyline';
import { addSweep, APRON, bandsThrough, borderWidth, KERB_HEIGHT, type Across } from './section';

export interface Structure {
  solid: Mesh;
  shadow: Mesh;
}

export interface Surroundings {
  groundAt: HeightAt;
  /** Whether a column under this point of a deck would keep off every road below. */
  isClear: (top: Point) => boolean;
}

const STRETCH = 4;
const PARAPET = { height: 1, fromHeight: 1, inside: 0.15, outside: -0.3, wall: -0.1, lip: 0.1 };
const PIER = { spacing: 24, shifts: [0, 2, -2, 4, -4, 6, -6, 8, -8], twinFromHalfWidth: 6.5 };
/** Sloping ground is lower at some corner of whatever stands on it. */
const FOOTING = 2;

const clearanceOf = ({ x, y, z }: Point, groundAt: HeightAt): number => y - groundAt(x, z);
const isWalled = (clearance: number): boolean => clearance < PIERS_FROM_HEIGHT;
const footOf = (ground: number): number => (ground === 0 ? 0 : ground - FOOTING);
const lowered = ({ x, y, z }: Point): Vertex => [x, y - SLAB, z];

export function roadStructure({ curve, start, end, profile }: RoadShape, around: Surroundings): Structure {
  const [solid, shadow, { groundAt }] = [new Mesh(), new Mesh(), around];
  const reach = profile.halfWidth + borderWidth(profile.sidewalk);
  const postAt = (distance: number): Post => ({
    point: pointAt(curve, distance),
    direction: minus(pointAt(curve, distance + curve.spacing / 2), pointAt(curve, distance - curve.spacing / 2)),
    share: 0,
  });
  const posts = steps(start, end, STRETCH).map(postAt);
  const left = posts.map((post) => ({ ...post, point: beside(post, -reach) }));
  const right = posts.map((post) => ({ ...post, point: beside(post, reach), direction: scaled(post.direction, -1) }));
  addRim(solid, left, groundAt);
  addRim(solid, right.toReversed(), groundAt);

  const clearances = posts.map(({ point }) => clearanceOf(point, groundAt));
  const walled = posts.slice(1).map((_, at) => isWalled(Math.min(clearances[at], clearances[at + 1])));
  const cuts = steps(-profile.halfWidth, profile.halfWidth, 2 * STRETCH);
  const cast: Vertex[][] = [];
  const shadowAcross = (at: number) =>
    (cast[at] ??= cuts.map((cut) => shadowOf(beside(posts[at], cut), clearances[at], groundAt)));
  walled.forEach((isLow, at) => {
    if (isLow) {
      if (walled[at - 1] !== true) addAbutment(solid, left[at].point, right[at].point, groundAt);
      if (walled[at + 1] !== true) addAbutment(solid, right[at + 1].point, left[at + 1].point, groundAt);
      return;
    }
    solid.face(
      FINISH.concrete,
      ...[left[at], left[at + 1], right[at + 1], right[at]].map(({ point }) => lowered(point)),
    );
    const [near, far] = [shadowAcross(at), shadowAcross(at + 1)];
    for (let cut = 1; cut < cuts.length; cut++)
      shadow.floor(FINISH.shade, near[cut - 1], near[cut], far[cut], far[cut - 1]);
  });

  const count = Math.round((end - start) / PIER.spacing);
  for (let pier = 0; pier < count; pier++) {
    const wanted = start + ((pier + 0.5) * (end - start)) / count;
    const places = PIER.shifts.map((shift) => wanted + shift).filter((at) => at > start && at < end);
    places.some((distance) => addPier(solid, postAt(distance), reach, around));
  }
  return { solid, shadow };
}

export function junctionStructure(
  { surface, rims, arms }: JunctionLook,
  middle: Point,
  around: Surroundings,
): Structure {
  const [solid, shadow, { groundAt }] = [new Mesh(), new Mesh(), around];
  for (const rim of rims) addRim(solid, rim, groundAt);
  if (isWalled(clearanceOf(middle, groundAt))) return { solid, shadow };
  const underside = (...corners: Point[]) => {
    const [a, b, c] = corners;
    const looksUp = (b.z - a.z) * (c.x - a.x) >= (b.x - a.x) * (c.z - a.z);
    solid.face(FINISH.concrete, ...(looksUp ? corners.reverse() : corners).map(lowered));
  };
  const cast = new Map(
    [...new Set(surface.flat())].map((point) => [point, shadowOf(point, clearanceOf(point, groundAt), groundAt)]),
  );
  for (const corners of surface) {
    underside(...corners);
    shadow.floor(FINISH.shade, ...corners.map((corner) => cast.get(corner)!));
  }
  for (const rim of rims) {
    rim.slice(1).forEach((to, at) => underside(rim[at].point, to.point, to.kerb, rim[at].kerb));
  }
  if (arms.length > 2) {
    const [widest] = arms.toSorted((a, b) => b.halfWidth - a.halfWidth);
    addPier(solid, { point: middle, direction: widest.outward, share: 0 }, widest.halfWidth, around);
    for (const arm of arms) {
      for (let out = PIER.spacing - arm.depth; out < 0; out += PIER.spacing) {
        addPier(solid, { point: arm.at(out), direction: arm.outwardAt(out), share: 0 }, arm.halfWidth, around);
      }
    }
  }
  return { solid, shadow };
}

/** The side of a deck or its wall, along a line with the drop on its left. */
function addRim(mesh: Mesh, rim: Post[], groundAt: HeightAt): void {
  const grounds = rim.map(({ point }) => groundAt(point.x, point.z));
  const clearances = rim.map(({ point }, at) => point.y - grounds[at]);
  const { height, fromHeight, inside, outside, wall, lip } = PARAPET;
  for (let at = 1; at < rim.length; at++) {
    // On terrain, the sidewalk's own apron closes a small gap.
    const least = grounds[at] === 0 ? RAISED_FROM_HEIGHT + 0.1 : Math.min(APRON, Math.abs(rim[at].point.y) + 0.1);
    if (Math.max(clearances[at - 1], clearances[at]) < least) continue;
    const walled = isWalled(Math.min(clearances[at - 1], clearances[at]));
    const slices = [at - 1, at].map((end) => {
      const depth = walled ? Math.max(0, rim[end].point.y - footOf(grounds[end])) : SLAB;
      // It rises out of the ground with the ramp.
      const top = clearances[end] < fromHeight ? KERB_HEIGHT + 0.04 : height;
      const points: Across[] = [
        [0, -depth],
        [wall, -depth],
        [wall, -Math.min(lip, depth)],
        [outside, -Math.min(lip, depth)],
        [outside, top],
        [inside, top],
        [inside, 0],
      ];
      const { concrete, girder, parapet } = FINISH;
      const bands = bandsThrough(points, [girder, walled ? concrete : girder, girder, parapet, parapet, concrete]);
      return { bands, place: placeAt(rim[end]) };
    });
    addSweep(mesh, slices);
  }
}

function addAbutment(mesh: Mesh, left: Point, right: Point, groundAt: HeightAt): void {
  if (clearanceOf(between(left, right, 0.5), groundAt) < SLAB) return;
  const foot = ({ x, z }: Point): Vertex => [x, footOf(groundAt(x, z)), z];
  mesh.face(FINISH.concrete, foot(left), foot(right), lowered(right), lowered(left));
}

/** False if there is no room for it. */
function addPier(mesh: Mesh, { point, direction }: Post, reach: number, { groundAt, isClear }: Surroundings): boolean {
  const offsets = reach < PIER.twinFromHalfWidth ? [0] : [-0.55 * reach, 0.55 * reach];
  const tops = offsets.map((toRight) => offset(point, rightOf(direction), toRight));
  if (isWalled(clearanceOf(point, groundAt) - 0.8) || !tops.every(isClear)) return false;
  const level = { ...direction, y: 0 };
  for (const top of tops) {
    const height = top.y - SLAB - footOf(groundAt(top.x, top.z));
    mesh.box(FINISH.concrete, [0, -SLAB - height / 2, 0], [1.5, height, 1.1], placement(top, level));
  }
  mesh.box(FINISH.concrete, [0, -SLAB - 0.25, 0], [1.6 * reach, 0.9, 1.4], placement(point, level));
  return true;
}

/** It floats just over the sidewalks that it may fall on. */
function shadowOf(point: Point, clearance: number, groundAt: HeightAt): Vertex {
  const reach = Math.max(0, clearance) / TOWARD_SUN[1];
  const [x, z] = [point.x - TOWARD_SUN[0] * reach, point.z - TOWARD_SUN[2] * reach];
  const ground = groundAt(x, z);
  return [x, ground + (ground === 0 ? 1 : 2) * KERB_HEIGHT, z];
}
