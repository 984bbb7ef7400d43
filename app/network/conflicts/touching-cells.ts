// Which cells of two sweeps touch. Each sweep is a tree of rectangles, and each small branch of one is looked up in
// the other.
import { BOTH_LARGE, CAR_AND_LARGE, LARGE_AND_CAR } from '../bodies';
import { CLEARANCE } from '../stop-lines';
import { ALONG_X, ALONG_Z, overlap, RECTANGLE } from './rectangles';
import { BRANCHES, type Sweep } from './sweep';

/** Cells this near along one route are a leader's and its follower's business, not a conflict. */
export const FOLLOWING_RANGE = 15;

/** Two lanes that lie on one another have under a hundred for each cell, and a lane scribbled over itself thousands. */
const MOST_TOUCHES = { perCell: 200, spare: 2_000_000 };

export interface Pair {
  a: Sweep;
  b: Sweep;
  /** The road from the end of `a` to the start of `b`, and that from `b` to `a`. */
  forward: number;
  back: number;
}

/** Those of the last pair compared, in the order of `a`, then `b`. The lists run on past `count`. */
export const touches = {
  count: 0,
  a: [] as number[],
  b: [] as number[],
  /** A bit for each pairing of sizes that would touch. Two large ones always do. */
  pairings: [] as number[],
  /** 1 where the lanes run the same way, −1 where they are opposed. */
  alignment: [] as number[],
};

const topOf = ({ levels }: Sweep) => levels.length - 2;
const rootOf = ({ levels }: Sweep) => levels[levels.length - 2];
const childrenEnd = ({ levels }: Sweep, level: number, node: number) =>
  Math.min((node + 1) * BRANCHES, (levels[level] - levels[level - 1]) / RECTANGLE);

export const mayTouch = (a: Sweep, b: Sweep): boolean => overlap(a.rectangles, rootOf(a), b.rectangles, rootOf(b));

/** Not if it keeps within about 50° of one direction throughout. */
export function mayTouchItself(sweep: Sweep): boolean {
  for (let cell = 0; cell < sweep.count; cell++)
    if (alignmentOf(sweep.rectangles, cell * RECTANGLE, sweep.rectangles, rootOf(sweep)) < 0.6) return true;
  return false;
}

/** Fills `touches`. A sweep against itself gives each pair of cells once. Gives up, with false, at too many. */
export function findTouches(pair: Pair): boolean {
  touches.count = 0;
  isGivenUp = false;
  descend(pair, topOf(pair.a), 0);
  return !isGivenUp;
}

const nearBranches: number[] = [];
let nearCount = 0;
let isGivenUp = false;

function descend(pair: Pair, level: number, node: number): void {
  const { a, b } = pair;
  const at = a.levels[level] + node * RECTANGLE;
  const end = childrenEnd(a, level, node);
  if (level > 1) {
    if (!overlap(a.rectangles, at, b.rectangles, rootOf(b))) return;
    for (let child = node * BRANCHES; child < end && !isGivenUp; child++) descend(pair, level - 1, child);
    return;
  }
  nearCount = 0;
  findNearBranches(a.rectangles, at, b, topOf(b), 0);
  for (let cell = node * BRANCHES; cell < end; cell++) {
    for (let near = 0; near < nearCount; near++) compareCells(pair, cell, nearBranches[near]);
  }
  isGivenUp = touches.count > MOST_TOUCHES.spare + MOST_TOUCHES.perCell * end;
}

function findNearBranches(rectangles: Float64Array, at: number, b: Sweep, level: number, node: number): void {
  if (!overlap(rectangles, at, b.rectangles, b.levels[level] + node * RECTANGLE)) return;
  if (level === 1) nearBranches[nearCount++] = node;
  else {
    for (let child = node * BRANCHES, end = childrenEnd(b, level, node); child < end; child++) {
      findNearBranches(rectangles, at, b, level - 1, child);
    }
  }
}

function compareCells(pair: Pair, cellA: number, branch: number): void {
  const { a, b } = pair;
  const largeA = a.levels[0] + cellA * RECTANGLE;
  if (!overlap(a.rectangles, largeA, b.rectangles, b.levels[1] + branch * RECTANGLE)) return;
  const end = Math.min(b.count, (branch + 1) * BRANCHES);
  for (let cellB = Math.max(branch * BRANCHES, a === b ? cellA + 1 : 0); cellB < end; cellB++) {
    if (overlap(a.rectangles, largeA, b.rectangles, b.levels[0] + cellB * RECTANGLE)) noteTouch(pair, cellA, cellB);
  }
}

function noteTouch({ a, b, forward, back }: Pair, cellA: number, cellB: number): void {
  const pointsA = a.points;
  const pointsB = b.points;
  const rise = (pointsA[cellA * 3 + 1] + pointsA[cellA * 3 + 4] - pointsB[cellB * 3 + 1] - pointsB[cellB * 3 + 4]) / 2;
  if (Math.abs(rise) >= CLEARANCE) return;
  const carA = cellA * RECTANGLE;
  const carB = cellB * RECTANGLE;
  const alignment = alignmentOf(a.rectangles, carA, b.rectangles, carB);
  const isOnOneRoute =
    (a.count - cellA) * a.curve.spacing + forward + cellB * b.curve.spacing < FOLLOWING_RANGE ||
    (b.count - cellB) * b.curve.spacing + back + cellA * a.curve.spacing < FOLLOWING_RANGE ||
    (a === b && (cellB - cellA) * a.curve.spacing < FOLLOWING_RANGE);
  if (isOnOneRoute && alignment > -0.5) return;
  const touch = touches.count++;
  touches.a[touch] = cellA;
  touches.b[touch] = cellB;
  touches.pairings[touch] = pairingsOf(a, carA, b, carB);
  touches.alignment[touch] = alignment;
}

function pairingsOf(a: Sweep, carA: number, b: Sweep, carB: number): number {
  if (overlap(a.rectangles, carA, b.rectangles, carB)) return 0b1111;
  let pairings = 1 << BOTH_LARGE;
  if (overlap(a.rectangles, carA, b.rectangles, b.levels[0] + carB)) pairings |= 1 << CAR_AND_LARGE;
  if (overlap(a.rectangles, a.levels[0] + carA, b.rectangles, carB)) pairings |= 1 << LARGE_AND_CAR;
  return pairings;
}

const alignmentOf = (a: Float64Array, atA: number, b: Float64Array, atB: number) =>
  a[atA + ALONG_X] * b[atB + ALONG_X] + a[atA + ALONG_Z] * b[atB + ALONG_Z];
