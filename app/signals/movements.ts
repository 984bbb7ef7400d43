import { ARMS } from '../scene/schema';
import type { Arm, Phase, Signal } from '../scene/types';

/** A movement is a way through a crossing, from one arm to another. */
export const MOVEMENT_COUNT = ARMS.length * ARMS.length;

export const movementIndex = (from: Arm, to: Arm): number => ARMS.indexOf(from) * ARMS.length + ARMS.indexOf(to);

export function goesInPhase({ go }: Phase, from: Arm, to: Arm): boolean {
  return go.some((entry) => (typeof entry === 'string' ? entry === from : entry.from === from && entry.to === to));
}

/** For each movement, whether the phase lets it go. */
export const greensOf = (phase: Phase): boolean[] =>
  ARMS.flatMap((from) => ARMS.map((to) => goesInPhase(phase, from, to)));

export function cycleSeconds({ phases }: Signal): number {
  return phases.reduce((sum, { green, yellow, allRed }) => sum + green + yellow + allRed, 0);
}

const TURNS = ['back', 'left', 'straight', 'right'] as const;

export function turnOf(from: Arm, to: Arm): (typeof TURNS)[number] {
  return TURNS[(ARMS.indexOf(to) - ARMS.indexOf(from) + ARMS.length) % ARMS.length];
}
