// Makes the two conflicts of a patch. Crossing, merging, forking and lying on top of one another are all the same thing
// here: for each place of the leader's tail, a limit on the follower's nose.
import { norm } from '../../maths/vectors';
import { CARS, PAIRINGS, swapped } from '../bodies';
import { Conflict, PART, TABLE, type Owner } from './conflict';
import { nextTouch, type Patch } from './patches';
import { touches, type Pair } from './touching-cells';

const SAME_WAY = 0.8;
const ROUGHLY_SAME_WAY = 0.5;
const ON_TOP = 1;
/** Lanes that share more than this are one lane, where standing is allowed; less is kept clear like a crossing. */
const LONGEST_KEPT_CLEAR = 30;

const UNTOUCHED = 0x3fffffff;
/** A cell has a slot for each of the four pairings, and then this one. */
const HEAD_ON = 4;
const SLOTS = 5;
const SLAB_BYTES = 16_384;

/** What is known of one lane's cells in the patch at hand, which count from its start. */
class Side {
  first = 0;
  cells = 0;
  /** For each cell, by pairing, the first of the other lane's cells that it touches; and whether cars meet head-on. */
  meets = new Int32Array(0);

  begin(first: number, last: number): void {
    this.first = first;
    this.cells = last - first + 1;
    if (this.meets.length < this.cells * SLOTS) this.meets = new Int32Array(2 * this.cells * SLOTS);
    for (let at = 0; at < this.cells * SLOTS; at++) this.meets[at] = UNTOUCHED;
  }

  isTouched(cell: number, slot: number): boolean {
    return this.meets[cell * SLOTS + slot] !== UNTOUCHED;
  }

  firstTouched(slot: number): number {
    let cell = 0;
    while (cell < this.cells && !this.isTouched(cell, slot)) cell++;
    return cell;
  }

  lastTouched(slot: number): number {
    let cell = this.cells - 1;
    while (cell >= 0 && !this.isTouched(cell, slot)) cell--;
    return cell;
  }

  countTouched(slot: number): number {
    let count = 0;
    for (let cell = 0; cell < this.cells; cell++) if (this.isTouched(cell, slot)) count++;
    return count;
  }

  hasGap(slot: number): boolean {
    return this.countTouched(slot) <= this.lastTouched(slot) - this.firstTouched(slot);
  }
}

const [sideA, sideB] = [new Side(), new Side()];
/** Of the patch at hand. `runsOn` has a bit for each pairing. */
const zone = { alongside: false, isEverOpposed: false, carriesOrder: false, runsOn: 0 };

export function addConflicts(patch: Patch, pair: Pair, ownerA: Owner, ownerB: Owner): void {
  survey(patch, pair);
  if (zone.alongside && fillGaps(patch)) survey(patch, pair);
  const [a, b] = [pack(ownerA, sideA, sideB), pack(ownerB, sideB, sideA)];
  a.rival = b;
  b.rival = a;
  ownerA.conflicts.push(a);
  ownerB.conflicts.push(b);
}

function survey(patch: Patch, pair: Pair): void {
  sideA.begin(patch.firstA, patch.lastA);
  sideB.begin(patch.firstB, patch.lastB);
  const [meetsA, meetsB] = [sideA.meets, sideB.meets];
  zone.alongside = zone.isEverOpposed = zone.carriesOrder = false;
  zone.runsOn = 0;
  for (let touch = patch.firstTouch; touch >= 0; touch = nextTouch[touch]) {
    const cellA = touches.a[touch];
    const cellB = touches.b[touch];
    const pairings = touches.pairings[touch];
    const alignment = touches.alignment[touch];
    const a = cellA - patch.firstA;
    const b = cellB - patch.firstB;
    let slots = pairings;
    if (alignment > SAME_WAY) {
      zone.alongside = true;
      // If so, the two were already in single file on the lanes before, or one starts there and is spawned into a gap.
      if ((cellA === 0 || cellB === 0) && !zone.carriesOrder) zone.carriesOrder = isOnTop(pair, cellA, cellB);
    } else if (alignment < -SAME_WAY) {
      zone.isEverOpposed = true;
      if (pairings & (1 << CARS)) slots |= 1 << HEAD_ON;
    }
    const isAtAnEnd = cellA === pair.a.count - 1 || cellB === pair.b.count - 1;
    if (isAtAnEnd && alignment > ROUGHLY_SAME_WAY) zone.runsOn |= pairings;
    for (let slot = 0; slot < SLOTS; slot++) {
      if (!(slots & (1 << slot))) continue;
      if (b < meetsA[a * SLOTS + slot]) meetsA[a * SLOTS + slot] = b;
      if (a < meetsB[b * SLOTS + slot]) meetsB[b * SLOTS + slot] = a;
    }
  }
}

