// A junction's asphalt, and painting on it. Each kerb is laced to the centre lines of the two arms beside it, so on a
// slope the surface rises and falls with the roads that cross it.
import { between, groundDistance } from '../../maths/vectors';
import type { Point } from '../../scene/types';
import { vertexOf, type Finish, type Mesh } from '../mesh';
import type { Arm } from './arms';
import { steps, thinned } from './polyline';

export type Triangle = [Point, Point, Point];

const SPINE_SPACING = 4;

/** Twice the area; its sign says which way round the corners run. */
const area = (a: Point, b: Point, c: Point): number => (b.x - a.x) * (c.z - a.z) - (b.z - a.z) * (c.x - a.x);

export function surfaceOf(node: Point, arms: Arm[], kerbs: Point[][]): Triangle[] {
  const spineOf = (arm: Arm) => [
    ...steps(0, -arm.depth, SPINE_SPACING)
      .slice(0, -1)
      .map((out) => arm.at(out)),
    node,
  ];
  // A bend cuts the corner, so its node may lie outside it.
  const triangles =
    arms.length === 2
      ? kerbs.slice(0, 1).flatMap((kerb) => laceKerbs(kerb, kerbs[1].toReversed()))
      : kerbs.flatMap((kerb, index) =>
          lace(kerb, [...spineOf(arms[index]), ...spineOf(arms[(index + 1) % arms.length]).toReversed()]),
        );
  return triangles.filter((corners) => Math.abs(area(...corners)) > 1e-9);
}

/** Ties each point of the kerb to the nearest of the spine that is not behind the last. */
function lace(kerb: Point[], spine: Point[]): Triangle[] {
  const triangles: Triangle[] = [];
  let reached = 0;
  const fan = (from: Point, until: number) => {
    for (; reached < until; reached++) triangles.push([from, spine[reached], spine[reached + 1]]);
  };
  for (let at = 1; at < kerb.length; at++) {
    const middle = between(kerb[at - 1], kerb[at], 0.5);
    const gaps = spine.map((point, index) => (index < reached ? Infinity : groundDistance(point, middle)));
    fan(kerb[at - 1], gaps.indexOf(Math.min(...gaps)));
    triangles.push([kerb[at - 1], spine[reached], kerb[at]]);
  }
  fan(kerb.at(-1)!, spine.length - 1);
  return triangles;
}

/** Two kerbs that run side by side, taken at the same pace. */
function laceKerbs(first: Point[], second: Point[]): Triangle[] {
  const [a, b] = [first, second].map((kerb) => {
    const lengths = [0];
    kerb.slice(1).forEach((point, at) => lengths.push(lengths[at] + groundDistance(kerb[at], point)));
    return lengths.map((length) => length / (lengths.at(-1) || 1));
  });
  const triangles: Triangle[] = [];
  for (let i = 0, j = 0; i + j < a.length + b.length - 2;) {
    const onFirst = (a[i + 1] ?? Infinity) <= (b[j + 1] ?? Infinity);
    triangles.push([first[i], second[j], onFirst ? first[++i] : second[++j]]);
  }
  return triangles;
}

/** Paints a convex shape, whose own heights do not matter. */
export type Paint = (finish: Finish, ...shape: Point[]) => void;

/** On a slope, paint is cut at each triangle's edge, so that it lies exactly on the surface. */
export function painterOf(mesh: Mesh, surface: Triangle[]): Paint {
  const heights = surface.flat().map(({ y }) => y);
  const isLevel = Math.max(...heights) - Math.min(...heights) < 1e-4;
  return (finish, ...shape) => {
    if (isLevel) return mesh.floor(finish, ...shape.map(({ x, z }) => [x, heights[0], z] as const));
    for (const [a, b, c] of surface) {
      const whole = area(a, b, c);
      const inside = keepBeside(keepBeside(keepBeside(shape, a, b, whole), b, c, whole), c, a, whole);
      const heightAt = (point: Point) =>
        (area(point, b, c) * a.y + area(a, point, c) * b.y + area(a, b, point) * c.y) / whole;
      for (let corner = 2; corner < inside.length; corner++) {
        const corners = [inside[0], inside[corner - 1], inside[corner]];
        mesh.floor(finish, ...corners.map((point) => vertexOf({ ...point, y: heightAt(point) })));
      }
    }
  };
}

/** The part of a convex shape that lies on one side of the line through two points. */
function keepBeside(shape: Point[], from: Point, to: Point, side: number): Point[] {
  const kept: Point[] = [];
  shape.forEach((point, at) => {
    const before = shape.at(at - 1)!;
    const [was, is] = [area(from, to, before) * side, area(from, to, point) * side];
    if (was * is < 0) kept.push(between(before, point, was / (was - is)));
    if (is >= 0) kept.push(point);
  });
  return kept;
}

/** Half an oval that closes a dead end, from the arm's right edge round to its left. */
export function endKerb(arm: Arm): Point[] {
  const depth = Math.min(arm.halfWidth, 5);
  const [middle, behind] = [arm.at(0), { ...arm.outward, y: 0 }];
  return thinned(
    steps(0, Math.PI, Math.PI / 16).map((angle) => {
      const { x, z } = arm.at(0, arm.halfWidth * Math.cos(angle));
      const back = depth * Math.sin(angle);
      return { x: x - behind.x * back, y: middle.y, z: z - behind.z * back };
    }),
  );
}
