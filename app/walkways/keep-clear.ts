// Keeps a line out of the traffic: it gives way a little where a bus swings over it, and is cut where that will not do.
import { minus, offset, rightOf } from '../maths/vectors';
import { postAt, withFewerPosts, withMorePosts } from './posts';
import type { TrafficSpace } from './traffic-space';
import type { WalkLine, Post } from './types';

const POST_SPACING = 1;
const LEAST_SPREAD = 0.1;

/** Metres to the left by which a post may be moved, in the order in which they are tried. */
export const SHIFTS = { leftward: [0, 0.2, 0.5, 0.9, 1.4, 2], none: [0] };
/** A shift this small leaves a sidewalk's line on its paving, and so may be made along the whole of it. */
const SLIGHT = 0.5;

/** Clear posts in a row, and the places of the first and of the one after the last. */
interface Run {
  posts: Post[];
  first: number;
  end: number;
}

/** The parts of a line that no vehicle can touch, and between each two the posts that were left out. */
export function clearParts(line: WalkLine, space: TrafficSpace, near: number[], shifts: number[]) {
  const isClear = (...posts: Post[]) => space.isClear(posts, near);
  for (const by of shifts.filter((each) => each <= SLIGHT)) {
    const posts = by === 0 ? line.posts : line.posts.map((_, at) => shifted(line.posts, at, by));
    if (space.isClear(posts, near)) return { parts: [{ ...line, posts }], gaps: [] };
  }
  const posts = withMorePosts(line.posts, POST_SPACING);
  const runs = clearRuns(posts, shifts, isClear).filter((run) => run.posts.length > 1);
  return {
    parts: runs.map((run) => ({
      ...line,
      posts: withFewerPosts(run.posts),
      startName: run.first === 0 ? line.startName : undefined,
      endName: run.end === posts.length ? line.endName : undefined,
    })),
    gaps: runs.slice(1).map((run, at) => posts.slice(runs[at].end, run.first)),
  };
}

/** It narrows as it moves, so that its outer edge stays where it was for as long as it can. */
function shifted(posts: Post[], at: number, by: number): Post {
  const right = rightOf(minus(posts[Math.min(at + 1, posts.length - 1)], posts[Math.max(at - 1, 0)]));
  return postAt(offset(posts[at], right, -by), Math.max(LEAST_SPREAD, posts[at].spread - by));
}

function clearRuns(posts: Post[], shifts: number[], isClear: (from: Post, to: Post) => boolean): Run[] {
  const runs: Run[] = [];
  const carriesOn = (run: Run, options: Post[]) => {
    const last = run.posts.at(-1)!;
    // Where it has to give way suddenly, the post before is narrowed too.
    for (const from of [last, postAt(last, LEAST_SPREAD)]) {
      const onward = options.find((option) => isClear(from, option));
      if (!onward) continue;
      run.posts.splice(-1, 1, from, onward);
      run.end++;
      return true;
    }
    return false;
  };
  posts.forEach((_, at) => {
    const options = shifts.map((by) => shifted(posts, at, by));
    if (runs.at(-1)?.end === at && carriesOn(runs.at(-1)!, options)) return;
    const afresh = options.find((option) => isClear(option, option));
    if (afresh) runs.push({ posts: [afresh], first: at, end: at + 1 });
  });
  return runs;
}
