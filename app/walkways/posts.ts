// Measuring along a line of posts.
import { between, clamp, distanceBetween, norm, remoteness } from '../maths/vectors';
import { thinned } from '../meshes/roads/polyline';
import type { Box } from '../network/layout-types';
import type { Point } from '../scene/types';
import type { Post } from './types';

/** How far a line may stray from the curve that it follows. */
export const TOLERANCE = 0.08;

/** From the middle of a body to the edge of what it walks on. */
export const ELBOW_ROOM = 0.3;

export const postAt = ({ x, y, z }: Point, spread: number): Post => ({ x, y, z, spread });

export const postBetween = (a: Post, b: Post, share: number): Post =>
  postAt(between(a, b, share), a.spread + (b.spread - a.spread) * share);

export function lengthAlong(posts: Post[]): number {
  let length = 0;
  for (let at = 1; at < posts.length; at++) length += distanceBetween(posts[at - 1], posts[at]);
  return length;
}

export function boxOfPosts(posts: Point[]): Box {
  const box = { minX: Infinity, minZ: Infinity, maxX: -Infinity, maxZ: -Infinity };
  for (const { x, z } of posts) {
    box.minX = Math.min(box.minX, x);
    box.minZ = Math.min(box.minZ, z);
    box.maxX = Math.max(box.maxX, x);
    box.maxZ = Math.max(box.maxZ, z);
  }
  return box;
}

export function nearestOnPosts(posts: Post[], point: Point): { distance: number; gap: number; post: Post } {
  let [distance, gap, nearest, nearestShare] = [0, Infinity, 1, 0];
  for (let at = 1, before = 0; at < posts.length; at++) {
    const a = posts[at - 1];
    const x = posts[at].x - a.x;
    const y = posts[at].y - a.y;
    const z = posts[at].z - a.z;
    const share = clamp(((point.x - a.x) * x + (point.z - a.z) * z) / (x * x + z * z || 1), 0, 1);
    const own = remoteness(norm(a.x + x * share - point.x, a.z + z * share - point.z), a.y + y * share - point.y);
    const length = norm(x, y, z);
    if (own < gap) {
      gap = own;
      distance = before + share * length;
      nearest = at;
      nearestShare = share;
    }
    before += length;
  }
  return { distance, gap, post: postBetween(posts[nearest - 1], posts[nearest], nearestShare) };
}

/** The part between two distances along them. */
export function postsBetween(posts: Post[], from: number, to: number): Post[] {
  const part: Post[] = [];
  for (let at = 1, before = 0; at < posts.length; at++) {
    const [a, b] = [posts[at - 1], posts[at]];
    const length = distanceBetween(a, b);
    const isLast = before + length >= to || at === posts.length - 1;
    const place = (distance: number) => postBetween(a, b, clamp((distance - before) / (length || 1), 0, 1));
    if (part.length === 0 && (before + length > from || isLast)) part.push(place(from));
    if (isLast) return [...part, place(to)];
    if (part.length > 0) part.push(b);
    before += length;
  }
  return part;
}

/** The same line with no side longer than `longest`. */
export const withMorePosts = (posts: Post[], longest: number): Post[] =>
  posts.flatMap((post, at) => {
    const count = at === 0 ? 1 : Math.ceil(distanceBetween(posts[at - 1], post) / longest);
    return Array.from({ length: count }, (_, step) =>
      at ? postBetween(posts[at - 1], post, (step + 1) / count) : post,
    );
  });

/** The fewest that keep its shape, each no wider than those left out beside it. */
export function withFewerPosts(posts: Post[]): Post[] {
  const kept = thinned(posts, TOLERANCE).map((post) => posts.indexOf(post));
  return kept.map((place, at) => {
    const beside = posts.slice(at > 0 ? kept[at - 1] + 1 : 0, kept.at(at + 1));
    return postAt(
      posts[place],
      beside.reduce((least, { spread }) => Math.min(least, spread), Infinity),
    );
  });
}
