// A SUMO program gives every link a letter at every moment. Ours is a list of greens, each with the change after it.
import { clamp } from '../../maths/vectors';
import { LIMITS } from '../../scene/limits';
import type { MapNode, MapPhase } from '../street-map';
import type { Program } from './network';

const USUAL_YELLOW = 3;
/** Green with and without right of way, and a signal that is off. */
const GO = /[GgOo]/;

/** A way through a junction, and the letters that light its lanes. One with none is always free to go. */
export type Movement = MapPhase['go'][number] & { letters: number[] };

/** Undefined for a program that leaves a movement waiting for ever, as one that a script steers does. */
export function planOf({ phases, offset, isActuated }: Program, movements: Movement[]): MapNode['plan'] {
  const moments = phases.map(({ seconds, lights }) => {
    const shows = (light: RegExp) =>
      movements.filter(({ letters }) => letters.some((at) => light.test(lights[at] ?? '')));
    const [go, isYellow] = [shows(GO), shows(/[yY]/).length > 0];
    return { seconds, go, isYellow, isGreen: !isYellow && go.length > 0 };
  });
  const first = moments.findIndex(({ isGreen }) => isGreen);
  if (first < 0) return undefined;

  const greens: (Omit<MapPhase, 'go'> & { go: Movement[] })[] = [];
  for (const { seconds, go, isYellow, isGreen } of [...moments.slice(first), ...moments.slice(0, first)]) {
    const last = greens.at(-1)!;
    if (!isGreen) last[isYellow ? 'yellow' : 'allRed'] += seconds;
    else if (last?.yellow === 0 && last.allRed === 0 && isSame(last.go, go)) last.green += seconds;
    else greens.push({ go, green: seconds, yellow: 0, allRed: 0 });
  }
  const lit = movements.filter(({ letters }) => letters.length > 0);
  const servesAll = lit.every((movement) => greens.some(({ go }) => go.includes(movement)));
  const fits = greens.every(({ green, allRed }) => green <= LIMITS.green.max && allRed <= LIMITS.allRed.max);
  if (!servesAll || !fits || greens.length > LIMITS.phases) return undefined;

  const leadIn = moments.slice(0, first).reduce((sum, { seconds }) => sum + seconds, 0);
  return {
    offset: clamp(offset + leadIn, LIMITS.offset.min, LIMITS.offset.max),
    actuated: isActuated || undefined,
    phases: greens.map(({ go, green, yellow, allRed }, index) => {
      const stopsSome = go.some((movement) => !greens[(index + 1) % greens.length].go.includes(movement));
      return {
        go: go.map(({ from, to }) => ({ from, to })),
        green: Math.max(green, LIMITS.green.min),
        yellow: clamp(yellow || (stopsSome ? USUAL_YELLOW : 0), 0, LIMITS.yellow.max),
        allRed: Math.max(allRed, 0),
      };
    }),
  };
}

const isSame = (a: Movement[], b: Movement[]): boolean =>
  a.length === b.length && a.every((movement, index) => movement === b[index]);
