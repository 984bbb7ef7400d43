// The lines that roads give: a sidewalk along each side, one round each kerb of a junction, and its crosswalks.
import { groundDistance, minus, offset, rightOf, scaled, unit } from '../maths/vectors';
import { beside, postsOf, thinned } from '../meshes/roads/polyline';
import { KERB_HEIGHT } from '../meshes/roads/section';
import { cornersBetween, directionAt, pointAt } from '../network/curve';
import { CROSSWALK, CROSSWALK_DEPTH } from '../network/roads/crosswalks';
import type { Junction, JunctionArm, RoadShape } from '../network/roads/types';
import type { Point, Road } from '../scene/types';
import { clearParts, SHIFTS } from './keep-clear';
import { nearestOnPosts, postAt } from './posts';
import type { TrafficSpace } from './traffic-space';
import type { Line, Post } from './types';

/** From the middle of a body to the edge of what it walks on. */
const ELBOW_ROOM = 0.3;
const KERBSTONE = 0.2;
/** A crosswalk's end is looked for this far from where it would be on a straight kerb. */
const FURTHEST_KERB = 5;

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

export function roadLines({ id, from, to }: Road, shape: RoadShape, space: TrafficSpace, near: number[]): Line[] {
  const { curve, start, end, profile } = shape;
  const ends = [pointAt(curve, start), pointAt(curve, end)];
  const isStraight = end - start - groundDistance(ends[0], ends[1]) < 1e-6;
  const middle = isStraight ? ends : thinned(cornersBetween(curve, start, end));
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
export function junctionLines(junction: Junction, space: TrafficSpace, near: number[]): Line[] {
  const { id, arms, kerbs } = junction;
  const edgeOf = (arm: JunctionArm, side: number) => offset(arm.mouth, rightOf(arm.outward), side * arm.halfWidth);
  const corners = arms.map((first, index) => {
    const next = arms[(index + 1) % arms.length];
    const widest = Math.max(first.sidewalk, next.sidewalk);
    if (widest === 0) return [];
    const kerb = kerbs.at(index) ?? [edgeOf(first, 1), edgeOf(next, -1)];
    const widths = [first.sidewalk || widest, next.sidewalk || widest];
    const posts = sidewalkPosts(thinned(kerb), scaled(first.outward, -1), next.outward, 0, widths);
    const [startName, endName] = [mouthName(id, first.id, 1), mouthName(id, next.id, -1)];
    return clearParts({ kind: 'sidewalk', ownerId: id, posts, startName, endName }, space, near, SHIFTS.leftward).parts;
  });
  const crosswalks = arms.flatMap((arm, index): Line[] => {
    if (!arm.hasCrosswalk) return [];
    const posts = (arm.isRail ? postsOverTracks : crosswalkPosts)(arm, corners.at(index - 1)!, corners[index]);
    return posts
      ? [{ kind: 'crosswalk', ownerId: id, armId: arm.id, posts, touches: space.touchesOf(posts, near) }]
      : [];
  });
  return [...corners.flat(), ...crosswalks];
}

/** Straight from where the sidewalk stops to where it carries on. */
function postsOverTracks(_: JunctionArm, left: Line[], right: Line[]): Post[] | undefined {
  return left.length > 0 && right.length > 0 ? [left[0].posts[0], right.at(-1)!.posts.at(-1)!] : undefined;
}

function crosswalkPosts(arm: JunctionArm, left: Line[], right: Line[]): Post[] | undefined {
  const middle = offset(arm.mouth, arm.outward, -CROSSWALK_DEPTH);
  const [from, to] = [left, right].map((lines, side) => {
    const wanted = offset(middle, rightOf(arm.outward), (2 * side - 1) * (arm.halfWidth + middleOf(arm.sidewalk)));
    const found = lines.map(({ posts }) => nearestOnPosts(posts, wanted)).filter(({ gap }) => gap < FURTHEST_KERB);
    return found.sort((a, b) => a.gap - b.gap).at(0)?.post;
  });
  if (!from || !to) return undefined;
  const across = unit(minus(to, from));
  const spread = (CROSSWALK.from - CROSSWALK.to) / 2 - ELBOW_ROOM;
  const offKerb = (end: Post, way: number) =>
    postAt({ ...offset(end, across, way * (end.spread + 2 * ELBOW_ROOM)), y: end.y - KERB_HEIGHT }, spread);
  return [from, offKerb(from, 1), offKerb(to, -1), to];
}
