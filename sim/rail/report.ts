import { clamp } from '../../app/maths/vectors';
import { blockSignalKey } from '../../app/network/roads/tracks';
import { railwayOf } from '../../app/network/railway';
import { toSteps } from '../../app/signals/plan';
import { BOOM_SECONDS, type RailReport } from '../protocol/rail';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { trainInWay } from './holds';

/** A signal is green if some way past it is free, or has been cleared for a train that has yet to pass it. */
export function reportRail(world: World): RailReport | undefined {
  const { lanes } = world.network;
  const { places, vehicles, barriers, step } = world.state;
  if (places.trains.size === 0) return undefined;
  const cleared = new Set<number>();
  for (const [vehicle, { holds }] of places.trains)
    for (const { lane, origin } of holds) if (origin >= vehicles.odometer[vehicle]) cleared.add(lane);
  const isGreen = ({ lane }: { lane: number }) => cleared.has(lane) || trainInWay(world, NONE, lane) === NONE;
  const redSignals = new Set<string>();
  for (const lane of railwayOf(lanes).lightOf.keys()) {
    if (!lanes[lanes[lane].previous[0]].next.some(isGreen)) redSignals.add(blockSignalKey(lanes[lane].turn!));
  }
  return {
    redSignals: [...redSignals],
    barriers: [...barriers.shut].map(([nodeId, { loweredAt }]) => ({
      nodeId,
      down: clamp((step - loweredAt) / toSteps(BOOM_SECONDS), 0, 1),
    })),
  };
}
