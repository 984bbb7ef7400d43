// A map gives a road's middle but seldom its width, so roads drawn side by side may overlap. This eases them apart.
import { CLEARANCE } from '../../network/stop-lines';
import { lookOf } from '../records/road-types';
import { gapOf, LEAST_GAP, postsOf, sectionOf, type Contact, type Side } from './contacts';
import { neighboursOf, type Post } from './courses';

const MOST_ROUNDS = 40;
/** How much of a push reaches a post, by how many posts away it is. */
const FALL_OFF = [1, 0.85, 0.55, 0.25, 0.08];
const LONGEST_PUSH = 0.25;

export function makeRoom(contacts: Contact[]): void {
  const level = contacts.filter(({ a, b }) => Math.abs(postsOf(a)[0].y - postsOf(b)[0].y) < CLEARANCE + 0.8);
  for (let round = 0, isSettled = false; round < MOST_ROUNDS && !isSettled; round++) {
    isSettled = true;
    for (const contact of level) {
      const { x, z, metres } = gapOf(contact);
      if (metres > contact.needed - 0.1) continue;
      // Two roads on one line part to their own right.
      const [from, to] = postsOf(contact.a);
      const [awayX, awayZ] = metres > 0.01 ? [x / metres, z / metres] : [(from.z - to.z) / 5, (to.x - from.x) / 5];
      const step = Math.min(LONGEST_PUSH, (contact.needed - metres) / 3);
      push(contact.a, awayX * step, awayZ * step);
      push(contact.b, -awayX * step, -awayZ * step);
      isSettled = false;
    }
  }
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
