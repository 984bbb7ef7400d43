// What one movement's light shows over time, and the band of time in which a vehicle meets green at every signal.
import { modulo } from '../maths/vectors';
import type { Signal } from '../scene/types';
import { goesInPhase, staysGreen } from './movements';
import { STEPS_PER_SECOND, toSteps } from './plan';

export type Colour = 'green' | 'yellow' | 'red';

/** In seconds. */
export interface Interval {
  start: number;
  end: number;
}

export interface Band extends Interval {
  colour: Colour;
}

/** A signal on a corridor: its plan, the corridor's movement through it, and where its stop line is. */
export interface Passage {
  signal: Signal;
  from: string;
  to: string;
  metres: number;
}

/** As the engine runs it, in whole steps. */
export const cycleSteps = ({ phases }: Signal): number =>
  phases.reduce((sum, { green, yellow, allRed }) => sum + toSteps(green) + toSteps(yellow) + toSteps(allRed), 0);

/** Lengthens the last band instead, if this one carries it on. */
export function addBand(bands: Band[], colour: Colour, start: number, end: number): void {
  const last = bands.at(-1);
  if (last?.colour === colour && last.end === start) last.end = end;
  else if (end > start) bands.push({ colour, start, end });
}

/** What the plan shows between two times. */
export function plannedBands({ signal, from, to }: Passage, { start, end }: Interval): Band[] {
  const { phases } = signal;
  const goes = phases.map((phase) => goesInPhase(phase, from, to));
  const bands: Band[] = [];
  const firstStep = Math.floor(start * STEPS_PER_SECOND);
  let step = firstStep - modulo(firstStep - toSteps(signal.offset), cycleSteps(signal));
  const show = (colour: Colour, seconds: number) => {
    const begins = step / STEPS_PER_SECOND;
    step += toSteps(seconds);
    addBand(bands, colour, Math.max(start, begins), Math.min(end, step / STEPS_PER_SECOND));
  };
  for (let phase = 0; step < end * STEPS_PER_SECOND; phase = (phase + 1) % phases.length) {
    const stays = staysGreen(signal, phase, from, to);
    show(goes[phase] ? 'green' : 'red', phases[phase].green);
    show(stays ? 'green' : goes[phase] ? 'yellow' : 'red', phases[phase].yellow);
    show(stays ? 'green' : 'red', phases[phase].allRed);
  }
  return bands;
}

/** The times at which to pass the first stop line so as to meet green at all of them, at a steady speed. */
export function throughBands(lines: { metres: number; bands: Band[] }[], speed: number): Interval[] {
  return lines
    .map(({ metres, bands }): Interval[] => {
      const travel = (metres - lines[0].metres) / speed;
      const greens = bands.filter(({ colour }) => colour === 'green');
      return greens.map(({ start, end }) => ({ start: start - travel, end: end - travel }));
    })
    .reduce((open, greens) =>
      open.flatMap((a) =>
        greens
          .filter((b) => b.start < a.end && a.start < b.end)
          .map((b) => ({ start: Math.max(a.start, b.start), end: Math.min(a.end, b.end) })),
      ),
    );
}

/** The longest of them that lasts into the middle cycle of three, so that one over a cycle's end is whole. */
function longestOf(intervals: Interval[], cycle: number): Interval | undefined {
  const [longest] = intervals
    .filter(({ start, end }) => end > 0 && start < cycle)
    .sort((a, b) => b.end - b.start - (a.end - a.start));
  return longest && { start: longest.start, end: Math.min(longest.end, longest.start + cycle) };
}

/** The movement's longest green, if it ever has one. */
export function mainGreen(passage: Passage): Interval | undefined {
  const cycle = cycleSteps(passage.signal) / STEPS_PER_SECOND;
  const bands = plannedBands(passage, { start: -cycle, end: 2 * cycle });
  return longestOf(throughBands([{ metres: 0, bands }], 1), cycle);
}

/** The cycle in seconds, if all keep the same fixed one. Only then does a wave come round again. */
export function commonCycle(signals: Signal[]): number | undefined {
  const steps = cycleSteps(signals[0]);
  const isShared = signals.every((signal) => !signal.actuated && cycleSteps(signal) === steps);
  return isShared ? steps / STEPS_PER_SECOND : undefined;
}

/** The seconds in each cycle that the through band lasts. Undefined without a common cycle. */
export function bandWidth(passages: Passage[], speed: number): number | undefined {
  const cycle = commonCycle(passages.map(({ signal }) => signal));
  if (cycle === undefined) return undefined;
  const lines = passages.map((passage) => {
    const travel = (passage.metres - passages[0].metres) / speed;
    return { metres: passage.metres, bands: plannedBands(passage, { start: travel - cycle, end: travel + 2 * cycle }) };
  });
  const band = longestOf(throughBands(lines, speed), cycle);
  return band ? band.end - band.start : 0;
}
