// A map gives a road's middle but seldom its width, so roads drawn side by side may overlap. This eases them apart.
import { dot, rightOf } from '../../maths/vectors';
import { CLEARANCE } from '../../network/stop-lines';
import { lookOf } from '../records/road-types';
import {
  alignmentOf,
  directionOf,
  gapOf,
  isBranching,
  LEAST_GAP,
  postsOf,
  sectionOf,
  type Contact,
  type Side,
} from './contacts';
import { neighboursOf, type Course, type Post } from './courses';

const MOST_ROUNDS = 40;
/** How much of a push reaches a post, by how many posts away it is. */
const FALL_OFF = [1, 0.85, 0.55, 0.25, 0.08];
/** With more posts than this, a course may be on one side of another at its start and on the other at its end. */
const LONG_COURSE = 40;
const LONGEST_PUSH = 0.25;

export function makeRoom(contacts: Contact[]): void {
  const level = contacts.filter(({ a, b }) => Math.abs(postsOf(a)[0].y - postsOf(b)[0].y) < CLEARANCE + 0.8);
  const sides = sidesOf(level);
  for (let round = 0, isSettled = false; round < MOST_ROUNDS && !isSettled; round++) {
    isSettled = true;
    for (const contact of level) {
      const gap = gapOf(contact);
      const side = sides.get(contact);
      if (!side && gap.metres > contact.needed - 0.1) continue;
      const right = rightOf(directionOf(contact.b));
      const toRight = gap.x * right.x + gap.z * right.z;
      const isAstray = gap.metres < 0.01 || (side !== undefined && toRight * side < 0);
      const lacking = contact.needed - (isAstray ? -Math.abs(toRight) : gap.metres);
      if (lacking < 0.1) continue;
      const step = Math.min(LONGEST_PUSH, lacking / 3);
      const [away, scale] = isAstray ? [right, step * (side ?? 1)] : [gap, step / gap.metres];
      push(contact.a, away.x * scale, away.z * scale);
      push(contact.b, -away.x * scale, -away.z * scale);
      isSettled = false;
    }
  }
  markCrowded(level);
}

function markCrowded(level: Contact[]): void {
  const crowded = new Set<Post>();
  for (const contact of level) {
    if (contact.isParting) continue;
    const spare = gapOf(contact).metres - contact.needed + LEAST_GAP;
    for (const side of [contact.a, contact.b]) {
      const [post] = postsOf(side);
      if (spare >= lookOf(sectionOf(side)).sidewalk || crowded.has(post)) continue;
      crowded.add(post);
      side.course.crowdedPosts++;
    }
  }
}

/** Two roads that part slowly keep to the sides on which they mostly are, lest they be pushed into a plait. */
function sidesOf(contacts: Contact[]): Map<Contact, number> {
  const votes = new Map<Course, Map<Course, number[]>>();
  const ballots = contacts.flatMap((contact) => {
    const [{ a, b }, alignment] = [contact, alignmentOf(contact)];
    if (!isBranching(contact) || a.course === b.course) return [];
    const rivals = votes.get(a.course) ?? votes.set(a.course, new Map()).get(a.course)!;
    const tallies = rivals.get(b.course) ?? rivals.set(b.course, [0, 0, 0, 0]).get(b.course)!;
    const way =
      Number(alignment > 0) + 2 * Number(a.index > a.course.posts.length / 2 && a.course.posts.length > LONG_COURSE);
    tallies[way] += dot({ ...gapOf(contact), y: 0 }, rightOf(directionOf(b)));
    return [{ contact, tallies, way }];
  });
  return new Map(ballots.map(({ contact, tallies, way }) => [contact, Math.sign(tallies[way]) || 1]));
}

function push(side: Side, x: number, z: number): void {
  const reached = new Set(postsOf(side));
  let ring = [...reached];
  for (const share of FALL_OFF) {
    for (const post of ring) {
      post.x += x * share;
      post.z += z * share;
    }
    ring = ring.flatMap(neighboursOf).filter((post) => !reached.has(post) && reached.add(post));
  }
}
