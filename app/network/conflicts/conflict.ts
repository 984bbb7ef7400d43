// A city has most of a million conflicts and few are ever contested, so each keeps its spacings as a short table of
// cell numbers until a driver needs them. It holds no index, and so is shared by every network until its lanes change.
import { CAR_AND_LARGE, CARS, PAIRINGS } from '../bodies';
import type { Spacing } from '../types';

/** How far ahead a follower allows for the two lanes drawing together. */
const FORESIGHT_CELLS = 30;
const MOST_SHARED = 10_000;

const NEVER_MEET: Spacing = { from: 0, cellLength: 1, standing: [], moving: [], runsOn: false };

/** A lane, as its conflicts know it. */
export interface Owner {
  readonly key: string;
  readonly isTurn: boolean;
  readonly cellLength: number;
  /** These two are as of the latest compile, so traffic must not read them. */
  index: number;
  conflicts: Conflict[];
}

/**
 * A table's cells count from where the conflict starts on their lane. It opens with these, and then has a part for each
 * pairing. A part opens likewise, and then gives the follower's last cell for each cell of the leader's tail.
 */
export const TABLE = { claimedCells: 0, headOnCells: 1, parts: 2 } as const;
export const PART = { count: 0, firstRivalCell: 1, runsOn: 2, limits: 3 } as const;

/** Junctions of one shape give the same spacings, which are then kept once. */
const shared = new Map<string, Spacing>();

/** One lane's side of a place where its vehicles and another lane's could touch. */
export class Conflict {
  /** The other lane's side. */
  rival: Conflict = this;
  /** For the compiler: which of its lane's gates settles who goes first, or −1. */
  gateOnLane = -1;
  private unpacked: (Spacing | undefined)[] | undefined = undefined;
  // Declared only, as a field that starts out undefined would never be stored as a plain number.
  declare readonly owner: Owner;
  declare private readonly firstCell: number;
  declare private readonly cells: number;
  /** Whether the two lanes run the same way here, so that vehicles follow one another through it. */
  declare readonly alongside: boolean;
  declare private readonly table: Uint8Array | Uint32Array;
  declare private readonly at: number;

  constructor(
    owner: Owner,
    firstCell: number,
    cells: number,
    alongside: boolean,
    table: Conflict['table'],
    at: number,
  ) {
    this.owner = owner;
    this.firstCell = firstCell;
    this.cells = cells;
    this.alongside = alongside;
    this.table = table;
    this.at = at;
  }

  /** Metres along its lane. A fraction would be an object of its own, so only cells are stored. */
  get start(): number {
    return this.firstCell * this.owner.cellLength;
  }

  get end(): number {
    return (this.firstCell + this.cells) * this.owner.cellLength;
  }

  /** Behind a rival, by the pairing of the two sizes. */
  spacing(pairing: number): Spacing {
    return this.unpacked?.[pairing] ?? this.keep(pairing);
  }

  /** Not where the order is carried over from the lanes before. */
  get needsClaim(): boolean {
    return this.table[this.at + TABLE.claimedCells] > 0;
  }

  /** The stretch that needs the claim runs from `start` to here. */
  get claimEnd(): number {
    return (this.firstCell + this.table[this.at + TABLE.claimedCells]) * this.owner.cellLength;
  }

  /** Where it starts for a car; Infinity if a car touches nothing. */
  get carStart(): number {
    const part = this.partAt(CAR_AND_LARGE);
    return this.table[part + PART.count]
      ? (this.firstCell + this.table[part + PART.limits]) * this.owner.cellLength
      : Infinity;
  }

  get carsMeet(): boolean {
    return this.table[this.partAt(CARS) + PART.count] > 0;
  }

  /** Metres over which cars on the two would meet nose to nose. */
  get headOnLength(): number {
    return this.table[this.at + TABLE.headOnCells] * this.owner.cellLength;
  }

  private partAt(pairing: number): number {
    let part = this.at + TABLE.parts;
    for (let earlier = 0; earlier < pairing; earlier++) part += PART.limits + this.table[part + PART.count];
    return part;
  }

  private keep(pairing: number): Spacing {
    this.unpacked ??= PAIRINGS.map(() => undefined);
    return (this.unpacked[pairing] = this.unpack(this.partAt(pairing)));
  }

  private unpack(part: number): Spacing {
    const { table, rival, alongside, firstCell } = this;
    const count = table[part + PART.count];
    if (count === 0) return NEVER_MEET;
    // Rounded, so that the same junction in another place gives the same numbers.
    const [ownLength, cellLength] = [Math.fround(this.owner.cellLength), Math.fround(rival.owner.cellLength)];
    const cells = table.subarray(part, part + PART.limits + count);
    const key = [ownLength, cellLength, firstCell, rival.firstCell, alongside, cells.join()].join();
    const known = shared.get(key);
    if (known) return known;

    const [standing, moving] = [new Array<number>(count).fill(Infinity), new Array<number>(count).fill(Infinity)];
    for (let cell = count - 1; cell >= 0; cell--) {
      standing[cell] = (firstCell + cells[PART.limits + cell]) * ownLength;
      const horizon = alongside ? Math.min(count, cell + FORESIGHT_CELLS) : count;
      for (let later = cell; later < horizon; later++) {
        moving[cell] = Math.min(moving[cell], standing[later] - (later - cell) * cellLength);
      }
    }
    const from = (rival.firstCell + cells[PART.firstRivalCell]) * cellLength;
    const spacing = { from, cellLength, standing, moving, runsOn: cells[PART.runsOn] === 1 };
    if (shared.size === MOST_SHARED) shared.clear();
    shared.set(key, spacing);
    return spacing;
  }
}
