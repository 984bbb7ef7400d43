// When a spawner runs, and how fast: as the scene says, until a cue says otherwise.
import type { Spawner } from '../../app/scene/types';
import { STEPS_PER_SECOND } from '../../app/signals/plan';
import type { SpawnerState } from './spawners';

/** A cue's start overrides the spawner's own, and an end that has already passed. */
export function isRunning(
  { start = -Infinity, end = Infinity, waitsForCue }: Spawner,
  { order }: SpawnerState,
  step: number,
): boolean {
  const time = step / STEPS_PER_SECOND;
  return order ? order.runs && (time <= end || order.time > end) : !waitsForCue && time >= start && time <= end;
}

export function setRunning(spawner: Spawner, own: SpawnerState, runs: boolean, step: number): void {
  if (runs !== isRunning(spawner, own, step)) {
    forgetOldRate(own);
    own.progress = Infinity;
  }
  own.order = { runs, time: step / STEPS_PER_SECOND };
}

export function setRate(own: SpawnerState, rate: number): void {
  if (rate !== own.rate) forgetOldRate(own);
  own.rate = rate;
}

/** A backlog and a measured rate from before a change of rate would hide its effect. */
export function forgetOldRate(state: SpawnerState): void {
  state.due = Math.max(0, state.due - state.waiting);
  state.waiting = 0;
  state.recentSpawns = [];
}
