// The lines that roads give: a sidewalk along each side, one round each kerb of a junction, and its crosswalks.
import { groundDistance, offset, rightOf, scaled } from '../maths/vectors';
import { beside, postsOf, thinned } from '../meshes/roads/polyline';
import { KERB_HEIGHT } from '../meshes/roads/section';
import { cornersBetween, directionAt, pointAt } from '../network/curve';
import { endKerb } from '../network/roads/kerbs';
import type { Junction, JunctionArm, RoadShape } from '../network/roads/types';
import type { Point, Road } from '../scene/types';
import { crosswalkLines } from './crosswalks';
import { clearParts, SHIFTS } from './keep-clear';
import { ELBOW_ROOM, TOLERANCE } from './posts';
import type { TrafficSpace } from './traffic-space';
import type { WalkLine, Post } from './types';

const KERBSTONE = 0.2;

const middleOf = (sidewalk: number) => (sidewalk + KERBSTONE) / 2;
const spreadOn = (sidewalk: number) => Math.max(0.1, (sidewalk - KERBSTONE) / 2 - ELBOW_ROOM);

/** `side` is 1 for the right of the arm, looking outward. */
const mouthName = (nodeId: string, armId: string, side: number) => `${side} ${nodeId.length} ${nodeId} ${armId}`;

/** Along the left of an edge. */
function sidewalkPosts(edge: Point[], leaving: Point, arriving: Point, aside: number, widths: number[]): Post[] {
  return postsOf(edge, leaving, arriving).map((post) => {
    const width = widths[0] + (widths[1] - widths[0]) * post.share;
    const { x, y, z } = beside(post, -aside - middleOf(width));
    return { x, y: y + KERB_HEIGHT, z, spread: spreadOn(width) };
  });
}

export function roadLines({ id, from, to }: Road, shape: RoadShape, space: TrafficSpace, near: number[]): WalkLine[] {
  const { curve, start, end, profile } = shape;
  const ends = [pointAt(curve, start), pointAt(curve, end)];
  const isStraight = end - start - groundDistance(ends[0], ends[1]) < 1e-6;
  const middle = isStraight ? ends : thinned(cornersBetween(curve, start, end), TOLERANCE);
  const [leaving, arriving] = [directionAt(curve, start), directionAt(curve, end)];
  const widths = [profile.sidewalk, profile.sidewalk];
  const sides = [
    { nodes: [from, to], posts: sidewalkPosts(middle, leaving, arriving, profile.halfWidth, widths) },
    {
      nodes: [to, from],
      posts: sidewalkPosts(middle.toReversed(), scaled(arriving, -1), scaled(leaving, -1), profile.halfWidth, widths),
    },
  ];
  return sides.flatMap(({ nodes, posts }) => {
    const [startName, endName] = [mouthName(nodes[0], id, -1), mouthName(nodes[1], id, 1)];
    return clearParts({ kind: 'sidewalk', ownerId: id, posts, startName, endName }, space, near, SHIFTS.leftward).parts;
  });
}

/** A crosswalk's ends lie on the sidewalks round the kerbs. */
export function junctionLines(junction: Junction, space: TrafficSpace, near: number[]): WalkLine[] {
  const { id, arms, kerbs } = junction;
  const edgeOf = (arm: JunctionArm, side: number) => offset(arm.mouth, rightOf(arm.outward), side * arm.halfWidth);
  const corners = arms.map((first, index) => {
    const next = arms[(index + 1) % arms.length];
    const widest = Math.max(first.sidewalk, next.sidewalk);
    if (widest === 0) return [];
    const kerb = kerbs.at(index) ?? (arms.length === 1 ? endKerb(first) : [edgeOf(first, 1), edgeOf(next, -1)]);
    const widths = [first.sidewalk || widest, next.sidewalk || widest];
    const posts = sidewalkPosts(thinned(kerb, TOLERANCE), scaled(first.outward, -1), next.outward, 0, widths);
    const [startName, endName] = [mouthName(id, first.id, 1), mouthName(id, next.id, -1)];
    return clearParts({ kind: 'sidewalk', ownerId: id, posts, startName, endName }, space, near, SHIFTS.leftward).parts;
  });
  return [...corners.flat(), ...crosswalkLines(junction, corners, space, near)];
}
