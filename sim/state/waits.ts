// What a refusal rested on, beyond its cause. A slow driver's is kept, for the editor to explain the wait.

/** Each names what its subject is. */
export const DETAIL = {
  /** The blocker, if any. */
  none: 0,
  /** A light. */
  light: 1,
  /** The lane on the level crossing. */
  barrier: 2,
  /** The vehicle that leaves it no room. */
  queueAtLine: 3,
  fullExit: 4,
  lastPlace: 5,
  /** Nothing. */
  fullRing: 6,
  /** The vehicle that has waited longer. */
  anothersTurn: 7,
  /** A crosswalk. */
  crosswalk: 8,
  /** The train that holds the block. */
  block: 9,
} as const;

/** Under this speed a driver who is held up counts as waiting. */
export const WAITING_SPEED = 2;
/** Decisions are noted from this speed down, since none is held long enough to lose the difference. */
export const NOTED_SPEED = WAITING_SPEED + 1;
