// Changes to a signal plan, as immer recipes on a crossing's draft.
import { ARMS } from '../scene/schema';
import type { Arm, Phase, Signal } from '../scene/types';

export const MAX_PHASES = 32;

/** Whether all of an arm's traffic goes in this phase, only the turns that it names, or none. */
export function armState({ go }: Phase, arm: Arm): 'all' | 'some' | 'none' {
  if (go.includes(arm)) return 'all';
  return go.some((entry) => typeof entry !== 'string' && entry.from === arm) ? 'some' : 'none';
}

/** Single turns that the phase names are left as they are. */
export function setArmGoes(phase: Phase, arm: Arm, goes: boolean): void {
  if (!goes) phase.go = phase.go.filter((entry) => entry !== arm);
  else if (!phase.go.includes(arm)) phase.go.push(arm);
}

/** The new phase is timed like the last, and serves the arms that never get a green. */
export function addPhase({ phases }: Signal): void {
  if (phases.length >= MAX_PHASES) return;
  const { green, yellow, allRed } = phases[phases.length - 1];
  const go = ARMS.filter((arm) => phases.every((phase) => armState(phase, arm) === 'none'));
  phases.push({ go, green, yellow, allRed });
}

/** A signal keeps at least one phase. */
export function removePhase({ phases }: Signal, index: number): void {
  if (phases.length > 1) phases.splice(index, 1);
}
