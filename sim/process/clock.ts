export interface Clock {
  /** Milliseconds. */
  now: () => number;
  /** Returns a function that cancels it. */
  after: (milliseconds: number, action: () => void) => () => void;
}
