// Covers a course with few roads. Each reaches as far as it can while staying close to the posts, and the two at a
// joint share their direction there, so the joint is flush and lanes run through it.
import { clamp, dot, minus, norm, offset, scaled, unit } from '../../maths/vectors';
import { arcControls } from '../../network/curve';
import type { Point } from '../../scene/types';
import type { Section } from '../graph/graph';
import type { Course } from './courses';
import { jointsOf } from './joints';

/** In metres. Beside another road there is less to spare. */
const TOLERANCE = { open: 0.9, crowded: 0.35, height: 0.35 };
/** One curve turns through no more than about 100°. */
const SHARPEST_COSINE = -0.2;
const FEWEST_STEPS = 2;

export interface Piece {
  /** Posts of its course. */
  from: number;
  to: number;
  section: Section;
  /** Left out where it is straight from hub to hub. */
  directions?: [Point, Point];
}

export function fitCurves(course: Course): Piece[] {
  const { posts } = course;
  const steps = posts.length - 1;
  const { first, last, cuts, sections } = jointsOf(course);
  const tolerance = course.crowdedPosts > 0 ? TOLERANCE.crowded : TOLERANCE.open;
  const chord = unit(minus(posts[steps], posts[0]));
  if (cuts.length === 2 && posts[0] !== posts[steps] && strayOf(course, 0, steps, [chord, chord], tolerance) <= 1)
    return [{ from: 0, to: steps, section: sections[0] }];

  const fit = (from: number, to: number) => {
    const options = directionsBetween(posts, from, to).map((directions) => ({
      directions,
      stray: strayOf(course, from, to, directions, tolerance),
    }));
    return options.reduce((best, option) => (option.stray < best.stray ? option : best));
  };
  const pieces: Piece[] = [];
  cuts.slice(1).forEach((end, stretch) => {
    for (let from = cuts[stretch]; from < end;) {
      const [nearest, furthest] = [Math.max(from + FEWEST_STEPS, first), Math.min(end - FEWEST_STEPS, last)];
      let to = end;
      const { stray } = fit(from, end);
      if (stray > 1 && nearest <= furthest) to = furthestFit(nearest, furthest, (at) => fit(from, at).stray <= 1);
      // Two junctions want all of it, but one curve cannot follow it at all.
      else if (stray > 4 && end - from >= 2 * FEWEST_STEPS && end - from === steps) to = steps >> 1;
      pieces.push({ from, to, section: sections[stretch], directions: fit(from, to).directions });
      from = to;
    }
  });
  return pieces;
}

/** Strides on past a miss or two, as a longer curve may fit where a shorter one does not. */
function furthestFit(nearest: number, furthest: number, fits: (to: number) => boolean): number {
  let best = nearest;
  for (let to = nearest + 1, misses = 0; to <= furthest && misses < 4; to += 1 + ((to - nearest) >> 3)) {
    if (fits(to)) [best, misses] = [to, 0];
    else misses++;
  }
  return best;
}

/** At a joint the direction is the course's own. At a hub it is free, and may instead be what makes an even arc. */
function directionsBetween(posts: Point[], from: number, to: number): [Point, Point][] {
  const steps = posts.length - 1;
  const tangentAt = (at: number) => unit(minus(posts[Math.min(steps, at + 1)], posts[Math.max(0, at - 1)]));
  const [leaving, arriving, chord] = [tangentAt(from), tangentAt(to), unit(minus(posts[to], posts[from]))];
  const mirrored = (direction: Point) => offset(scaled(direction, -1), chord, 2 * dot(direction, chord));
  const options: [Point, Point][] = [[leaving, arriving]];
  if (posts[from] === posts[to]) return options;
  if (from === 0) options.push([mirrored(arriving), arriving]);
  if (to === steps) options.push([leaving, mirrored(leaving)]);
  return options;
}

/** How far the curve strays from the posts, as a share of what is allowed. */
function strayOf(
  { posts }: Course,
  from: number,
  to: number,
  [leaving, arriving]: [Point, Point],
  tolerance: number,
): number {
  const chord = unit(minus(posts[to], posts[from]));
  if (dot(leaving, arriving) < SHARPEST_COSINE || dot(leaving, chord) < 0.5 || dot(arriving, chord) < 0.5)
    return Infinity;
  const [a, b, c, d] = arcControls(posts[from], leaving, posts[to], arriving);
  const point = { x: 0, y: 0, z: 0 };
  let [worst, side] = [0, from];
  for (let step = 1, samples = Math.max(4, to - from); step < samples; step++) {
    const t = step / samples;
    const s = 1 - t;
    const wa = s * s * s;
    const wb = 3 * s * s * t;
    const wc = 3 * s * t * t;
    const wd = t * t * t;
    point.x = wa * a.x + wb * b.x + wc * c.x + wd * d.x;
    point.y = wa * a.y + wb * b.y + wc * c.y + wd * d.y;
    point.z = wa * a.z + wb * b.z + wc * c.z + wd * d.z;
    while (side < to - 1 && shareAlong(point, posts[side], posts[side + 1]) > 1) side++;
    const p = posts[side];
    const q = posts[side + 1];
    const share = clamp(shareAlong(point, p, q), 0, 1);
    const aside = norm(p.x + (q.x - p.x) * share - point.x, p.z + (q.z - p.z) * share - point.z);
    const above = Math.abs(p.y + (q.y - p.y) * share - point.y);
    worst = Math.max(worst, aside / tolerance, above / TOLERANCE.height);
  }
  return worst;
}

function shareAlong(point: Point, from: Point, to: Point): number {
  const x = to.x - from.x;
  const z = to.z - from.z;
  return ((point.x - from.x) * x + (point.z - from.z) * z) / (x * x + z * z || 1);
}
