// A junction on a slope is warped, so it gets a bed under each triangle of its asphalt and each slab of its sidewalks.
import { clamp, dot, groundDistance, minus, offset, rightOf } from '../maths/vectors';
import { inwardAt, type Arm } from '../meshes/roads/arms';
import { beside, mix, postsOf } from '../meshes/roads/polyline';
import { borderWidth } from '../meshes/roads/section';
import { kerbsOf, surfaceOf, type Triangle } from '../meshes/roads/surface';
import type { Junction } from '../network/roads/types';
import type { Point } from '../scene/types';
import { sinkUnder, type Bed, type Footing, type Groundwork } from './beds';

/** A bed's slope reaches out beyond it, so that of a narrow or a steep one would dig under its neighbours. */
const SLIVER = 0.5;
const STEEPEST = 0.3;

export function groundworkOfJunction(junction: Junction, arms: Arm[], footing: Footing): Groundwork {
  const kerbs = kerbsOf(junction, arms);
  const asphalt = surfaceOf(junction.position, arms, kerbs).map((corners) => ({
    ...bedUnder(longestSideFirst(corners), footing),
    isInner: true,
  }));
  const sidewalks = kerbs.flatMap((kerb, index) => {
    const [first, next] = [arms[index], arms[(index + 1) % arms.length]];
    const rim = postsOf(kerb, inwardAt(first, 0), next.outward).map((post) =>
      beside(post, -mix(borderWidth(first.sidewalk), borderWidth(next.sidewalk), post.share)),
    );
    return kerb.slice(1).map((to, at) => bedUnder([kerb[at], to, rim[at], rim[at + 1]], footing));
  });
  return { beds: [...asphalt, ...sidewalks], portals: [] };
}

function longestSideFirst([a, b, c]: Triangle): Point[] {
  const turns = [
    [a, b, c],
    [b, c, a],
    [c, a, b],
  ];
  return turns.sort((one, other) => groundDistance(other[0], other[1]) - groundDistance(one[0], one[1]))[0];
}

/** It runs from the first corner to the second, leans toward the third, and lies below them all. */
function bedUnder(corners: Point[], footing: Footing): Bed {
  const [from, to] = corners;
  const run = groundDistance(from, to);
  const along = run > 0.01 ? { x: (to.x - from.x) / run, y: 0, z: (to.z - from.z) / run } : { x: 1, y: 0, z: 0 };
  const right = rightOf(along);
  const [aheads, asides] = [along, right].map((axis) => corners.map((corner) => dot(minus(corner, from), axis)));
  const grade = clamp((to.y - from.y) / (run || Infinity), -STEEPEST, STEEPEST);
  const rise = corners[2].y - from.y - grade * aheads[2];
  const lean = clamp((rise * asides[2]) / (asides[2] * asides[2] + SLIVER * SLIVER), -STEEPEST, STEEPEST);
  const [ahead, aside] = [aheads, asides].map((spread) => (Math.min(...spread) + Math.max(...spread)) / 2);
  const lowest = Math.min(
    ...corners.map(({ y }, at) => y - grade * (aheads[at] - ahead) - lean * (asides[at] - aside)),
  );
  return {
    centre: { ...offset(offset(from, along, ahead), right, aside), y: lowest - sinkUnder(corners) },
    alongX: along.x,
    alongZ: along.z,
    grade,
    lean,
    halfLength: Math.max(...aheads) - ahead,
    halfWidth: Math.max(...asides) - aside,
    footing,
  };
}
