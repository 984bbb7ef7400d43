// The lines of a junction's crosswalks, each from the sidewalk round one kerb to the sidewalk round another.
import { minus, offset, rightOf, unit } from '../maths/vectors';
import { KERB_HEIGHT } from '../meshes/roads/section';
import { CROSSWALK, CROSSWALK_DEPTH } from '../network/roads/crosswalks';
import type { Junction, JunctionArm } from '../network/roads/types';
import type { Point } from '../scene/types';
import { ELBOW_ROOM, nearestOnPosts, postAt } from './posts';
import type { TrafficSpace } from './traffic-space';
import type { WalkLine, Post } from './types';

/** An end is looked for this far from where it would be on a straight kerb. */
const FURTHEST_KERB = 5;
const WHOLE_WIDTH = (CROSSWALK.from - CROSSWALK.to) / 2 - ELBOW_ROOM;
/** At a cramped junction people keep to a narrow line further in, out of reach of those who wait at the mouth. */
const FITS = [
  { depth: CROSSWALK_DEPTH, spread: WHOLE_WIDTH },
  { depth: CROSSWALK_DEPTH, spread: 0.2 },
  { depth: -CROSSWALK.to, spread: 0.1 },
];

/** `corners[i]` is what is clear of the sidewalk from arm i to the next. */
export function crosswalkLines(
  { id, arms }: Junction,
  corners: WalkLine[][],
  space: TrafficSpace,
  near: number[],
): WalkLine[] {
  return arms.flatMap((arm, index): WalkLine[] => {
    // Arms with no sidewalk between them, such as the two halves of a divided road, are crossed in one go.
    const count = arms.findIndex((_, after) => corners[(index + after) % arms.length].length > 0) + 1;
    const crossed = [...arms, ...arms].slice(index, index + count);
    const [left, right] = [corners.at(index - 1)!, corners.at((index + count - 1) % arms.length)!];
    if (left.length === 0 || left === right || !crossed.every(({ hasCrosswalk }) => hasCrosswalk)) return [];
    for (const fit of FITS) {
      // Over tracks it runs straight from where the sidewalk stops to where it carries on.
      const posts = arm.isRail
        ? [left[0].posts[0], right.at(-1)!.posts.at(-1)!]
        : postsAcross(crossed, left, right, fit);
      const touches = posts && space.touchesOf(posts, near);
      if (touches?.every(({ lane }) => space.lanes[lane].turn))
        return [{ kind: 'crosswalk', ownerId: id, armId: arm.id, posts: posts!, touches }];
    }
    return [];
  });
}

function postsAcross(
  arms: JunctionArm[],
  left: WalkLine[],
  right: WalkLine[],
  fit: (typeof FITS)[number],
): Post[] | undefined {
  const placeOn = ({ mouth, outward }: JunctionArm, toRight: number) =>
    offset(offset(mouth, outward, -fit.depth), rightOf(outward), toRight);
  const endOn = (lines: WalkLine[], arm: JunctionArm, side: number) => {
    const wanted = placeOn(arm, side * (arm.halfWidth + arm.sidewalk / 2));
    const found = lines.map(({ posts }) => nearestOnPosts(posts, wanted)).filter(({ gap }) => gap < FURTHEST_KERB);
    const post = found.sort((a, b) => a.gap - b.gap).at(0)?.post;
    return post && postAt(post, Math.min(post.spread, fit.spread));
  };
  const [from, to] = [endOn(left, arms[0], -1), endOn(right, arms.at(-1)!, 1)];
  if (!from || !to) return undefined;
  const middles = arms.length > 1 ? arms.map((arm) => postAt(placeOn(arm, 0), fit.spread)) : [];
  const offKerb = (end: Post, toward: Point) => {
    const point = offset(end, unit(minus(toward, end)), end.spread + 2 * ELBOW_ROOM);
    return postAt({ ...point, y: end.y - KERB_HEIGHT }, fit.spread);
  };
  return [from, offKerb(from, middles.at(0) ?? to), ...middles, offKerb(to, middles.at(-1) ?? from), to];
}
