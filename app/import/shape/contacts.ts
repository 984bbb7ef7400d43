// Finds where roads come close to one another, seen from above, other than where they part from a junction.
import Flatbush from 'flatbush';
import { clamp, dot, groundDistance, minus, unit } from '../../maths/vectors';
import type { Point } from '../../scene/types';
import { halfWidthOf } from '../records/road-types';
import { TIGHTEST_INNER_RADIUS, type Course } from './courses';

/** Roads that meet may be this close for each metre that it is from one to the other by road: about 17°. */
const PARTING = 0.15;
/** Between two roads' asphalt. */
export const LEAST_GAP = 0.8;
/** Room for two sidewalks, and for roads to be moved. */
const MARGIN = 4;
/** Round a hairpin, the two legs keep a turning circle apart, or this share of the way from one to the other. */
const HAIRPIN = { length: 70, share: 0.62 };
const LONGEST_BRANCHING = 200;
const SIDES_IN_A_BOX = 6;

/** The stretch of a course from one post to the next. */
export interface Side {
  course: Course;
  index: number;
}

export interface Contact {
  a: Side;
  b: Side;
  /** How far apart the two centre lines must be. */
  needed: number;
  /** Whether they are close only because they share a junction. */
  isParting: boolean;
  /** From one to the other, along one course or through a hub that the two share; otherwise infinite. */
  byRoad: number;
}

export const postsOf = ({ course, index }: Side) => [course.posts[index], course.posts[index + 1]] as const;
export const sectionOf = ({ course, index }: Side) => course.sections[index];

export function findContacts(courses: Course[]): Contact[] {
  const runs = courses.flatMap((course) =>
    Array.from({ length: Math.ceil((course.posts.length - 1) / SIDES_IN_A_BOX) }, (_, run) => {
      const first = run * SIDES_IN_A_BOX;
      const last = Math.min(first + SIDES_IN_A_BOX, course.posts.length - 1);
      const box: [number, number, number, number] = [Infinity, Infinity, -Infinity, -Infinity];
      for (let at = first; at <= last; at++) {
        const [{ x, z }, reach] = [course.posts[at], halfWidthOf(course.sections[at]) + MARGIN / 2];
        box[0] = Math.min(box[0], x - reach);
        box[1] = Math.min(box[1], z - reach);
        box[2] = Math.max(box[2], x + reach);
        box[3] = Math.max(box[3], z + reach);
      }
      return { course, first, last, box };
    }),
  );
  const index = new Flatbush(runs.length);
  for (const { box } of runs) index.add(...box);
  index.finish();

  const contacts: Contact[] = [];
  runs.forEach((run, own) => {
    for (const found of index.search(...run.box, (other) => other >= own).sort((a, b) => a - b)) {
      const other = runs[found];
      for (let a = run.first; a < run.last; a++)
        for (let b = other === run ? a + 3 : other.first; b < other.last; b++)
          addContact(contacts, run.course, a, other.course, b);
    }
  });
  return contacts;
}

function addContact(contacts: Contact[], first: Course, a: number, second: Course, b: number): void {
  const x = (first.posts[a].x + first.posts[a + 1].x - second.posts[b].x - second.posts[b + 1].x) / 2;
  const z = (first.posts[a].z + first.posts[a + 1].z - second.posts[b].z - second.posts[b + 1].z) / 2;
  const gap = Math.sqrt(x * x + z * z);
  const byRoad = distanceByRoad(first, a + 0.5, second, b + 0.5);
  if (first === second && byRoad < HAIRPIN.length && gap < HAIRPIN.share * byRoad) {
    const needed = Math.min(HAIRPIN.share * byRoad, 2 * (halfWidthOf(first.sections[a]) + TIGHTEST_INNER_RADIUS));
    const sides = { a: { course: first, index: a }, b: { course: second, index: b } };
    return void (gap < needed + MARGIN && contacts.push({ ...sides, needed, byRoad, isParting: true }));
  }
  if (gap > 2.5 * PARTING * byRoad) return;
  const full = halfWidthOf(first.sections[a]) + halfWidthOf(second.sections[b]) + LEAST_GAP;
  if (gap > full + MARGIN) return;
  const needed = Math.min(full, PARTING * byRoad);
  contacts.push({
    a: { course: first, index: a },
    b: { course: second, index: b },
    needed,
    byRoad,
    isParting: needed < full,
  });
}

function distanceByRoad(first: Course, a: number, second: Course, b: number): number {
  let shortest = first === second ? Math.abs(a - b) * first.spacing : Infinity;
  for (let ends = 0; ends < 4; ends++) {
    const endA = ends & 1 ? first.posts.length - 1 : 0;
    const endB = ends & 2 ? second.posts.length - 1 : 0;
    if (first.posts[endA] === second.posts[endB])
      shortest = Math.min(shortest, Math.abs(a - endA) * first.spacing + Math.abs(b - endB) * second.spacing);
  }
  return shortest;
}

/** From the nearest point of side b to the middle of side a. */
export function gapOf({ a, b }: Contact): { x: number; z: number; metres: number } {
  const [[p, q], [from, to]] = [postsOf(a), postsOf(b)];
  const [awayX, awayZ, alongX, alongZ] = [
    (p.x + q.x) / 2 - from.x,
    (p.z + q.z) / 2 - from.z,
    to.x - from.x,
    to.z - from.z,
  ];
  const share = clamp((awayX * alongX + awayZ * alongZ) / (alongX * alongX + alongZ * alongZ || 1), 0, 1);
  const [x, z] = [awayX - alongX * share, awayZ - alongZ * share];
  return { x, z, metres: Math.sqrt(x * x + z * z) };
}

export const directionOf = (side: Side): Point => unit(minus(postsOf(side)[1], postsOf(side)[0]));

/** 1 where the two run the same way, and −1 where they run against each other. */
export const alignmentOf = ({ a, b }: Contact): number => dot(directionOf(a), directionOf(b));

/** Whether the two run side by side from a junction close by. If they cross there, that is a slip of the pen. */
export const isBranching = (contact: Contact): boolean =>
  contact.byRoad < LONGEST_BRANCHING && Math.abs(alignmentOf(contact)) > (contact.isParting ? 0.9 : 0.97);

export function isCrossing({ a, b }: Contact): boolean {
  const [first, second] = [postsOf(a), postsOf(b)];
  const straddles = ([p, q]: typeof first, ends: typeof first) => {
    const [left, right] = ends.map(({ x, z }) => (q.x - p.x) * (z - p.z) - (q.z - p.z) * (x - p.x));
    return left > 0 !== right > 0 && groundDistance(p, q) > 0;
  };
  return !first.some((post) => second.includes(post)) && straddles(first, second) && straddles(second, first);
}
