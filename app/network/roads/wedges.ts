// How far back each arm of a junction stops. Between two neighbouring arms a circle is
// rolled into the wedge until it touches both edges; each arm stops at the further of its two touching points.
import { arcTangent, cosDegrees, DEGREES_PER_RADIAN, sinDegrees } from '../../maths/angles';
import { clamp, offset } from '../../maths/vectors';
import type { Point } from '../../scene/types';
import { outwardAt, pointOnArm } from './beside';
import { lanesOnArm, type StripEnd } from './strips';
import { roomForTurn, tracksConnect } from './tracks';

const SQUARE_KERB_RADIUS = 6;
/** The tightest that still lets a bus turn back between two arms. */
const TIGHTEST_KERB_RADIUS = 3.5;
const WIDEST_KERB_RADIUS = { bend: 25, junction: 10 };
/** Between two one-way arms that only merge or part. */
const GORE_RADIUS = 0.5;
/** Between a road and a track: room for a barrier. */
const BESIDE_TRACK = 2.5;
/** Wider wedges than this are a change of width, not a corner. */
export const WIDEST_WEDGE = 150;
/** And wider than this, the kerb goes round the back of the node. */
export const REFLEX_WEDGE = 205;
/** An arm that parts from a wider neighbour by less than this is a branch of it. */
const WIDEST_BRANCH = 45;
export const SHORTEST_TRIM = { joint: 0.5, junction: 4 };
/** A two-way road stops this much sooner, so that a bus turning into it swings clear of those waiting at its line. */
const SET_BACK = 4;
const FLUSH_DEGREES = 1;
/** Metres along each arm for each metre that a lane must move sideways. */
const TAPER = 6;
const LONGEST_TAPER = 30;

/** Where the kerb between an arm and the next leaves each of them, in metres from the node. */
export interface Wedge {
  degrees: number;
  onFirst: number;
  onNext: number;
  /** For each of the two, whether the kerb there may be that of a wider road which it branches from. */
  onTrunks?: [boolean, boolean];
}

/** Degrees from one direction to another, seen from above; positive is clockwise, which is a turn to the right. */
export function angleBetween(from: Point, to: Point): number {
  return arcTangent(from.x * to.z - from.z * to.x, from.x * to.x + from.z * to.z) * DEGREES_PER_RADIAN;
}

const tangentOfHalf = (degrees: number) => sinDegrees(degrees / 2) / Math.max(1e-6, cosDegrees(degrees / 2));

export function kerbRadius(turnDegrees: number, arms: number): number {
  const widest = arms > 2 ? WIDEST_KERB_RADIUS.junction : WIDEST_KERB_RADIUS.bend;
  return clamp(SQUARE_KERB_RADIUS / tangentOfHalf(Math.abs(turnDegrees)), TIGHTEST_KERB_RADIUS, widest);
}

/** Arms that leave along the same line are told apart by where they have got to a little further on. */
export function clockwise<End extends StripEnd>(ends: End[]): End[] {
  const bearing = (end: StripEnd) => {
    const away = offset(pointOnArm(end, Math.min(10, end.strip.curve.length / 2), 0), pointOnArm(end, 0, 0), -1);
    return angleBetween({ x: 0, y: 0, z: -1 }, away);
  };
  return ends
    .map((end) => ({ end, bearing: bearing(end) }))
    .sort((a, b) => a.bearing - b.bearing)
    .map(({ end }) => end);
}

export function wedgesOf(ends: StripEnd[]): Wedge[] {
  if (ends.length < 2) return [];
  const plain = ends.map((end, index) => wedgeBetween(end, ends[(index + 1) % ends.length], ends.length));
  // A wide road can stand out beyond a branch of it, and then it is that road's edge that the circle touches.
  return plain.map((wedge, index): Wedge => {
    const after = (index + 1) % ends.length;
    const [before, beyond] = [trunkOf(ends, plain, index, 1), trunkOf(ends, plain, after, -1)];
    if (wedge.degrees > WIDEST_WEDGE) return { ...wedge, onTrunks: [true, true] };
    const tried = (first: StripEnd | undefined, next: StripEnd | undefined) => {
      const option = first && next && first !== next ? wedgeBetween(first, next, ends.length) : undefined;
      return option && option.degrees <= WIDEST_WEDGE ? option : undefined;
    };
    const firstStandsOut = (tried(before, ends[after])?.onNext ?? 0) > wedge.onNext;
    const nextStandsOut = (tried(ends[index], beyond)?.onFirst ?? 0) > wedge.onFirst;
    const rolled = tried(firstStandsOut ? before : ends[index], nextStandsOut ? beyond : ends[after]);
    return rolled ? { ...rolled, degrees: wedge.degrees, onTrunks: [firstStandsOut, nextStandsOut] } : wedge;
  });
}

/** The wider road, if any, that an arm branches from on its other side. */
export function trunkOf(ends: StripEnd[], wedges: Wedge[], arm: number, side: 1 | -1): StripEnd | undefined {
  const beyond = (arm - side + ends.length) % ends.length;
  const isNarrower = ends[arm].strip.profile.halfWidth < ends[beyond].strip.profile.halfWidth;
  return ends.length > 2 && isNarrower && wedges[side > 0 ? beyond : arm].degrees < WIDEST_BRANCH
    ? ends[beyond]
    : undefined;
}

