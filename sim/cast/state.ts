import type { Asked } from '../errands/make-way';

/** What a hero is doing in this run. */
export interface Role {
  /** Whether its own start time has come. */
  hasStarted: boolean;
  /** The step since which it has wanted to set out. */
  dueSince: number | undefined;
  /** NONE while it is not out. */
  slot: number;
  /** How many points of its route it has passed, and where it will pass the rest. */
  passed: number;
  ahead: { hop: number; distance: number }[];
  /** By lane, the drivers who hang back for it. */
  givingWay: Map<number, Asked>;
}

/** A vehicle's latest wait at a waypoint. */
export interface Pause {
  waypointId: string;
  /** The odometer there, and the step at which it came to rest. */
  at: number;
  since: number;
  isOver: boolean;
}

export const createCast = () => ({
  roles: new Map<string, Role>(),
  /** Where heroes are about to pull out, so that nothing else appears there. */
  keptClear: [] as { lane: number; nose: number }[],
  /** By vehicle. */
  pauses: new Map<number, Pause>(),
});
