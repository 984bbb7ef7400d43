// Keeps a line out of the traffic: it gives way a little where a bus swings over it, and is cut where that will not do.
import { minus, offset, rightOf } from '../maths/vectors';
import { postAt, withMorePosts } from './posts';
import type { TrafficSpace } from './traffic-space';
import type { Line, Post } from './types';

const POST_SPACING = 1;
const LEAST_SPREAD = 0.1;

/** Metres to the left by which a post may be moved, in the order in which they are tried. */
export const SHIFTS = { leftward: [0, 0.2, 0.5, 0.9, 1.4, 2], none: [0] };

/** The parts of a line that no vehicle can touch, and between each two the posts that were left out. */
export function clearParts(line: Line, space: TrafficSpace, near: number[], shifts: number[]) {
  const lanes = space.touchesOf(line.posts, near).length > 0 ? near : [];
  if (lanes.length === 0) return { parts: [line], gaps: [] };
  const posts = withMorePosts(line.posts, POST_SPACING);
  const isClear = (a: Post, b: Post) => space.touchesOf([a, b], lanes).length === 0;
  const runs: { posts: Post[]; first: number }[] = [];
  posts.forEach((post, at) => {
    const right = rightOf(minus(posts[Math.min(at + 1, posts.length - 1)], posts[Math.max(at - 1, 0)]));
    const options = shifts.map((by) => postAt(offset(post, right, -by), Math.max(LEAST_SPREAD, post.spread - by)));
    const run = runs.at(-1);
    const last = run && run.first + run.posts.length === at ? run.posts.at(-1)! : undefined;
    const onward = last && options.find((option) => isClear(last, option));
    // Where it has to give way suddenly, the posts before are taken to be as narrow.
    const narrowed = last && postAt(last, LEAST_SPREAD);
    const sudden = narrowed && !onward ? options.find((option) => isClear(narrowed, option)) : undefined;
    const afresh = (onward ?? sudden) ? undefined : options.find((option) => isClear(option, option));
    if (onward) run!.posts.push(onward);
    else if (sudden) run!.posts.splice(-1, 1, narrowed!, sudden);
    else if (afresh) runs.push({ posts: [afresh], first: at });
  });
  const kept = runs.filter((run) => run.posts.length > 1);
  const endOf = (run: (typeof runs)[number]) => run.first + run.posts.length;
  return {
    parts: kept.map((run) => ({
      ...line,
      posts: run.posts,
      startName: run.first === 0 ? line.startName : undefined,
      endName: endOf(run) === posts.length ? line.endName : undefined,
    })),
    gaps: kept.slice(1).map((run, at) => posts.slice(endOf(kept[at]), run.first)),
  };
}
