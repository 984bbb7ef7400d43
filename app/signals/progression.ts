// Times a corridor's signals so that a vehicle at a steady speed meets green at each: a green wave.
import { modulo } from '../maths/vectors';
import { LIMITS } from '../scene/limits';
import type { Signal } from '../scene/types';
import { cycleSteps, mainGreen, type Passage } from './bands';
import { STEPS_PER_SECOND, toSteps } from './plan';

/** Stretches the greens, each by the same share, to make up a cycle. Yellows and all-reds stay as they are. */
function withCycle(signal: Signal, steps: number): Signal {
  if (cycleSteps(signal) === steps) return signal;
  let greenLeft = signal.phases.reduce((sum, { green }) => sum + toSteps(green), 0);
  let stepsLeft = greenLeft + steps - cycleSteps(signal);
  const phases = signal.phases.map((phase) => {
    const green = Math.round((stepsLeft * toSteps(phase.green)) / greenLeft);
    greenLeft -= toSteps(phase.green);
    stepsLeft -= green;
    return { ...phase, green: Math.min(LIMITS.green.max, green / STEPS_PER_SECOND) };
  });
  return { ...signal, phases };
}

/** An offset as the same moment of the first cycle, to the step. */
export const wrappedOffset = (signal: Signal, seconds: number): number =>
  modulo(toSteps(seconds), cycleSteps(signal)) / STEPS_PER_SECOND;

/**
 * An offset for each, for signals on one cycle. The wave sets out with the first signal's green, whose offset stays.
 * A green that is longer than the shortest opens early by half of the difference, to clear its queue first.
 */
function progressionOffsets(passages: Passage[], speed: number): number[] {
  const greens = passages.map(mainGreen);
  const narrowest = Math.min(...greens.map((green) => (green ? green.end - green.start : Infinity)));
  const first = greens.findIndex((green) => green);
  return passages.map(({ signal, metres }, at) => {
    const green = greens[at];
    if (!green || at === first) return signal.offset;
    const arrival = greens[first]!.start + (metres - passages[first].metres) / speed;
    const early = (green.end - green.start - narrowest) / 2;
    return wrappedOffset(signal, signal.offset + arrival - early - green.start);
  });
}

/** The plans of a green wave: fixed, with the longest of their cycles, so that no green gets shorter. */
export function greenWave(passages: Passage[], speed: number): Signal[] {
  const steps = Math.max(...passages.map(({ signal }) => cycleSteps(signal)));
  const timed = passages.map((passage) => {
    const { offset, phases } = withCycle(passage.signal, steps);
    return { ...passage, signal: { offset, phases } };
  });
  return progressionOffsets(timed, speed).map((offset, at) => ({ ...timed[at].signal, offset }));
}
