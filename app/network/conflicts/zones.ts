// A zone is a connected patch of touching cells between two lanes. Crossing, merging, forking and lying on top of one
// another are all the same thing to it: for each place of the leader's tail, a limit on the follower's nose.
import { norm } from '../../maths/vectors';
import { BOTH_LARGE, CAR_AND_LARGE, CARS, PAIRINGS } from '../bodies';
import type { Conflict, Spacing } from '../types';
import { CELL, type Sweep } from './sweep';
import type { Touch } from './touching-cells';

const SAME_WAY = 0.8;
const ROUGHLY_SAME_WAY = 0.5;
const ON_TOP = 1;
/** Touches this many cells apart still belong to one zone. */
const CELL_SLACK = 2;
/** How far ahead a follower allows for the two lanes drawing together. */
const FORESIGHT_CELLS = 30;
/** Lanes that share more than this are one lane, where standing is allowed; less is kept clear like a crossing. */
const LONGEST_KEPT_CLEAR = 30;

const NEVER_MEET: Spacing = { from: 0, cellLength: 1, standing: [], moving: [], runsOn: false };

export interface ZoneSide extends Pick<Conflict, 'start' | 'end' | 'alongside' | 'headOnLength' | 'spacings'> {
  /** The stretch that needs a claim, unless the order is carried over from the lanes before. */
  entry: { start: number; carStart: number; end: number } | undefined;
}

export type Zone = [ZoneSide, ZoneSide];

export function zonesOf(touches: Touch[], a: Sweep, b: Sweep): Zone[] {
  return patchesOf(touches).map((patch) => {
    const mirrored = patch.map((touch) => ({
      a: touch.b,
      b: touch.a,
      pairings: swapped(touch.pairings),
      alignment: touch.alignment,
    }));
    return [sideOf(patch, a, b), sideOf(mirrored, b, a)];
  });
}

const swapped = (pairings: number) => (pairings & 0b1001) | ((pairings & 0b0010) << 1) | ((pairings & 0b0100) >> 1);

function patchesOf(touches: Touch[]): Touch[][] {
  const patches: { touches: Touch[]; lastA: number; firstB: number; lastB: number }[] = [];
  let open: typeof patches = [];
  for (const touch of touches) {
    if (open.some(({ lastA }) => touch.a > lastA + CELL_SLACK)) {
      open = open.filter(({ lastA }) => touch.a <= lastA + CELL_SLACK);
    }
    let patch = open.find(({ firstB, lastB }) => touch.b >= firstB - CELL_SLACK && touch.b <= lastB + CELL_SLACK);
    if (!patch) {
      patch = { touches: [], lastA: touch.a, firstB: touch.b, lastB: touch.b };
      patches.push(patch);
      open.push(patch);
    }
    patch.touches.push(touch);
    patch.lastA = touch.a;
    patch.firstB = Math.min(patch.firstB, touch.b);
    patch.lastB = Math.max(patch.lastB, touch.b);
  }
  return patches.map((patch) => patch.touches);
}

function extentOf(touches: Touch[], lane: 'a' | 'b'): { first: number; last: number } {
  let [first, last] = [Infinity, -Infinity];
  for (const touch of touches) {
    first = Math.min(first, touch[lane]);
    last = Math.max(last, touch[lane]);
  }
  return { first, last };
}

/** The side of the lane that the touches call `a`. */
function sideOf(touches: Touch[], own: Sweep, rival: Sweep): ZoneSide {
  const alongside = touches.some(({ alignment }) => alignment > SAME_WAY);
  const bySize = PAIRINGS.map((pairing) => touchesOf(touches, pairing, alongside));
  const starts = bySize.map((size) => extentOf(size, 'a').first * own.cellLength);
  const [start, end] = [starts[BOTH_LARGE], (extentOf(touches, 'a').last + 1) * own.cellLength];
  const headOn = touches.filter(({ pairings, alignment }) => pairings & (1 << CARS) && alignment < -SAME_WAY);

  const carriesOrder = alongside && touches.some((touch) => beginsOnTopOfOther(touch, own, rival));
  const isOneLane =
    alongside && end - start > LONGEST_KEPT_CLEAR && touches.every(({ alignment }) => alignment > -SAME_WAY);
  const entryEnd = isOneLane ? Math.max(...starts.filter(Number.isFinite)) + own.cellLength : end;
  return {
    start,
    end,
    alongside,
    headOnLength: new Set(headOn.map(({ a }) => a)).size * own.cellLength,
    spacings: bySize.map((size) => spacingOf(size, alongside, own, rival)),
    entry: carriesOrder ? undefined : { start, carStart: starts[CAR_AND_LARGE], end: entryEnd },
  };
}

/** Where two part and then meet again they must keep their order, so the gap is filled from the largest size. */
function touchesOf(all: Touch[], pairing: number, alongside: boolean): Touch[] {
  const applies = ({ pairings }: Touch) => (pairings & (1 << pairing)) !== 0;
  const touches = all.filter(applies);
  if (!alongside || touches.length === all.length) return touches;
  const [inA, inB] = (['a', 'b'] as const).map((lane) => ({
    ...extentOf(touches, lane),
    cells: new Set(touches.map((touch) => touch[lane])),
  }));
  const isBetween = ({ a, b }: Touch) => a > inA.first && a < inA.last && b > inB.first && b < inB.last;
  return all.filter(
    (touch) => applies(touch) || (isBetween(touch) && !(inA.cells.has(touch.a) && inB.cells.has(touch.b))),
  );
}

/** If so, the two were already in single file on the lanes before, or one starts there and is spawned into a gap. */
function beginsOnTopOfOther({ a, b, alignment }: Touch, own: Sweep, rival: Sweep): boolean {
  if ((a > 0 && b > 0) || alignment < SAME_WAY) return false;
  const apart = (axis: number) => own.cells[a * CELL.stride + axis] - rival.cells[b * CELL.stride + axis];
  return norm(apart(CELL.x), apart(CELL.z)) < ON_TOP;
}

function spacingOf(touches: Touch[], alongside: boolean, own: Sweep, rival: Sweep): Spacing {
  if (touches.length === 0) return NEVER_MEET;
  const { first, last } = extentOf(touches, 'b');
  const standing: number[] = [];
  for (let cell = first; cell <= last; cell++) standing.push(Infinity);
  for (const { a, b } of touches) standing[b - first] = Math.min(standing[b - first], a * own.cellLength);
  for (let cell = standing.length - 2; cell >= 0; cell--) standing[cell] = Math.min(standing[cell], standing[cell + 1]);
  const moving = standing.map((limit, cell) => {
    const horizon = alongside ? Math.min(standing.length, cell + FORESIGHT_CELLS) : standing.length;
    for (let later = cell + 1; later < horizon; later++) {
      limit = Math.min(limit, standing[later] - (later - cell) * rival.cellLength);
    }
    return limit;
  });
  const runsOn = touches.some(
    ({ a, b, alignment }) => (a === own.count - 1 || b === rival.count - 1) && alignment > ROUGHLY_SAME_WAY,
  );
  return { from: first * rival.cellLength, cellLength: rival.cellLength, standing, moving, runsOn };
}
