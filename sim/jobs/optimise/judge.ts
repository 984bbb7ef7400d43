// Says which of two plans is better, from runs of both on the same seeds.
import { marginOf, meanOf } from '../../compare/paired';
import type { Measures } from '../trial';
import { sum, type Site } from './sites';
import { poolSurveys, type Survey } from './survey';

/** A smaller share is not worth changing a designer's plan for. */
const LEAST_GAIN = 0.02;
/** An arm is starved if its mean wait passes all of these: seconds, and ratios to its old wait and to its signal's. */
const STARVED = { seconds: 60, ofBefore: 1.2, ofSignal: 1.75 };
/** Supposed to pass each arm unhindered, so that one unlucky vehicle is no starved arm. */
const LUCKY_VEHICLES = 2;

export interface Run extends Measures {
  survey: Survey;
}

export const surveyOf = (runs: Run[]): Survey => poolSurveys(runs.map(({ survey }) => survey));
export const lightsOf = ({ ways }: Site): number[] => ways.map(({ light }) => light);

/** Seconds for each vehicle at these lights. */
export function waitAt({ lost, vehicles }: Survey, lights: number[], lucky = 0): number {
  return sum(lights.map((light) => lost[light])) / (sum(lights.map((light) => vehicles[light])) + lucky || 1);
}

/** Whether the second figures are lower than the first, seed by seed, by more than chance would make them. */
export function isClearlyLower(first: number[], second: number[]): boolean {
  const gains = first.map((value, seed) => value - second[seed]);
  // Only one end of the interval matters, so this is sure to 95%.
  return meanOf(gains) > Math.max(marginOf(gains, 90), LEAST_GAIN * meanOf(first));
}

/** For each arm, the seconds by which its vehicles wait too long. `before` is the old plan's. */
function excessWaits(site: Site, before: Survey, after: Survey): number[] {
  const fair = Math.max(STARVED.seconds, STARVED.ofSignal * waitAt(after, lightsOf(site)));
  return [...new Set(site.ways.map(({ from }) => from))].map((arm) => {
    const lights = site.ways.flatMap(({ from, light }) => (from === arm ? light : []));
    const limit = Math.max(fair, STARVED.ofBefore * waitAt(before, lights));
    return Math.max(0, waitAt(after, lights, LUCKY_VEHICLES) - limit);
  });
}

/** The seconds too long that an arm of these signals waits, on average over the signals. */
export const unfairness = (sites: Site[], before: Survey, after: Survey): number =>
  meanOf(sites.map((site) => sum(excessWaits(site, before, after))));

/** Whether some arm waits too long on most seeds. */
export function starvesAnArm(site: Site, before: Survey, after: Run[]): boolean {
  const bySeed = after.map(({ survey }) => excessWaits(site, before, survey));
  return bySeed[0].some((_, arm) => bySeed.filter((waits) => waits[arm] > 0).length > after.length / 2);
}
