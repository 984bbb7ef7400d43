// The paths as they are drawn, cut into straight segments and indexed by where they lie on the ground.
import Flatbush from 'flatbush';
import { between, boundsOf, distanceBetween } from '../maths/vectors';
import { layoutScene } from '../network/layout';
import type { Curve } from '../network/layout-types';
import type { Path, Point, Scene } from '../scene/types';

export const LANE_WIDTH = 4;
/** How far a simplified line may stray from its curve, in metres. */
const TOLERANCE = 0.03;

export interface Segment {
  pathId: string;
  from: Point;
  to: Point;
}

export interface PathIndex {
  heights: { min: number; max: number };
  /** The segments whose boxes overlap the one round these points, widened by a margin. Heights are ignored. */
  near: (points: Point[], margin: number) => Segment[];
}

const simplified = new WeakMap<Curve, Point[]>();
const lines = new WeakMap<Path[], Map<string, Point[][]>>();
const indexes = new WeakMap<Path[], PathIndex>();

function remembered<Key extends object, Value>(cache: WeakMap<Key, Value>, key: Key, make: () => Value): Value {
  if (!cache.has(key)) cache.set(key, make());
  return cache.get(key) as Value;
}

/** Keeps only the samples that the shape needs: two for a straight of any length. */
function simplify({ points }: Curve): Point[] {
  const sample = (index: number) => ({ x: points[3 * index], y: points[3 * index + 1], z: points[3 * index + 2] });
  const kept = [sample(0)];
  const keep = (first: number, last: number): void => {
    const [from, to] = [sample(first), sample(last)];
    let [worst, worstGap] = [-1, TOLERANCE];
    for (let index = first + 1; index < last; index++) {
      const gap = distanceBetween(sample(index), between(from, to, (index - first) / (last - first)));
      if (gap > worstGap) [worst, worstGap] = [index, gap];
    }
    if (worst < 0) return void kept.push(to);
    keep(first, worst);
    keep(worst, last);
  };
  // Bounded pieces keep the time and the depth of recursion linear in the length.
  const last = points.length / 3 - 1;
  for (let first = 0; first < last; first += 512) keep(first, Math.min(first + 512, last));
  return kept;
}

/** Each path's lanes as centre lines, by the path's id. */
export function centreLines(scene: Scene): Map<string, Point[][]> {
  return remembered(lines, scene.paths, () => {
    const byPath = new Map(scene.paths.map(({ id }): [string, Point[][]] => [id, []]));
    for (const { pathId, curve } of layoutScene(scene).lanes) {
      byPath.get(pathId)?.push(remembered(simplified, curve, () => simplify(curve)));
    }
    return byPath;
  });
}

/** Hidden paths are left out; locked ones are in, since other things still snap to them. */
export function pathIndex(scene: Scene): PathIndex {
  return remembered(indexes, scene.paths, () => {
    const segments = scene.paths
      .filter((path) => !path.hidden)
      .flatMap(({ id: pathId }) =>
        (centreLines(scene).get(pathId) ?? []).flatMap((line) =>
          line.slice(1).map((to, index) => ({ pathId, from: line[index], to })),
        ),
      );
    if (segments.length === 0) return { heights: { min: 0, max: 0 }, near: () => [] };
    const tree = new Flatbush(segments.length);
    for (const { from, to } of segments) {
      tree.add(Math.min(from.x, to.x), Math.min(from.z, to.z), Math.max(from.x, to.x), Math.max(from.z, to.z));
    }
    tree.finish();
    const all = boundsOf(segments.flatMap(({ from, to }) => [from, to]));
    const near = (points: Point[], margin: number) => {
      const { min, max } = boundsOf(points);
      return tree
        .search(min.x - margin, min.z - margin, max.x + margin, max.z + margin)
        .map((index) => segments[index]);
    };
    return { heights: { min: all.min.y, max: all.max.y }, near };
  });
}
