/** What cues have done so far in a run. */
export interface CueReport {
  /** By cue, the time at which it last fired. */
  firedAt: Map<string, number>;
  /** Closures that are closed now, whether by a cue or from the start. */
  closedIds: string[];
  /** Crossings and nodes whose signals a cue holds. */
  forcedIds: string[];
  /** Spawners that a cue has stopped, or has yet to start. */
  stoppedIds: string[];
}
