// A link's course is its line as posts a few metres apart. Courses share the post at a hub, so a change of height or
// position can spread from one road into the next.
import { between, groundDistance } from '../../maths/vectors';
import type { Point } from '../../scene/types';
import { lengthOfLine, type Graph, type Hub, type Link, type Section } from '../graph/graph';
import { halfWidthOf } from '../records/road-types';

const POST_SPACING = 5;
/** The inner edge of a bend has at least this radius. */
export const TIGHTEST_INNER_RADIUS = 5;
const EASING_ROUNDS = 60;

export class Post implements Point {
  // Not whole numbers to begin with, or the first bridge would have every post in the map stored anew.
  x = NaN;
  y = NaN;
  z = NaN;
  /** Set at a hub: the courses that end there. */
  courses: Course[] | undefined = undefined;

  constructor(
    { x, z }: Point,
    readonly course: Course,
    readonly index: number,
  ) {
    this.x = x;
    this.y = 0;
    this.z = z;
  }
}

export interface Course {
  link: Link;
  posts: Post[];
  /** From each post to the next. */
  sections: Section[];
  spacing: number;
  /** How many posts have another road's asphalt where this one's sidewalk would be. */
  crowdedPosts: number;
}

export function coursesOf({ links }: Graph): Course[] {
  const hubPosts = new Map<Hub, Post>();
  return [...links].map((link) => {
    const { line } = link;
    const length = lengthOfLine(line);
    const steps = Math.max(link.ends[0].hub === link.ends[1].hub ? 6 : 2, Math.round(length / POST_SPACING));
    const course: Course = { link, posts: [], sections: [], spacing: length / steps, crowdedPosts: 0 };
    let [side, sideStart, sideLength] = [0, 0, groundDistance(line[0], line[1])];
    for (let index = 0; index <= steps; index++) {
      while (side < line.length - 2 && sideStart + sideLength < index * course.spacing) {
        sideStart += sideLength;
        sideLength = groundDistance(line[++side], line[side + 1]);
      }
      const point = between(line[side], line[side + 1], (index * course.spacing - sideStart) / (sideLength || 1));
      course.posts.push(new Post(point, course, index));
      course.sections.push(line[side].section);
    }
    course.sections[steps - 1] = course.sections[steps] = line.at(-2)!.section;
    link.ends.forEach(({ hub }, end) => {
      const post = hubPosts.get(hub) ?? course.posts[end * steps];
      hubPosts.set(hub, post);
      course.posts[end * steps] = post;
      (post.courses ??= []).push(course);
    });
    return course;
  });
}

export function neighboursOf(post: Post): Post[] {
  const { courses, course, index } = post;
  if (!courses) return [course.posts[index - 1], course.posts[index + 1]];
  return courses.flatMap(({ posts }) => [
    ...(posts[0] === post ? [posts[1]] : []),
    ...(posts.at(-1) === post ? [posts.at(-2)!] : []),
  ]);
}

/** Rounds off the corners that are too sharp for the road's width. */
export function easeBends({ posts, sections }: Course): void {
  let [first, last] = [1, posts.length - 2];
  for (let round = 0; round < EASING_ROUNDS && first <= last; round++) {
    const [from, to] = [Math.max(1, first), Math.min(posts.length - 2, last)];
    [first, last] = [Infinity, 0];
    for (let at = from; at <= to; at++) {
      const before = posts[at - 1];
      const post = posts[at];
      const after = posts[at + 1];
      const x = (before.x + after.x) / 2 - post.x;
      const z = (before.z + after.z) / 2 - post.z;
      if (x * x + z * z < 0.01) continue;
      const [bulge, chord] = [Math.sqrt(x * x + z * z), groundDistance(before, after)];
      if (8 * bulge * (halfWidthOf(sections[at]) + TIGHTEST_INNER_RADIUS) <= chord * chord) continue;
      post.x += x / 3;
      post.z += z / 3;
      first = Math.min(first, at - 1);
      last = at + 1;
    }
  }
}
