// Improves a plan by simulation. Every candidate runs on the same seeds, so that they differ by their timings and not
// by their luck.
import { lightsOf, surveyOf, waitAt, type Run } from './judge';
import { modelOf, propose, type Problem } from './propose';
import { cycleOf, isPause, moveGreen, shift, type Plan, type Timing } from './sites';
import { neighboursOf, streamsOf, type Stream } from './streams';
import type { Survey } from './survey';
import { websterTiming } from './webster';

const PROPOSALS = 4;
const MOST_REPLANS = 3;
/** A stream that waits this much longer than the model said has less capacity than it was given. */
const SURPRISE = { ratio: 1.3, seconds: 10, capacity: 0.87 };
/** Shares of the cycle, used in turn. Their number is odd, so that each kind of nudge meets them all. */
const NUDGES = [0.06, 0.03, 0.12];
const MOST_IDLE_ROUNDS = 4;

export interface Candidate {
  plan: Plan;
  runs: Run[];
  score: number;
}

export interface Contest {
  /** How many more plans the budget has room for. */
  room: () => number;
  race: (plans: Plan[]) => Promise<Candidate[]>;
  /** Carries out long work, listening for a cancel meanwhile. */
  finish: <Result>(work: Generator<undefined, Result>) => Promise<Result>;
}

const bestOf = (candidates: Candidate[]) => candidates.reduce((a, b) => (b.score < a.score ? b : a));

export async function search(problem: Problem, present: Candidate, contest: Contest): Promise<Candidate> {
  const { sites, streams, free } = problem;
  const webster = problem.present.map((kept, at) => (free.has(at) ? websterTiming(sites[at], streams[at]) : kept));
  const proposed = await contest.finish(propose(problem, Math.min(PROPOSALS, Math.ceil(contest.room() / 3))));
  let latest = bestOf(await contest.race([webster, ...proposed]));
  let best = bestOf([present, latest]);

  // Under a better plan traffic reaches further and may take other routes, and it shows where the model was wrong.
  const capacities = new Map<number, number>();
  for (let round = 0; round < MOST_REPLANS && contest.room() >= 2; round++) {
    const survey = surveyOf(latest.runs);
    const revised = { ...problem, streams: streamsOf(sites, survey) };
    calibrate(revised, latest.plan, survey, capacities);
    latest = bestOf(
      await contest.race(await contest.finish(propose(revised, Math.min(PROPOSALS - 1, contest.room() >> 1)))),
    );
    if (latest.score < best.score) best = latest;
    else if (round > 0) break;
  }

  const neighbours = neighboursOf(streams);
  for (let round = 0, idle = 0; idle < MOST_IDLE_ROUNDS && contest.room() >= 3; round++) {
    const next = await nudge(problem, neighbours, best, round, contest);
    idle = next === best ? idle + 1 : 0;
    best = next;
  }
  return best;
}

/** `capacities` has, by light, the share of the textbook's capacity that earlier rounds left it. */
function calibrate(problem: Problem, plan: Plan, survey: Survey, capacities: Map<number, number>): void {
  const shareOf = ({ lights }: Stream) => Math.min(...lights.map((light) => capacities.get(light) ?? 1));
  const scale = (stream: Stream, share: number) => (stream.rates = stream.rates.map((rate) => rate * share));
  for (const site of problem.free) {
    for (const stream of problem.streams[site]) scale(stream, shareOf(stream));
    const model = modelOf(problem, site, plan[site]);
    for (const stream of problem.streams[site]) {
      if (waitAt(survey, stream.lights, 2) < SURPRISE.ratio * model.waitOf(stream) + SURPRISE.seconds) continue;
      const share = shareOf(stream) * SURPRISE.capacity;
      for (const light of stream.lights) capacities.set(light, share);
      scale(stream, SURPRISE.capacity);
    }
  }
}

/**
 * Changes many signals at once, one way and then the other. Each keeps the way that did best around itself, so a round
 * takes three runs a seed however many signals there are.
 */
async function nudge(
  problem: Problem,
  neighbours: Map<number, number>[],
  from: Candidate,
  round: number,
  contest: Contest,
) {
  const { sites, free } = problem;
  const order = [...free];
  const moved = new Set<number>();
  for (const site of [...order.slice(round % order.length), ...order]) {
    if (![...neighbours[site].keys()].some((other) => moved.has(other))) moved.add(site);
  }
  const nudged = (index: number, timing: Timing, sign: number): Timing => {
    const site = sites[index];
    const seconds = Math.ceil(NUDGES[round % NUDGES.length] * cycleOf(site, timing));
    if (round % 4 >= 2 && neighbours[index].size > 0) return shift(site, timing, sign * seconds);
    const phases = site.signal.phases.flatMap((phase, at) => (isPause(phase) ? [] : at));
    const [a, b] = [round, round + 1].map((turn) => phases[turn % phases.length]);
    return moveGreen(site, timing, sign > 0 ? a : b, sign > 0 ? b : a, seconds) ?? timing;
  };
  const plans = [1, -1].map((sign) =>
    from.plan.map((timing, at) => (moved.has(at) ? nudged(at, timing, sign) : timing)),
  );
  const tried = [from, ...(await contest.race(plans))];
  const surveys = tried.map(({ runs }) => surveyOf(runs));
  const mixed = from.plan.map((timing, at) => {
    if (!moved.has(at)) return timing;
    const lights = [at, ...neighbours[at].keys()].flatMap((site) => lightsOf(sites[site]));
    const waits = surveys.map((survey) => waitAt(survey, lights));
    return tried[waits.indexOf(Math.min(...waits))].plan[at];
  });
  return bestOf([...tried, ...(await contest.race([mixed]))]);
}
