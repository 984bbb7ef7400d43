// The scene's signals as the optimiser sees them, and the bounds within which it may time each.
import { modulo } from '../../../app/maths/vectors';
import { layoutScene } from '../../../app/network/layout';
import type { Layout, StopLine } from '../../../app/network/layout-types';
import { hasPedestrians } from '../../../app/scene/pedestrians';
import type { Phase, Scene, Signal } from '../../../app/scene/types';
import { movementIndex, turnOf } from '../../../app/signals/movements';
import { planSignals, STEPS_PER_SECOND, toSteps } from '../../../app/signals/plan';
import { greensForWalkers } from '../../../app/signals/walk-phases';

const SHORTEST_GREEN = { arm: 7, turns: 5 };
export const LONGEST_CYCLE = 120;

/** A movement, and the lanes from which it can be made. */
export interface Way {
  light: number;
  from: string;
  to: string;
  turn: 'straight' | 'kerb' | 'across';
  lanes: number[];
}

export interface Site {
  id: string;
  signal: Signal;
  ways: Way[];
  /** By phase. */
  shortest: number[];
}

/** All that the optimiser changes of a signal. */
export interface Timing {
  offset: number;
  greens: number[];
}

/** By site. */
export type Plan = Timing[];

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** A phase in which no vehicle goes is there for a reason of the designer's, and keeps its length. */
export const isPause = ({ go }: Phase): boolean => go.length === 0;

export const clearanceOf = ({ signal }: Site): number =>
  sum(signal.phases.map(({ yellow, allRed }) => toSteps(yellow) + toSteps(allRed))) / STEPS_PER_SECOND;
export const shortestCycle = (site: Site): number => Math.ceil(clearanceOf(site) + sum(site.shortest));
export const cycleOf = (site: Site, { greens }: Timing): number => toTenths(clearanceOf(site) + sum(greens));
export const toTenths = (seconds: number): number => Math.round(seconds * 10) / 10;

export const timingOf = ({ offset, phases }: Signal): Timing => ({ offset, greens: phases.map(({ green }) => green) });

export const timed = (signal: Signal, { offset, greens }: Timing): Signal => ({
  ...signal,
  offset,
  phases: signal.phases.map((phase, index) => ({ ...phase, green: greens[index] })),
});

export function sitesOf(scene: Scene): Site[] {
  const layout = layoutScene(scene);
  const isWalked = hasPedestrians(scene);
  const linesAt = new Map<string, StopLine[]>(scene.crossings.map(({ id }) => [id, []]));
  for (const line of layout.stopLines) linesAt.get(line.crossingId)!.push(line);
  return planSignals(scene.crossings, layout).map(({ id, arms, firstLight }, index) => {
    const junction = layout.junctions.get(id);
    const signal = junction?.signal ?? scene.crossings[index].signal;
    const ways = new Map<number, Way>();
    for (const { from, to, side, fromLane } of turnsAt(id, layout, linesAt)) {
      const light = firstLight + movementIndex(from, to, arms);
      const turn = side === 'straight' ? side : side === scene.settings.drivingSide ? 'kerb' : 'across';
      ways.set(light, { light, from, to, turn, lanes: [...new Set([...(ways.get(light)?.lanes ?? []), fromLane])] });
    }
    const forWalkers = junction && isWalked ? greensForWalkers(junction, signal) : [];
    const shortest = signal.phases.map((phase, at) => {
      const forDrivers = SHORTEST_GREEN[phase.go.some((entry) => typeof entry === 'string') ? 'arm' : 'turns'];
      return isPause(phase) ? phase.green : Math.max(forDrivers, Math.ceil(forWalkers[at] ?? 0));
    });
    return { id, signal, ways: [...ways.values()], shortest };
  });
}

function turnsAt(id: string, { junctions }: Layout, linesAt: Map<string, StopLine[]>) {
  return (
    junctions.get(id)?.turns ??
    linesAt
      .get(id)!
      .flatMap(({ arm, ways }, fromLane) => ways.map(({ to }) => ({ from: arm, to, side: turnOf(arm, to), fromLane })))
  );
}

/** Whole seconds in proportion to the weights, none under its shortest. The longest green takes up the remainder. */
export function shareCycle(site: Site, cycle: number, weights: number[]): number[] {
  const { shortest, signal } = site;
  const total = cycle - clearanceOf(site);
  let open = signal.phases.flatMap((phase, index) => (isPause(phase) ? [] : index));
  const greens = [...shortest];
  while (open.length > 0) {
    const left = total - sum(shortest.filter((_, index) => !open.includes(index)));
    const weight = sum(open.map((index) => weights[index]));
    const share = (index: number) => left * (weight > 0 ? weights[index] / weight : 1 / open.length);
    const ample = open.filter((index) => share(index) >= shortest[index]);
    if (ample.length === open.length) {
      for (const index of open) greens[index] = Math.floor(share(index));
      const longest = open.reduce((a, b) => (greens[b] > greens[a] ? b : a));
      greens[longest] = toTenths(greens[longest] + total - sum(greens));
      break;
    }
    open = ample;
  }
  return greens;
}

/** With some seconds of green moved from one phase to another, if the first can spare them. */
export function moveGreen(site: Site, { offset, greens }: Timing, from: number, to: number, seconds: number) {
  const moved = Math.min(seconds, Math.floor(greens[from] - site.shortest[from]));
  if (moved <= 0 || from === to || isPause(site.signal.phases[to])) return undefined;
  // The phases keep their middles as nearly as they can, and with them their place in a green wave.
  const changed = greens.map((green, at) => toTenths(green + (at === to ? moved : at === from ? -moved : 0)));
  return shift(site, { offset, greens: changed }, Math.trunc(((from < to ? 1 : -1) * moved) / 2));
}

export function shift(site: Site, timing: Timing, seconds: number): Timing {
  const cycle = cycleOf(site, timing);
  return { ...timing, offset: toTenths(modulo(timing.offset + seconds, cycle)) };
}
