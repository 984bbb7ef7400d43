// Why a vehicle is stopped: who waits for whom, from it to the root.
import type { ObjectRef, Point } from '../../app/scene/types';

export interface Party {
  id: number;
  typeId: string;
  position: Point;
}

export type WaitKind =
  /** It is not waiting, or is about to move off. */
  | 'moving'
  | 'starting'
  | 'following'
  | 'giving-way'
  | 'letting-in'
  | 'anothers-turn'
  | 'queue-at-line'
  | 'full-exit'
  | 'last-place'
  | 'full-ring'
  | 'light'
  | 'stop-sign'
  | 'crosswalk'
  | 'barrier'
  | 'changing-lane'
  | 'letting-out'
  | 'closure'
  | 'obstacle'
  | 'waypoint'
  | 'calling'
  | 'parking'
  | 'block'
  | 'crossing-not-clear';

export interface Reason {
  kind: WaitKind;
  /** Where it is held, and the junction, crossing, stop, line, road or path that it is held at. */
  at: Point;
  place: ObjectRef;
  /** At a light, until it is next green: Infinity for never, and at the most where the signal is actuated. At a waypoint, until it drives on. */
  seconds?: number;
  isActuated?: boolean;
  /** A cue holds the signal. */
  isForced?: boolean;
  /** On a crosswalk, or about to step out. */
  people?: number;
}

export interface Wait extends Reason {
  vehicle: Party;
  /** Whom it waits for. The next wait, if there is one, is that vehicle's. */
  other?: Party;
  /** Those that only queue between the two, from the back. */
  between: Point[];
  /** Where a queue whose head is on the move is bound. */
  queuesFor?: ObjectRef;
}

export interface WaitChain {
  waits: Wait[];
  /** Set where the last wait leads back to an earlier one, which is this. */
  ringFrom: number | undefined;
  /** How long the first vehicle has stood still. */
  standingSeconds: number;
}

/** Standing vehicles, one behind another. */
export interface Queue {
  vehicles: number;
  lastId: number;
}

/** A junction, crossing, road or path with the queues that reach back from it, over the last minute or so. */
export interface Jam {
  place: ObjectRef;
  /** Vehicles standing, on average; two at half speed count as one. */
  heldUp: number;
  /** What a driver loses in its slowest queue, and the road by which that one arrives. */
  seconds: number;
  armId: string | undefined;
}
