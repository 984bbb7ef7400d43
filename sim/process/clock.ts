/** The longest that any work keeps messages and traffic waiting, unless one piece of it takes longer. */
export const SLICE_MS = 12;

export interface Clock {
  /** Milliseconds. */
  now: () => number;
  /** Returns a function that cancels it. */
  after: (milliseconds: number, action: () => void) => () => void;
}
