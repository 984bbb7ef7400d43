// Webster's formula: a cycle of (1.5·L + 5) / (1 − Y), shared out by how busy each phase's busiest stream is.
import { clamp } from '../../../app/maths/vectors';
import { clearanceOf, isPause, LONGEST_CYCLE, shareCycle, shortestCycle, sum, type Site, type Timing } from './sites';
import type { Stream } from './streams';

const FULLEST = 0.95;

/** By phase, the share of the time for which it would have to be green. */
function flowRatios({ signal }: Site, streams: Stream[]): number[] {
  const ratios = signal.phases.map(() => 0);
  const phasesOf = ({ rates }: Stream) => rates.filter((rate) => rate > 0).length;
  // A stream with several phases asks only for what those with one have left it short of.
  for (const { flow, rates } of streams.toSorted((a, b) => phasesOf(a) - phasesOf(b))) {
    const unserved = flow - sum(rates.map((rate, phase) => rate * ratios[phase]));
    const best = Math.max(...rates);
    if (unserved > 0) ratios[rates.indexOf(best)] += unserved / best;
  }
  return ratios;
}

export function websterCycle(site: Site, streams: Stream[]): number {
  const lost = clearanceOf(site) + sum(site.signal.phases.filter(isPause).map(({ green }) => green));
  const cycle = Math.round((1.5 * lost + 5) / (1 - Math.min(FULLEST, sum(flowRatios(site, streams)))));
  return clamp(cycle, shortestCycle(site), Math.max(shortestCycle(site), LONGEST_CYCLE));
}

export function websterTiming(site: Site, streams: Stream[], cycle = websterCycle(site, streams)): Timing {
  return { offset: 0, greens: shareCycle(site, cycle, flowRatios(site, streams)) };
}
