// A zone is a connected patch of touching cells between two lanes. Crossing, merging, forking and lying on top of one
// another are all the same thing to it: for each place of the leader's tail, a limit on the follower's nose.
import { norm } from '../../maths/vectors';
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

export interface ZoneSide extends Pick<Conflict, 'start' | 'end' | 'alongside' | 'headOnLength' | 'cars' | 'large'> {
  /** The stretch that needs a claim, unless the order is carried over from the lanes before. */
  entry: { start: number; end: number } | undefined;
}

export type Zone = [ZoneSide, ZoneSide];

export function zonesOf(touches: Touch[], a: Sweep, b: Sweep): Zone[] {
  return patchesOf(touches).map((patch) => {
    const mirrored = patch.map((touch) => ({ ...touch, a: touch.b, b: touch.a }));
    return [sideOf(patch, a, b), sideOf(mirrored, b, a)];
  });
}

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
  const cars = carTouches(touches);
  const { first, last } = extentOf(touches, 'a');
  const [start, end] = [first * own.cellLength, (last + 1) * own.cellLength];
  const headOn = new Set(cars.filter((touch) => touch.cars && touch.alignment < -SAME_WAY).map((touch) => touch.a));

  const carriesOrder = alongside && touches.some((touch) => beginsOnTopOfOther(touch, own, rival));
  const entries = carriesOrder
    ? []
    : [touches, cars].filter((size) => size.length > 0).map((size) => extentOf(size, 'a').first * own.cellLength);
  const isOneLane =
    alongside && end - start > LONGEST_KEPT_CLEAR && touches.every(({ alignment }) => alignment > -SAME_WAY);
  return {
    start,
    end,
    alongside,
    headOnLength: headOn.size * own.cellLength,
    cars: spacingOf(cars, alongside, own, rival),
    large: spacingOf(touches, alongside, own, rival),
    entry: entries.length ? { start: entries[0], end: isOneLane ? entries.at(-1)! + own.cellLength : end } : undefined,
  };
}

/** Where cars part and then meet again they must keep their order, so the gap is filled from the large size. */
function carTouches(touches: Touch[]): Touch[] {
  const cars = touches.filter((touch) => touch.cars);
  const [inA, inB] = (['a', 'b'] as const).map((lane) => ({
    ...extentOf(cars, lane),
    cells: new Set(cars.map((touch) => touch[lane])),
  }));
  const isBetween = ({ a, b }: Touch) => a > inA.first && a < inA.last && b > inB.first && b < inB.last;
  return touches.filter(
    (touch) => touch.cars || (isBetween(touch) && !(inA.cells.has(touch.a) && inB.cells.has(touch.b))),
  );
}

/** If so, the two were already in single file on the lanes before, or one starts there and is spawned into a gap. */
function beginsOnTopOfOther({ a, b, alignment }: Touch, own: Sweep, rival: Sweep): boolean {
  if ((a > 0 && b > 0) || alignment < SAME_WAY) return false;
  const apart = (axis: number) => own.cells[a * CELL.stride + axis] - rival.cells[b * CELL.stride + axis];
  return norm(apart(CELL.x), apart(CELL.z)) < ON_TOP;
}

function spacingOf(touches: Touch[], alongside: boolean, own: Sweep, rival: Sweep): Spacing {
  const { first, last } = touches.length ? extentOf(touches, 'b') : { first: 0, last: -1 };
  const standing = Array.from({ length: last - first + 1 }, () => Infinity);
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
