import type { CueAction, Point } from '../../app/scene/types';

/** An action of a cue that has fired, waiting out its delay. */
export interface Delayed {
  cueId: string;
  firedAt: number;
  action: CueAction;
}

export const createCues = () => ({
  firings: 0,
  /** By cue, its latest firing: the step, and how many firings of any cue that made. */
  fired: new Map<string, { step: number; serial: number }>(),
  /** Called by name during the warm-up, to fire as it ends. */
  early: [] as string[],
  delayed: [] as Delayed[],
  /** Cues that have had the one entry that they waited for. */
  spent: new Set<string>(),
  /** By cue, who is in its volume (a player's name or a vehicle's id) and the step at which they were last seen there. */
  inside: new Map<string, Map<string | number, number>>(),
  /** Where each player was a step ago. */
  playersAt: new Map<string, Point>(),
});
