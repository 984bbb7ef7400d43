// A junction's asphalt, and painting on it. The arms' centre lines divide it into wedges, each filled with short
// triangles, so on a slope the surface rises and falls with the roads that cross it.
import { between, groundDistance } from '../../maths/vectors';
import { endKerb } from '../../network/roads/kerbs';
import type { Junction } from '../../network/roads/types';
import type { Point } from '../../scene/types';
import { vertexOf, type Finish, type Mesh } from '../mesh';
import type { Arm } from './arms';
import { divided, steps, thinned } from './polyline';

export type Triangle = [Point, Point, Point];

const SPINE_SPACING = 4;
const SLIVER = 1e-7;

/** Twice the area; its sign says which way round the corners run. */
const area = (a: Point, b: Point, c: Point): number => (b.x - a.x) * (c.z - a.z) - (b.z - a.z) * (c.x - a.x);

export const kerbsOf = (junction: Junction, arms: Arm[]): Point[][] =>
  (arms.length === 1 ? arms.filter(({ isPath }) => !isPath).map(endKerb) : junction.kerbs).map((kerb) => thinned(kerb));

export function surfaceOf(node: Point, arms: Arm[], kerbs: Point[][]): Triangle[] {
  // A bend cuts the corner, so its node may lie outside it.
  if (arms.length < 3) return fill(kerbs.flat());
  const isLevel = arms.every(({ mouth }) => mouth.y === node.y);
  const spines = arms.map((arm) => {
    const points = steps(0, -arm.depth, SPINE_SPACING).map((out) => arm.at(out));
    return (isLevel ? thinned(points) : points).slice(0, -1);
  });
  return kerbs.flatMap((kerb, index) => {
    const side = isLevel ? kerb : divided(kerb, SPINE_SPACING);
    return fill([...side, ...spines[(index + 1) % arms.length], node, ...spines[index].toReversed()]);
  });
}

/** Cuts corners off an outline, the shortest cut first. One that crosses itself is still filled, roughly. */
function fill(outline: Point[]): Triangle[] {
  const left = [...outline];
  const turning = Math.sign(left.reduce((sum, point, at) => sum + area(left[0], left.at(at - 1)!, point), 0));
  const cornerAt = (at: number): Triangle => [left.at(at - 1)!, left[at], left[(at + 1) % left.length]];
  const isFree = ([a, b, c]: Triangle) => {
    const holds = (point: Point) =>
      Math.min(turning * area(a, b, point), turning * area(b, c, point), turning * area(c, a, point)) > -SLIVER;
    return (
      turning * area(a, b, c) > SLIVER &&
      !left.some((point) => point !== a && point !== b && point !== c && holds(point))
    );
  };
  const cutAt = (at: number) => groundDistance(left.at(at - 1)!, left[(at + 1) % left.length]);
  const cuts = left.map((_, at) => cutAt(at));
  const triangles: Triangle[] = [];
  while (left.length > 2) {
    const best = leastWhere(cuts, (at) => isFree(cornerAt(at)));
    if (turning * area(...cornerAt(best)) > SLIVER) triangles.push(cornerAt(best));
    left.splice(best, 1);
    cuts.splice(best, 1);
    for (const at of [best % left.length, (best || left.length) - 1]) cuts[at] = cutAt(at);
  }
  return triangles;
}

/** The place of the least value whose place suits, or failing that of the least of all. */
function leastWhere(values: number[], suits: (at: number) => boolean): number {
  const untried = values.slice();
  for (let tries = 0; tries < values.length; tries++) {
    const at = placeOfLeast(untried);
    if (suits(at)) return at;
    untried[at] = Infinity;
  }
  return placeOfLeast(values);
}

function placeOfLeast(values: number[]): number {
  let least = 0;
  for (let at = 1; at < values.length; at++) if (values[at] < values[least]) least = at;
  return least;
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
