// Heights. Bridges rise and tunnels sink, and wherever one road passes over another, the two are parted by enough for
// a lorry. Each change of height spreads along the roads around it as a ramp.
import FlatQueue from 'flatqueue';
import { addTo } from '../../maths/lists';
import { groundDistance } from '../../maths/vectors';
import { count, STREET_CLASSES, type Tally } from '../street-map';
import { gapOf, isBranching, isCrossing, postsOf, sectionOf, type Contact, type Side } from './contacts';
import { neighboursOf, type Course, type Post } from './courses';

/** From road to road. */
export const STOREY = 6;
const GRADE = { usual: 0.06, steepest: 0.16 };
/** Roads that cross are kept apart for this far from the crossing. */
const CROSSING_REACH = 45;
const MOST_ROUNDS = 6;
const HIGHEST = 30;

interface Overpass {
  /** The post that gives way, and the one that it must clear. */
  moved: Post;
  other: Post;
  /** 1 to go over it, −1 to go under. */
  way: number;
  grade: number;
  /** The crossing that calls for it. */
  decider: Contact;
}

/** Returns the contacts that are left for the roads to settle by moving sideways. */
export function setLevels(courses: Course[], contacts: Contact[], leftOut: Tally): Contact[] {
  const crossings = new Map<Course, Contact[]>();
  for (const contact of contacts.filter((each) => isCrossing(each) && !isBranching(each)))
    addTo(crossings, contact.a.course, contact);

  const [beside, level] = [[] as Contact[], new Set<Contact>()];
  let overpasses: Overpass[] = [];
  for (const contact of contacts) {
    const { a, b } = contact;
    const isNear = (each: Contact) =>
      each.b.course === b.course && groundDistance(postsOf(each.a)[0], postsOf(a)[0]) < CROSSING_REACH;
    const crossing = crossings.get(a.course)?.find(isNear);
    const isStacked = layerOf(a) !== layerOf(b) && !contact.isParting && gapOf(contact).metres < contact.needed / 2;
    const found = crossing || isStacked ? overpassesAt(contact, crossing ?? contact) : undefined;
    if (found) overpasses.push(...found);
    else if (crossing && isCrossing(contact)) level.add(crossing);
    if (!crossing) beside.push(contact);
  }

  // Down first, so that what passes over a tunnel stays on the ground.
  overpasses.sort((first, second) => first.way - second.way);
  for (let restless = settle(courses, overpasses); restless.size > 0; restless = settle(courses, overpasses)) {
    // These lift one another without end. Steeper ramps may part them; if not, they stay level.
    const gentle = [...restless].filter(({ grade }) => grade < GRADE.steepest);
    for (const overpass of gentle) overpass.grade = Math.min(GRADE.steepest, overpass.grade * 1.7);
    if (gentle.length > 0) continue;
    const dropped = new Set([...restless].map(({ decider }) => decider));
    overpasses = overpasses.filter(({ decider }) => !dropped.has(decider));
    for (const contact of [...dropped].filter(isCrossing)) level.add(contact);
  }
  count(leftOut, 'overpasses with no room for a ramp, where traffic takes turns instead', level.size);
  return beside;
}

/** Sets every height afresh, and returns the overpasses that were still moving at the end. */
function settle(courses: Course[], overpasses: Overpass[]): Set<Overpass> {
  for (const { posts } of courses) for (const post of posts) post.y = 0;
  for (const course of courses) archStructures(course);
  const restless = new Set<Overpass>();
  for (let round = 0; round < MOST_ROUNDS && (round === 0 || restless.size > 0); round++) {
    restless.clear();
    for (const overpass of overpasses) {
      const { moved, other, way, grade } = overpass;
      if (way * (moved.y - other.y) > STOREY - 0.3) continue;
      if (Math.abs(other.y) < HIGHEST) ramp(moved, other.y + way * STOREY, way, grade);
      restless.add(overpass);
    }
  }
  return restless;
}

const layerOf = (side: Side) => sectionOf(side).layer ?? 0;

/** Undefined where the two roads meet too close by for one to climb over the other. */
function overpassesAt(contact: Contact, decider: Contact): Overpass[] | undefined {
  if (gapOf(contact).metres > contact.needed + 1) return [];
  const rank = (side: Side) => 100 * layerOf(side) + STREET_CLASSES.indexOf(sectionOf(side).class);
  const isFirstUpper = rank(decider.a) > rank(decider.b);
  const [upper, lower] = isFirstUpper ? [contact.a, contact.b] : [contact.b, contact.a];
  const goesUnder = layerOf(lower) < 0 && layerOf(upper) <= 0;
  const [moved, other] = goesUnder ? [lower, upper] : [upper, lower];
  const furthest = (1.5 * STOREY) / GRADE.usual;
  const room = Math.min(...postsOf(moved).map((post) => distanceByRoad(post, postsOf(other), furthest)));
  const grade = room < furthest ? (1.5 * STOREY) / room : GRADE.usual;
  if (STOREY / room > GRADE.steepest || (room < furthest && !isCrossing(decider))) return undefined;
  return postsOf(moved).flatMap((post) =>
    postsOf(other).map((below) => ({
      moved: post,
      other: below,
      decider,
      way: goesUnder ? -1 : 1,
      grade: Math.min(grade, GRADE.steepest),
    })),
  );
}

/** Visits posts by their distance along the roads, and goes on past those for which `visit` is true. */
function spread(start: Post, visit: (post: Post, metres: number) => boolean): void {
  const [queue, seen] = [new FlatQueue<Post>(), new Set<Post>()];
  queue.push(start, 0);
  while (queue.length > 0) {
    const [metres, post] = [queue.peekValue()!, queue.pop()!];
    if (seen.has(post) || !seen.add(post) || !visit(post, metres)) continue;
    for (const next of neighboursOf(post)) {
      // A junction is kept nearly level.
      queue.push(next, metres + groundDistance(post, next) * (isInJunction(post) || isInJunction(next) ? 0.3 : 1));
    }
  }
}

const isInJunction = ({ courses, course: { posts }, index }: Post) =>
  (courses ?? posts[index - 1].courses ?? posts[index + 1].courses ?? []).length > 2;

function distanceByRoad(from: Post, to: readonly Post[], furthest: number): number {
  spread(from, (post, metres) => {
    if (to.includes(post)) furthest = Math.min(furthest, metres);
    return metres < furthest;
  });
  return furthest;
}

function ramp(top: Post, height: number, way: number, grade: number): void {
  spread(top, (post, metres) => {
    const y = height - way * grade * metres;
    if (way * (y - post.y) <= 0) return false;
    post.y = y;
    return true;
  });
}

/** What a bridge or a tunnel passes may not be on the map, so it leaves the ground as far as its own length allows. */
function archStructures({ posts, sections }: Course): void {
  const structureAt = ({ course, index }: Post) => course.sections[index].structure;
  posts.forEach((post, at) => {
    const { structure } = sections[at];
    if (!structure) return;
    let toGround = STOREY / GRADE.usual;
    spread(post, (other, metres) => {
      const isOff = other.courses
        ? neighboursOf(other).some((next) => structureAt(next) !== structure)
        : structureAt(other) !== structure;
      if (isOff) toGround = Math.min(toGround, metres);
      return metres < toGround;
    });
    post.y = (structure === 'bridge' ? 1 : -1) * GRADE.usual * toGround;
  });
}
