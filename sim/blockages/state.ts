import type { ObjectRef, Point } from '../../app/scene/types';

/** A box that stands on the ground, which traffic brakes for. */
export interface Obstacle {
  position: Point;
  /** Degrees. */
  heading: number;
  length: number;
  width: number;
  /** Metres a second along its heading. Drivers follow one that is going their way. */
  speed: number;
  /** It sets off the cues that wait for the player. */
  isPlayer?: boolean;
}

/** A stretch of one lane that is closed, or that an obstacle stands on. */
export interface Blockage {
  cause: 'closure' | 'obstacle';
  from: number;
  to: number;
  /** Along the lane. */
  speed: number;
  /** It is beside a bend, where only a truck or a bus would swing into it. */
  isLargeOnly?: boolean;
  /** Whether drivers can get past in another lane. */
  hasWayRound: boolean;
  /** Undefined for a game's own obstacle. */
  object: ObjectRef | undefined;
}

export const createBlockages = () => ({
  /** By closure, what cues have last said of it. */
  ordered: new Map<string, boolean>(),
  /** Whether they have said anything since the last survey. */
  hasNewOrders: false,
  /** A game's own, by its names for them. Player markers are in the scene. */
  obstacles: new Map<string, Obstacle>(),
  byLane: new Map<number, Blockage[]>(),
  /** The lanes of roads and paths that are closed right across. */
  shut: new Set<number>(),
});