function wedgeBetween(first: StripEnd, next: StripEnd, arms: number): Wedge {
  const probe = (end: StripEnd) => (arms > 2 ? Math.min(5, end.strip.curve.length / 4) : 0);
  const degrees = (angleBetween(outwardAt(first, probe(first)), outwardAt(next, probe(next))) + 360) % 360;
  const [widthA, widthB] = [first.strip.profile.halfWidth, next.strip.profile.halfWidth];
  if (degrees > WIDEST_WEDGE) {
    const bend =
      degrees < 180 ? (Math.max(widthA, widthB) + kerbRadius(180 - degrees, arms)) * tangentOfHalf(180 - degrees) : 0;
    const reach = arms > 2 && degrees > REFLEX_WEDGE ? 0 : bend + Math.min(Math.abs(widthA - widthB) * 1.5, 10);
    return { degrees, onFirst: reach, onNext: reach };
  }
  const [a, b] = [lanesOnArm(first), lanesOnArm(next)];
  const hasTurn = (a.incoming.length > 0 && b.outgoing.length > 0) || (b.incoming.length > 0 && a.outgoing.length > 0);
  const gore = Math.max(GORE_RADIUS, first.strip.profile.sidewalk, next.strip.profile.sidewalk);
  const tracks = Number(first.strip.profile.isRail) + Number(next.strip.profile.isRail);
  const radius =
    tracks > 0
      ? Math.max(gore, tracks === 1 ? BESIDE_TRACK : 0)
      : hasTurn || degrees > 60
        ? kerbRadius(180 - degrees, arms)
        : gore;
  return { degrees, ...rollCircle(first, next, widthA + radius, widthB + radius, degrees) };
}

/** Newton's method on the two lines that the circle's centre must lie on, which may be curved. */
function rollCircle(first: StripEnd, next: StripEnd, fromFirst: number, fromNext: number, degrees: number) {
  const [longestA, longestB] = [first.strip.curve.length, next.strip.curve.length];
  const guess = Math.min(40, (fromFirst + fromNext) / 2 / tangentOfHalf(Math.max(degrees, 1)));
  let [onFirst, onNext] = [Math.min(guess, longestA / 2), Math.min(guess, longestB / 2)];
  for (let round = 0; round < 12; round++) {
    const [a, b] = [outwardAt(first, onFirst), outwardAt(next, onNext)];
    const gap = offset(pointOnArm(next, onNext, -fromNext), pointOnArm(first, onFirst, fromFirst), -1);
    // Arms that run side by side are taken to part slowly, so that the search moves outward.
    const sine = Math.max(0.03, a.x * b.z - a.z * b.x);
    onFirst = clamp(onFirst + 0.8 * clamp((gap.x * b.z - gap.z * b.x) / sine, -25, 25), 0, longestA);
    onNext = clamp(onNext + 0.8 * clamp((gap.x * a.z - gap.z * a.x) / sine, -25, 25), 0, longestB);
  }
  return { onFirst, onNext };
}

/** Whether two arms have the same lanes in the same places, so that traffic runs straight on. */
export function lanesMatch([a, b]: StripEnd[]): boolean {
  return sidewaysShift(a, b) < 0.01;
}

function sidewaysShift(first: StripEnd, next: StripEnd): number {
  const [a, b] = [lanesOnArm(first), lanesOnArm(next)];
  const shift = (from: number[], to: number[]) =>
    from.length === to.length
      ? Math.max(0, ...from.map((toRight, lane) => Math.abs(toRight + to[lane])))
      : first.strip.profile.laneWidth;
  return Math.max(shift(a.incoming, b.outgoing), shift(b.incoming, a.outgoing));
}

/** `runsThrough` is for a joint whose lanes carry on unbroken, and which so may have no length at all. */
export function wantedTrims(ends: StripEnd[], wedges: Wedge[], runsThrough: boolean): number[] {
  if (ends.length < 2) return [0];
  const tracks = ends.filter(({ strip }) => strip.profile.isRail);
  const trims = ends.map((end, index) =>
    Math.max(wedges[index].onFirst, wedges.at(index - 1)!.onNext, roomForTracks(end, tracks)),
  );
  const turnsIn = (end: StripEnd) =>
    !end.strip.profile.isRail && (tracks.length === 0 || ends.length - tracks.length > 2);
  if (ends.length > 2)
    return trims.map((trim, index) =>
      Math.max(trim + (turnsIn(ends[index]) ? setBackOf(ends[index]) : 0), SHORTEST_TRIM.junction),
    );
  const [a, b] = ends;
  const sameWidth = a.strip.profile.halfWidth === b.strip.profile.halfWidth;
  if (runsThrough && sameWidth && Math.abs(wedges[0].degrees - 180) < FLUSH_DEGREES) return [0, 0];
  const taper = Math.min(LONGEST_TAPER, TAPER * sidewaysShift(a, b));
  return trims.map((trim) => Math.max(trim, taper, SHORTEST_TRIM.joint));
}

/** Degrees turned on the way in by one arm and out by another. */
export const turnBetween = (from: StripEnd, to: StripEnd): number =>
  180 - Math.abs(angleBetween(outwardAt(from, 0), outwardAt(to, 0)));

function roomForTracks(end: StripEnd, tracks: StripEnd[]): number {
  if (!end.strip.profile.isRail) return 0;
  const turns = tracks.map((other) => turnBetween(end, other));
  return Math.max(0, ...turns.filter((degrees) => tracksConnect(degrees, tracks.length)).map(roomForTurn));
}

const setBackOf = ({ strip: { profile } }: StripEnd) =>
  profile.forward.length && profile.backward.length ? SET_BACK : 0;
