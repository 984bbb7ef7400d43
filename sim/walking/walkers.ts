// People on foot. Each walks a straight leg at a time, and is looked at again only when that leg ends.
export type Walking = ReturnType<typeof createWalking>;
export type Walkers = Walking['walkers'];

/** The drivers at an unsignalled junction, from when one is first held up until they have had their turn. */
export interface DriversTurn {
  heldSince: number;
  askedAt: number;
  /** When the last walker got out of their way. */
  clearAt: number;
}

export function createWalking() {
  return {
    count: 0,
    walkers: {
      top: 0,
      capacity: 0,
      free: [] as number[],

      /** 0 in a free slot. */
      id: new Float64Array(),
      /** It has one or the other; the other is NONE. */
      owner: new Int32Array(),
      spawner: new Int32Array(),
      seed: new Int32Array(),
      pace: new Float64Array(),
      expiresAt: new Float64Array(),

      /** Which way of its route it is on. Places on a way are counted in posts, from where it is entered. */
      hop: new Int32Array(),
      place: new Float64Array(),
      leavesAt: new Float64Array(),
      /** Metres along the last walkway of its route, and that spot. */
      goal: new Float64Array(),
      goalX: new Float64Array(),
      goalY: new Float64Array(),
      goalZ: new Float64Array(),

      /** Its leg, and the steps at which that begins and ends. One who waits at a kerb is never due. */
      fromX: new Float64Array(),
      fromY: new Float64Array(),
      fromZ: new Float64Array(),
      toX: new Float64Array(),
      toY: new Float64Array(),
      toZ: new Float64Array(),
      setOutAt: new Float64Array(),
      dueAt: new Float64Array(),
      speed: new Float64Array(),
      /** Radians: the way that it faced as the leg began, and the way that it turns to. */
      faced: new Float64Array(),
      heading: new Float64Array(),
      /** Metres before this leg, which set its stride. */
      walked: new Float64Array(),

      /** The crosswalk that it is on, or NONE. */
      crosswalk: new Int32Array(),
    },
    /** By walker. A route is replaced, never changed. */
    routes: [] as (Int32Array | undefined)[],
    /** By crosswalk, where there are any: how many are on it, and who waits at it, longest first. */
    crossing: new Map<number, number>(),
    waiting: new Map<number, number[]>(),
    /** By group of crosswalks. */
    turns: new Map<number, DriversTurn>(),
    /** The owners whose walks ended in this step, and those whose walks an edit has ended since. */
    arrived: [] as number[],
    cutShort: [] as number[],
  };
}
