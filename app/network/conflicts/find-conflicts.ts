// Finds the conflicts of the lanes that an edit changed, and keeps all others. Lanes are taken from west to east, and a
// sweep is dropped once its lane is done, so only a narrow band of a city is ever swept at once.
import type { BodySize } from '../bodies';
import { lanesAfter, lanesWithin, withLanesNear, type LaneChanges } from '../lane-changes';
import { lanesNearAny } from '../lane-extents';
import { indexLanes } from '../lane-index';
import type { Lane } from '../layout-types';
import { trimmed } from '../pool';
import type { Owner } from './conflict';
import { findPatches } from './patches';
import { trimSpareArrays, recycle, sweepOf, type Sweep } from './sweep';
import { findTouches, FOLLOWING_RANGE, mayTouch, mayTouchItself } from './touching-cells';
import { addConflicts } from './zones';

/** Every pair of overlapping lanes costs time, so a pile of about fifty or more is refused. */
const MOST_SHARED_CELLS = { perCell: 50, spare: 7000 };

export interface FoundConflicts {
  /** By lane. Each has its conflicts in the order of the other lanes. */
  owners: Owner[];
  /** The lanes whose conflicts are not those that they had. */
  revised: Set<Owner>;
  /** If there is one, the search was given up at a lane that too many others lie on. */
  buriedLane?: number;
}

export const ownerFor = ({ key, turn, curve }: Lane, index: number): Owner => ({
  key,
  isTurn: turn !== undefined,
  cellLength: curve.spacing,
  index,
  conflicts: [],
});

/** Takes over `before`, the owners of the old lanes. */
export function findConflicts(lanes: Lane[], large: BodySize, before: Owner[], changes: LaneChanges): FoundConflicts {
  const stale = withLanesNear(lanes, changes.changed, Math.max(large.length, FOLLOWING_RANGE));
  const { owners, revised, isStale } = carryOver(lanes, stale, before, changes);
  const margin = large.length + large.width;
  const isMost = stale.length > lanes.length / 4;
  const near = isMost
    ? [...lanes.keys()]
    : lanesNearAny(
        lanes,
        stale.map((lane) => lanes[lane]),
        margin,
      );
  const search = indexLanes(near.map((lane) => lanes[lane]));
  const comparer = new Comparer(lanes, large, owners, revised, isStale);
  const isDone = new Uint8Array(lanes.length);
  const westEnds = Float64Array.from(stale, (lane) => lanes[lane].curve.box.minX);
  for (const at of stale.map((_, at) => at).sort((a, b) => westEnds[a] - westEnds[b])) {
    const lane = stale[at];
    const { conflicts } = owners[lane];
    let room = roomOn(lanes[lane], owners[lane]);
    for (const found of search(lanes[lane].curve.box, margin)) {
      if (isDone[near[found]]) continue;
      let counted = conflicts.length;
      const isCompared = comparer.compare(Math.min(lane, near[found]), Math.max(lane, near[found]));
      for (; counted < conflicts.length; counted++) room -= conflicts[counted].end - conflicts[counted].start;
      if (room < 0 || !isCompared) return { owners, revised, buriedLane: lane };
    }
    isDone[lane] = 1;
    comparer.forget(lane);
    putInOrder(owners[lane]);
  }
  for (const lane of near) comparer.forget(lane);
  trimSpareArrays();
  for (const owner of revised) {
    if (!isDone[owner.index]) putInOrder(owner);
    if (roomOn(lanes[owner.index], owner) < 0) return { owners, revised, buriedLane: owner.index };
  }
  return { owners, revised };
}

function putInOrder(owner: Owner): void {
  owner.conflicts = trimmed(owner.conflicts.sort((a, b) => a.rival.owner.index - b.rival.owner.index));
}

/** In metres of conflict. */
function roomOn({ curve }: Lane, { conflicts }: Owner): number {
  const allowed = (MOST_SHARED_CELLS.perCell * curve.cells + MOST_SHARED_CELLS.spare) * curve.spacing;
  return conflicts.reduce((room, { start, end }) => room - (end - start), allowed);
}

/** Stale lanes get new owners, and the others lose their conflicts with them and with the lanes that are gone. */
function carryOver(lanes: Lane[], stale: number[], before: Owner[], { newIndex, oldIndex, isRenumbered }: LaneChanges) {
  const isStale = new Uint8Array(lanes.length);
  for (const lane of stale) isStale[lane] = 1;
  const owners = lanes.map((lane, index) => (isStale[index] ? ownerFor(lane, index) : before[oldIndex[index]]));
  const dropped: Owner[] = [];
  for (let old = 0; old < before.length; old++) {
    if (newIndex[old] < 0 || isStale[newIndex[old]]) dropped.push(before[old]);
    else if (isRenumbered) before[old].index = newIndex[old];
  }
  for (const owner of dropped) owner.index = -1;
  const revised = new Set(stale.map((lane) => owners[lane]));
  for (const { conflicts } of dropped)
    for (const { rival } of conflicts) if (rival.owner.index >= 0) revise(rival.owner, revised);
  return { owners, revised, isStale };
}

/** Gives an owner a list of its own to add to, as earlier networks still read the one that it had. */
function revise(owner: Owner, revised: Set<Owner>): Owner {
  if (!revised.has(owner)) owner.conflicts = owner.conflicts.filter(({ rival }) => rival.owner.index >= 0);
  revised.add(owner);
  return owner;
}

class Comparer {
  private readonly sweeps: (Sweep | undefined)[];
  private readonly gaps: (Map<number, number> | undefined)[];

  constructor(
    private readonly lanes: Lane[],
    private readonly large: BodySize,
    private readonly owners: Owner[],
    private readonly revised: Set<Owner>,
    private readonly isStale: Uint8Array,
  ) {
    this.sweeps = new Array(lanes.length);
    this.gaps = new Array(lanes.length);
  }

  /** False if they touch in too many places. */
  compare(first: number, second: number): boolean {
    const [a, b] = [this.sweep(first), this.sweep(second)];
    if (a === b ? !mayTouchItself(a) : !mayTouch(a, b)) return true;
    const pair = { a, b, forward: this.gap(first, second), back: this.gap(second, first) };
    if (!findTouches(pair)) return false;
    for (const patch of findPatches()) {
      addConflicts(patch, pair, this.open(first), this.open(second));
    }
    return true;
  }

  forget(lane: number): void {
    const sweep = this.sweeps[lane];
    if (sweep) recycle(sweep);
    this.sweeps[lane] = this.gaps[lane] = undefined;
  }

  private open(lane: number): Owner {
    return this.isStale[lane] ? this.owners[lane] : revise(this.owners[lane], this.revised);
  }

  private sweep(lane: number): Sweep {
    return (this.sweeps[lane] ??= sweepOf(this.lanes, this.lanes[lane], this.large));
  }

  private gap(from: number, to: number): number {
    return (this.gaps[from] ??= lanesWithin(this.lanes, [from], FOLLOWING_RANGE, lanesAfter)).get(to) ?? Infinity;
  }
}
