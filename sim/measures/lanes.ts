// How traffic has been doing on each lane over the last minute or so. Routing and the overlays both read this.
import { toSteps } from '../../app/signals/plan';
import type { World } from '../state/state';

const SAMPLE_STEPS = toSteps(1);
const SAMPLES_IN_ROUND = 5;
export const ROUND_STEPS = SAMPLE_STEPS * SAMPLES_IN_ROUND;
/** The share of the past that each round keeps. */
const KEPT = 0.92;
/** Vehicles a second that are supposed to pass unhindered, so that one car at a red light is no endless jam. */
const SUPPOSED_FLOW = 1 / 60;

/** Offsets in a lane's sums. */
const SUM = { vehicles: 0, speed: 1, lost: 2, stride: 3 } as const;

export type LaneMeasures = ReturnType<typeof createMeasures>;

/** Each sample counts for less as it ages, in `samples` as in the sums. */
export const createMeasures = (lanes: number) => ({ samples: 0, sums: new Float32Array(lanes * SUM.stride) });

export function measureLanes({ state: { vehicles, places, measures, step } }: World): void {
  if (step % SAMPLE_STEPS !== 0) return;
  const { sums } = measures;
  if (step % ROUND_STEPS === 0) {
    measures.samples *= KEPT;
    for (let at = 0; at < sums.length; at++) sums[at] *= KEPT;
  }
  measures.samples++;
  const { id, speed, freeSpeed, isDelayed } = vehicles;
  const { entries, newest } = places.visits;
  for (let vehicle = 0; vehicle < vehicles.top; vehicle++) {
    if (id[vehicle] === 0) continue;
    const at = entries.place[newest[vehicle]] * SUM.stride;
    sums[at + SUM.vehicles]++;
    sums[at + SUM.speed] += speed[vehicle];
    if (isDelayed[vehicle]) sums[at + SUM.lost] += Math.max(0, 1 - speed[vehicle] / freeSpeed[vehicle]);
  }
}

/** `newLanes` gives each old lane's index after an edit, or a negative number. */
export function carryMeasures({ samples, sums }: LaneMeasures, newLanes: Int32Array, lanes: number): LaneMeasures {
  const carried = { ...createMeasures(lanes), samples };
  for (let old = 0; old < newLanes.length; old++) {
    if (newLanes[old] < 0) continue;
    for (let sum = 0; sum < SUM.stride; sum++) {
      carried.sums[newLanes[old] * SUM.stride + sum] = sums[old * SUM.stride + sum];
    }
  }
  return carried;
}

const mean = ({ samples, sums }: LaneMeasures, lane: number, sum: number) =>
  sums[lane * SUM.stride + sum] / (samples || 1);

/** How many are on the lane, on average. */
export const vehiclesOn = (measures: LaneMeasures, lane: number): number => mean(measures, lane, SUM.vehicles);

/** Seconds lost against free flow each second, by all on the lane together. */
export const lossOn = (measures: LaneMeasures, lane: number): number => mean(measures, lane, SUM.lost);

/** Vehicles a second. */
export const flowOn = (measures: LaneMeasures, lane: number, length: number): number =>
  mean(measures, lane, SUM.speed) / length;

/** Seconds that a vehicle loses on the lane, by Little's law. */
export const delayOn = (measures: LaneMeasures, lane: number, length: number, loss = lossOn(measures, lane)): number =>
  loss / (flowOn(measures, lane, length) + SUPPOSED_FLOW);
