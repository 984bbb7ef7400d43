// Retimes signals: surveys the traffic, searches for a better plan, and keeps it only if it also wins on fresh seeds.
import isEqual from 'fast-deep-equal';
import { retime } from '../../../app/edits/retime';
import { streamFor } from '../../../app/maths/random';
import type { Scene } from '../../../app/scene/types';
import { meanOf } from '../../compare/paired';
import type { Optimised, OptimiseInput } from '../../protocol/optimise';
import type { JobContext } from '../job';
import { budgetFor, runLength, WORK } from './budget';
import { isClearlyLower, lightsOf, starvesAnArm, surveyOf, unfairness, waitAt, type Run } from './judge';
import { search, type Candidate } from './search';
import { sitesOf, timed, timingOf, type Plan } from './sites';
import { neighboursOf, streamsOf } from './streams';
import { Trials } from './trials';

/** A selection is judged by itself and its neighbours if they have less than this share of the signals' traffic. */
const LOCAL_SHARE = 0.5;

/** `work` is the budget, in vehicle updates. */
export async function optimise(
  scene: Scene,
  { signals }: OptimiseInput,
  context: JobContext<Optimised>,
  work = WORK,
): Promise<Optimised> {
  context.report({ share: 0, stage: 'Counting the traffic' });
  const sites = sitesOf(scene);
  const wanted = signals && new Set(signals);
  const chosen = [...sites.keys()].filter((site) => wanted?.has(sites[site].id) ?? true);
  const idsOf = (some: number[]) => some.map((site) => sites[site].id);
  const timeable = chosen.filter((site) => !sites[site].signal.actuated);
  const leftAlone = { actuated: idsOf(chosen.filter((site) => sites[site].signal.actuated)), unused: [] as string[] };
  if (timeable.length === 0) return { outcome: 'no-signals', changes: [], leftAlone };

  const present = sites.map(({ signal }) => timingOf(signal));
  const retimings = (plan: Plan) =>
    timeable.map((at) => ({
      at,
      id: sites[at].id,
      before: sites[at].signal,
      after: timed(sites[at].signal, plan[at]),
    }));
  const length = runLength(scene, sites.length, work);
  // Even the present plan is written out for each run, so that no junction is shaped again between runs.
  const trials = new Trials((plan) => retime(scene, retimings(plan)), length, context);
  const seeds = (purpose: string, count: number) =>
    Array.from({ length: count }, (_, index) => streamFor(scene.settings.seed, `${purpose} ${index}`));
  const [[first]] = await trials.run([present], seeds('search', 1));
  const { searchSeeds, checkSeeds, searchRuns } = budgetFor(scene, sites.length, work, first);
  trials.expect(searchRuns + 2 * checkSeeds);
  const [presentRuns] = await trials.run([present], seeds('search', searchSeeds));
  const survey = surveyOf(presentRuns);
  const streams = streamsOf(sites, survey);
  const free = new Set(timeable.filter((site) => streams[site].length > 0));
  leftAlone.unused = idsOf(timeable.filter((site) => !free.has(site)));
  if (free.size === 0) return { outcome: 'no-traffic', changes: [], leftAlone };

  const neighbours = neighboursOf(streams);
  const near = [...new Set([...free].flatMap((site) => [site, ...neighbours[site].keys()]))].map((at) => sites[at]);
  const nearLights = near.flatMap(lightsOf);
  const traffic = (lights: number[]) => lights.reduce((total, light) => total + survey.demand[light], 0);
  const isLocal = traffic(nearLights) < LOCAL_SHARE * traffic(sites.flatMap(lightsOf));
  const sceneDelay = ({ meanDelay }: Run) => meanDelay;
  const delay = isLocal ? (run: Run) => waitAt(run.survey, nearLights) : sceneDelay;
  const scored = (plan: Plan, runs: Run[]): Candidate => ({
    plan,
    runs,
    score: meanOf(runs.map(delay)) + unfairness(near, survey, surveyOf(runs)),
  });
  trials.stage = 'Trying timings';
  const winner = await search({ sites, streams, free, present }, scored(present, presentRuns), {
    room: () => Math.floor((searchRuns - trials.count) / searchSeeds),
    race: async (plans) =>
      (await trials.run(plans, seeds('search', searchSeeds))).map((runs, index) => scored(plans[index], runs)),
    finish: (pieces) => trials.finish(pieces),
  });

  trials.stage = 'Checking on fresh seeds';
  trials.expect(trials.count + 2 * checkSeeds);
  const check = async (plan: Plan, purpose: string) => {
    const [before, after] = await trials.run([present, plan], seeds(purpose, checkSeeds));
    const usual = surveyOf(before);
    return { plan, before, after, starved: new Set(near.filter((site) => starvesAnArm(site, usual, after))) };
  };
  let checked = await check(winner.plan, 'check');
  if (checked.starved.size > 0) {
    const { plan, starved } = checked;
    trials.expect(trials.count + 2 * checkSeeds);
    checked = await check(
      plan.map((timing, at) => (starved.has(sites[at]) ? present[at] : timing)),
      'second check',
    );
  }
  const { before, starved } = checked;
  const wins =
    starved.size === 0 &&
    isClearlyLower(before.map(delay), checked.after.map(delay)) &&
    !isClearlyLower(checked.after.map(sceneDelay), before.map(sceneDelay));
  const after = wins ? checked.after : before;
  const delays = (of: (run: Run) => number) => ({ before: meanOf(before.map(of)), after: meanOf(after.map(of)) });
  return {
    outcome: wins ? 'improved' : 'no-gain',
    changes: (wins ? retimings(checked.plan) : [])
      .filter((change) => !isEqual(change.before, change.after))
      .map(({ at, ...change }) => ({ ...change, wait: delays((run) => waitAt(run.survey, lightsOf(sites[at]))) })),
    leftAlone,
    meanDelay: delays(sceneDelay),
    ...(isLocal && { localWait: delays(delay) }),
    effort: { seeds: checkSeeds, seconds: length.seconds, runs: trials.count },
  };
}
