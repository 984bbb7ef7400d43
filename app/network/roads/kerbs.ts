// The kerb from each arm to the next: in along one edge, round the corner that their wedge gives, and out along the other.
import { cosDegrees, sinDegrees } from '../../maths/angles';
import { distanceBetween, dot, norm, offset, origin, rightOf } from '../../maths/vectors';
import type { Point } from '../../scene/types';
import { arcBetween } from '../curve';
import { lineOnArm, outwardAt, pointOnArm } from './beside';
import type { StripEnd } from './strips';
import type { JunctionArm } from './types';
import { REFLEX_WEDGE, SHORTEST_TRIM, trunkOf, WIDEST_WEDGE, type Wedge } from './wedges';

/** A branch's kerb eases out of its trunk's over twice this length. */
const BRANCH_EASING = 6;
const ABREAST_COSINE = 0.5;
const NARROWEST_NOSE = 0.3;

export function kerbsOf(ends: StripEnd[], wedges: Wedge[], trims: number[]): Point[][] {
  if (trims.every((trim) => trim === 0)) return [];
  return wedges.map(({ degrees, onFirst, onNext, onTrunks }, index) => {
    const after = (index + 1) % ends.length;
    const least =
      ends.length === 2 ? Infinity : degrees > WIDEST_WEDGE && degrees <= REFLEX_WEDGE ? SHORTEST_TRIM.junction : 0;
    const edgeOf = (arm: number, side: 1 | -1, wanted: number): Edge => {
      const until = Math.min(Math.max(wanted, least), trims[arm]);
      return edgeInward(
        ends[arm],
        side,
        trims[arm],
        until,
        onTrunks?.[side > 0 ? 0 : 1] ? trunkOf(ends, wedges, arm, side) : undefined,
      );
    };
    const [leaving, rejoining] = [edgeOf(index, 1, onFirst), edgeOf(after, -1, onNext)];
    const inward = offset(origin(), leaving.outward, -1);
    const [from, to] = [leaving.points.at(-1)!, rejoining.points.at(-1)!];
    // Arms that end side by side, before they have parted, leave no room for a corner: an arc would be a loop.
    const isUnparted =
      degrees < WIDEST_WEDGE &&
      dot(leaving.outward, rejoining.outward) > ABREAST_COSINE &&
      dot(offset(to, from, -1), rightOf(offset(leaving.outward, rejoining.outward))) < NARROWEST_NOSE;
    const arc = isUnparted ? [] : arcBetween(from, inward, to, rejoining.outward);
    return withoutIdlePoints([...leaving.points, ...arc, ...rejoining.points.toReversed()]);
  });
}

/** One side of an arm from its mouth inward, and the direction away from the node where that ends. */
interface Edge {
  points: Point[];
  outward: Point;
}

/** Near the node a narrow branch lies wholly within the road that it leaves, whose edge is then the kerb. */
function edgeInward(end: StripEnd, side: 1 | -1, trim: number, until: number, trunk: StripEnd | undefined): Edge {
  const toEdge = ({ strip }: StripEnd) => side * strip.profile.halfWidth;
  const edgeAt = (arm: StripEnd, distance: number) => pointOnArm(arm, distance, toEdge(arm));
  const isWithin = (wider: StripEnd, distance: number) =>
    side * dot(offset(edgeAt(end, distance), edgeAt(wider, distance), -1), rightOf(outwardAt(wider, distance))) < 0;
  let emerges = until;
  while (trunk && emerges < trim && isWithin(trunk, emerges)) emerges++;
  if (!trunk || emerges === until) {
    return { points: lineOnArm(end, trim, until, toEdge(end)), outward: outwardAt(end, until) };
  }
  const [outer, inner] = [Math.min(trim, emerges + BRANCH_EASING), Math.max(until, emerges - BRANCH_EASING)];
  const inwardAt = (arm: StripEnd, distance: number) => offset(origin(), outwardAt(arm, distance), -1);
  const points = [
    ...lineOnArm(end, trim, outer, toEdge(end)),
    ...arcBetween(edgeAt(end, outer), inwardAt(end, outer), edgeAt(trunk, inner), inwardAt(trunk, inner)),
    ...lineOnArm(trunk, inner, until, toEdge(trunk)),
  ];
  return { points, outward: outwardAt(trunk, until) };
}

/** Drops points that repeat, or that lie within a centimetre of the line between their neighbours. */
function withoutIdlePoints(points: Point[]): Point[] {
  const kept = [points[0]];
  const last = points[points.length - 1];
  for (let at = 1; at < points.length - 1; at++) {
    const before = kept[kept.length - 1];
    const point = points[at];
    const x = points[at + 1].x - before.x;
    const z = points[at + 1].z - before.z;
    const bulge = Math.abs((point.z - before.z) * x - (point.x - before.x) * z) / (norm(x, z) || 1);
    const span = distanceBetween(before, point);
    if (span > 0.05 && (bulge > 0.01 || span > 8) && distanceBetween(point, last) > 0.05) kept.push(point);
  }
  return kept.concat(last);
}

const END_CORNERS = 16;
const DEEPEST_END = 5;

/** Half an oval that closes a dead end, from the arm's right edge round to its left. */
export const endKerb = ({ mouth, outward, halfWidth }: JunctionArm): Point[] =>
  Array.from({ length: END_CORNERS + 1 }, (_, corner) => {
    const degrees = (180 * corner) / END_CORNERS;
    const across = offset(mouth, rightOf(outward), halfWidth * cosDegrees(degrees));
    return offset(across, { ...outward, y: 0 }, -Math.min(halfWidth, DEEPEST_END) * sinDegrees(degrees));
  });
