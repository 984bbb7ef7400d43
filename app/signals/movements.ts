import { ARMS } from '../scene/schema';
import type { Arm, Phase, Signal } from '../scene/types';

/** A movement is a way from one arm to another. `arms` are a junction's, or by default a crossing's. */
export const movementIndex = (from: string, to: string, arms: readonly string[] = ARMS): number =>
  arms.indexOf(from) * arms.length + arms.indexOf(to);

/** The movement from an arm to itself stands for its crosswalk. */
export const walkLight = (arm: number, arms: number): number => arm * arms + arm;

export function goesInPhase({ go }: Phase, from: string, to: string): boolean {
  return go.some((entry) => (typeof entry === 'string' ? entry === from : entry.from === from && entry.to === to));
}

/** For each movement, whether the phase lets it go. */
export const greensOf = (phase: Phase, arms: readonly string[] = ARMS): boolean[] =>
  arms.flatMap((from) => arms.map((to) => goesInPhase(phase, from, to)));

/** Whether a movement that goes in a phase keeps its green into the next. On demand, the next is not known in time. */
export const staysGreen = ({ phases, actuated }: Signal, index: number, from: string, to: string): boolean =>
  phases.length > 1 &&
  !actuated &&
  [index, (index + 1) % phases.length].every((phase) => goesInPhase(phases[phase], from, to));

export const phaseSeconds = ({ green, yellow, allRed }: Phase): number => green + yellow + allRed;

export function cycleSeconds({ phases }: Signal): number {
  return phases.reduce((sum, { green, yellow, allRed }) => sum + green + yellow + allRed, 0);
}

const TURNS = ['back', 'left', 'straight', 'right'] as const;

export function turnOf(from: Arm, to: Arm): (typeof TURNS)[number] {
  return TURNS[(ARMS.indexOf(to) - ARMS.indexOf(from) + ARMS.length) % ARMS.length];
}