function isOnTop(pair: Pair, cellA: number, cellB: number): boolean {
  const [a, b] = [pair.a.points, pair.b.points];
  const apart = (axis: number) =>
    (a[cellA * 3 + axis] + a[cellA * 3 + 3 + axis] - b[cellB * 3 + axis] - b[cellB * 3 + 3 + axis]) / 2;
  return norm(apart(0), apart(2)) < ON_TOP;
}

/** Where two part and then meet again they must keep their order, so the gap is filled from the largest size. */
function fillGaps(patch: Patch): boolean {
  let isFilled = false;
  for (const pairing of PAIRINGS) {
    if (!sideA.hasGap(pairing) && !sideB.hasGap(pairing)) continue;
    isFilled = true;
    const [firstA, lastA] = [sideA.firstTouched(pairing), sideA.lastTouched(pairing)];
    const [firstB, lastB] = [sideB.firstTouched(pairing), sideB.lastTouched(pairing)];
    for (let touch = patch.firstTouch; touch >= 0; touch = nextTouch[touch]) {
      const [a, b] = [touches.a[touch] - patch.firstA, touches.b[touch] - patch.firstB];
      const isBetween = a > firstA && a < lastA && b > firstB && b < lastB;
      if (isBetween && !(sideA.isTouched(a, pairing) && sideB.isTouched(b, pairing)))
        touches.pairings[touch] |= 1 << pairing;
    }
  }
  return isFilled;
}

let slab = new Uint8Array(0);
let slabUsed = 0;

function pack(owner: Owner, own: Side, rival: Side): Conflict {
  const longest = TABLE.parts + PAIRINGS.length * (PART.limits + rival.cells);
  const fitsBytes = Math.max(own.cells, rival.cells) < 256;
  if (fitsBytes && slabUsed + longest > slab.length) [slab, slabUsed] = [new Uint8Array(SLAB_BYTES), 0];
  const table = fitsBytes ? slab : new Uint32Array(longest);
  const start = fitsBytes ? slabUsed : 0;
  let part = start + TABLE.parts;
  let latestStart = 0;
  for (let pairing = 0; pairing < PAIRINGS.length; pairing++) {
    const slot = own === sideA ? pairing : swapped(pairing);
    const first = rival.firstTouched(slot);
    const count = Math.max(0, rival.lastTouched(slot) - first + 1);
    table[part + PART.count] = count;
    table[part + PART.firstRivalCell] = first;
    table[part + PART.runsOn] = (zone.runsOn >> slot) & 1;
    let limit = UNTOUCHED;
    for (let cell = count - 1; cell >= 0; cell--) {
      table[part + PART.limits + cell] = limit = Math.min(limit, rival.meets[(first + cell) * SLOTS + slot]);
    }
    if (count > 0) latestStart = Math.max(latestStart, limit);
    part += PART.limits + count;
  }
  if (fitsBytes) slabUsed = part;
  const isOneLane = zone.alongside && !zone.isEverOpposed && own.cells * owner.cellLength > LONGEST_KEPT_CLEAR;
  table[start + TABLE.claimedCells] = zone.carriesOrder ? 0 : isOneLane ? latestStart + 1 : own.cells;
  table[start + TABLE.headOnCells] = zone.isEverOpposed ? own.countTouched(HEAD_ON) : 0;
  return new Conflict(owner, own.first, own.cells, zone.alongside, table, start);
}
