// Plans from the flow model. Signals that pass platoons to one another share a cycle; for each cycle worth trying, they
// are placed one by one along the busiest links, and then each in turn is retimed to suit the rest.
import { clamp } from '../../../app/maths/vectors';
import { FlowModel } from './flow-model';
import {
  cycleOf,
  LONGEST_CYCLE,
  moveGreen,
  shift,
  shortestCycle,
  sum,
  type Plan,
  type Site,
  type Timing,
} from './sites';
import { neighboursOf, type Stream } from './streams';
import { websterCycle, websterTiming } from './webster';

const CYCLE_RATIO = 1.1;
/** Cycles to try, times signals. */
const EFFORT = 500;
const PASSES = 3;
const OFFSETS_TRIED = 12;
const STEPS = [4, 1];

export interface Problem {
  sites: Site[];
  streams: Stream[][];
  /** The sites that may be retimed. */
  free: Set<number>;
  present: Plan;
}

/** The most promising plans, best first. It pauses between pieces of work. */
export function* propose(problem: Problem, count: number): Generator<undefined, Plan[]> {
  const neighbours = neighboursOf(problem.streams);
  const plans = Array.from({ length: count }, () => [...problem.present]);
  for (const group of groupsOf(problem.free, neighbours)) {
    const fixed = [...new Set(group.flatMap((site) => [...neighbours[site].keys()]))].filter(
      (site) => !problem.free.has(site) && !problem.sites[site].signal.actuated,
    );
    const tuned = [];
    for (const cycle of cyclesFor(problem, group, fixed)) tuned.push(yield* tune(problem, group, fixed, cycle));
    const ranked = tuned.sort((a, b) => a.cost - b.cost);
    plans.forEach((plan, rank) =>
      ranked[rank % ranked.length].timings.forEach((timing, site) => (plan[site] = timing)),
    );
  }
  return plans;
}

/** Each group is in the order in which its busiest links reach its sites. */
function groupsOf(free: Set<number>, neighbours: Map<number, number>[]): number[][] {
  const left = new Set(free);
  const groups: number[][] = [];
  for (const first of left) {
    const group: number[] = [];
    const reached = new Map([[first, 0]]);
    while (reached.size > 0) {
      const [site] = [...reached].reduce((a, b) => (b[1] > a[1] ? b : a));
      group.push(site);
      reached.delete(site);
      left.delete(site);
      for (const [next, flow] of neighbours[site])
        if (left.has(next)) reached.set(next, (reached.get(next) ?? 0) + flow);
    }
    groups.push(group);
  }
  return groups;
}

/** Those nearest to what Webster gives the busier sites, and those of the neighbours that stay as they are. */
function cyclesFor({ sites, streams, free, present }: Problem, group: number[], fixed: number[]): number[] {
  const shortest = group.reduce((most, site) => Math.max(most, shortestCycle(sites[site])), 0);
  const ladder = [shortest];
  while (ladder.at(-1)! * CYCLE_RATIO <= LONGEST_CYCLE) ladder.push(Math.ceil(ladder.at(-1)! * CYCLE_RATIO));
  const websters = group.map((site) => websterCycle(sites[site], streams[site])).sort((a, b) => a - b);
  const likely = websters[Math.floor(0.8 * websters.length)];
  const distance = (cycle: number) => Math.max(cycle / likely, likely / cycle);
  const count = clamp(Math.floor(EFFORT / free.size), 2, ladder.length + 2);
  const kept = new Set(fixed.map((site) => cycleOf(sites[site], present[site])));
  const suitable = [...kept].filter((cycle) => Number.isInteger(cycle) && cycle >= shortest && cycle <= LONGEST_CYCLE);
  return [
    ...new Set([...suitable.slice(0, count), ...ladder.sort((a, b) => distance(a) - distance(b)).slice(0, count)]),
  ];
}

function* tune(problem: Problem, group: number[], fixed: number[], cycle: number) {
  const { sites, streams, present } = problem;
  const model = new FlowModel(sites, streams, cycle);
  const inStep = fixed.filter((site) => cycleOf(sites[site], present[site]) === cycle);
  const place = (site: number, timing: Timing) => {
    model.enter(site);
    model.time(site, timing);
  };
  for (const site of inStep) place(site, present[site]);
  const timings = new Map<number, Timing>();
  for (let pass = 0; pass < PASSES; pass++) {
    for (const site of group) {
      model.enter(site);
      const start = timings.get(site) ?? websterTiming(sites[site], streams[site], cycle);
      timings.set(site, retime(model, site, sites[site], start, pass > 0));
      yield;
    }
  }
  const costIn = (judge: FlowModel, site: number) => sum(streams[site].map((stream) => judge.costOf(stream)));
  // Neighbours out of step are charged as if their traffic came evenly, so that all cycles are judged alike.
  const outOfStep = fixed.flatMap((site) =>
    inStep.includes(site) ? [] : costIn(modelOf(problem, site, present[site]), site),
  );
  return { timings, cost: sum([...group, ...inStep].map((site) => costIn(model, site))) + sum(outOfStep) };
}

/** Of one signal, as if its traffic came evenly. */
export function modelOf({ sites, streams }: Problem, site: number, timing: Timing): FlowModel {
  const model = new FlowModel(sites, streams, Math.ceil(cycleOf(sites[site], timing)));
  model.enter(site);
  model.time(site, timing);
  return model;
}

function retime(model: FlowModel, index: number, site: Site, start: Timing, withSplits: boolean): Timing {
  let best = { timing: start, cost: model.time(index, start) };
  const improves = (timing: Timing | undefined) => {
    const cost = timing ? model.time(index, timing) : Infinity;
    const isBetter = cost < best.cost * (1 - 1e-4);
    if (timing && isBetter) best = { timing, cost };
    return isBetter;
  };
  for (let part = 1; part < OFFSETS_TRIED; part++) {
    improves(shift(site, start, Math.round((part * model.cycle) / OFFSETS_TRIED)));
  }
  const phases = [...start.greens.keys()];
  for (const step of STEPS) {
    for (const from of withSplits ? phases : []) {
      for (const to of phases) while (improves(moveGreen(site, best.timing, from, to, step)));
    }
    for (const sign of [1, -1]) while (improves(shift(site, best.timing, sign * step)));
  }
  model.time(index, best.timing);
  return best.timing;
}
