// How long a walk is reckoned to take, before a route for it has been searched for or in place of one.
import { WALKING_SPEED } from '../../app/scene/pedestrians';

/** Metres a second along a walkway. */
export const USUAL_PACE = (WALKING_SPEED.min + WALKING_SPEED.max) / 2;

/** Metres a second as the crow flies. */
export const BEELINE_SPEED = {
  /** No planned walk is quicker. */
  best: 1.5,
  /** Between a door and its kerb, with no street to follow. */
  toKerb: 1.3,
  /** What a whole trip usually comes to, with its detours and its waits. */
  usual: 1,
};

/** To or between stops, for each metre as the crow flies: the usual pace, by streets that are some 30% longer. */
export const SECONDS_PER_METRE_TO_STOP = 0.95;
