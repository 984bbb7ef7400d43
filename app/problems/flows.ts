// Follows each spawner's traffic for as long as its way is certain: along paths by their forks' weights, and along roads
// up to the first choice.
import type { LaneNetwork, NetworkLane } from '../network/types';
import { askedRate } from '../scene/rates';
import type { Scene, Spawner } from '../scene/types';
import { mixOf, vehicleSpawners } from './reach';

/** A spawner that runs for fewer seconds makes a burst, whose queue is meant to clear afterwards. */
const LONGEST_BURST = 300;

export interface Flow {
  spawner: Spawner;
  /** Vehicles a minute. */
  rate: number;
}

/** Lanes side by side, and the traffic that must take one of them at their busiest. */
export interface Load {
  lanes: NetworkLane[];
  flows: Flow[];
}

export const totalOf = (flows: Flow[]): number => flows.reduce((sum, { rate }) => sum + rate, 0);

export function loadsOf(scene: Scene, network: LaneNetwork): Load[] {
  const loads = new Map<string, Load>();
  for (const spawner of vehicleSpawners(scene).filter((each) => isSteady(scene, each))) {
    for (const { indices, share } of certainWay(network, spawner)) {
      const key = indices.join();
      if (!loads.has(key)) loads.set(key, { lanes: indices.map((index) => network.lanes[index]), flows: [] });
      loads.get(key)!.flows.push({ spawner, rate: share * askedRate(spawner, scene.settings) });
    }
  }
  return [...loads.values()].map(({ lanes, flows }) => ({ lanes, flows: busiestTogether(scene, flows) }));
}

function periodOf({ settings }: Scene, spawner: Spawner): { start: number; end: number } {
  const { start = 0 - settings.warmUp, end = Infinity, count = Infinity } = spawner;
  return { start, end: Math.min(end, start + (60 * count) / askedRate(spawner, settings)) };
}

/** One with `maxAlive` holds itself back, and one that waits for a cue may be meant to cause a jam. */
function isSteady(scene: Scene, spawner: Spawner): boolean {
  const { start, end } = periodOf(scene, spawner);
  const sends = scene.settings.trafficScale > 0 && mixOf(scene, spawner).length > 0;
  return sends && end - start > LONGEST_BURST && spawner.maxAlive === undefined && !spawner.waitsForCue;
}

function busiestTogether(scene: Scene, flows: Flow[]): Flow[] {
  const periods = flows.map(({ spawner }) => periodOf(scene, spawner));
  return [...new Set(periods.map(({ start }) => start))]
    .map((time) => flows.filter((_, at) => periods[at].start <= time && time < periods[at].end))
    .reduce((most, each) => (totalOf(each) > totalOf(most) ? each : most));
}

/** Each group of lanes side by side that some known share of a spawner's traffic must take. */
function certainWay({ lanes, startsAt }: LaneNetwork, { on, to = [] }: Spawner) {
  const way: { indices: number[]; share: number }[] = [];
  const seen = new Set<number>();
  const take = (indices: number[], share: number) => {
    if (!seen.has(indices[0]) && share > 0 && !lanes[indices[0]].isRail) way.push({ indices, share });
    seen.add(indices[0]);
  };
  const groupOf = (lane: number): number[] =>
    lanes[lane].turn ? groupOf(lanes[lane].next[0].lane) : (lanes[lane].road?.abreast ?? [lane]);
  const branch = (choices: NetworkLane['next'], share: number): boolean => {
    const isByWeight = to.length === 0 && choices.every(({ lane }) => !lanes[lane].road && !lanes[lane].turn);
    const total = choices.reduce((sum, { weight }) => sum + weight, 0);
    const isOneWay = new Set(choices.map(({ lane }) => groupOf(lane)[0])).size === 1;
    if (isOneWay) take(groupOf(choices[0].lane), share);
    else if (isByWeight) for (const { lane, weight } of choices) take([lane], (share * weight) / total);
    return isOneWay || isByWeight;
  };
  const starts = startsAt.get(on) ?? [];
  if (!branch(starts, 1))
    return [{ indices: starts.map(({ lane }) => lane), share: 1 }].filter(({ indices }) => indices.length > 0);
  for (const { indices, share } of way) {
    const arrivesAt = lanes[indices[0]].road?.toNode;
    if (arrivesAt === undefined || !to.includes(arrivesAt))
      branch(
        indices.flatMap((index) => lanes[index].next),
        share,
      );
  }
  return way;
}
