import { NO_READING, READING_STEP, type LaneMeasure } from '../protocol/readings';
import type { World } from '../state/state';
import { delayOn, flowOn, vehiclesOn, type LaneMeasures } from './lanes';

/** Less than is left of one sample of one vehicle after a minute or two. */
const FEWEST_VEHICLES = 0.004;

const MEASURES: Record<LaneMeasure, (measures: LaneMeasures, lane: number, length: number) => number> = {
  congestion: delayOn,
  flow: (measures, lane, length) => 3600 * flowOn(measures, lane, length),
  speed: (measures, lane, length) => (flowOn(measures, lane, length) * length) / vehiclesOn(measures, lane),
};

export const readRemovals = ({ state }: World): Float32Array =>
  Float32Array.from([...state.removalSpots.values()].flatMap(({ position: { x, y, z }, count }) => [x, y, z, count]));

export function readLanes({ network: { lanes }, state }: World, kind: LaneMeasure): Uint16Array {
  const byLane = new Uint16Array(lanes.length).fill(NO_READING);
  for (let lane = 0; lane < lanes.length; lane++) {
    if (vehiclesOn(state.measures, lane) < FEWEST_VEHICLES) continue;
    const value = MEASURES[kind](state.measures, lane, lanes[lane].length);
    byLane[lane] = Math.min(NO_READING - 1, Math.round(value / READING_STEP));
  }
  return byLane;
}
