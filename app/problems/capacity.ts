// How many vehicles a minute the engine gets down one lane, and through one light. Tests hold these to the simulation.
import type { Gate } from '../network/types';
import type { VehicleType } from '../scene/types';
import { STEPS_PER_SECOND, type SignalPlan } from '../signals/plan';

/** What a driver leaves to the one in front. */
const GAP = { seconds: 1.15, metres: 2 };
/** A queue has not got beyond this speed when it passes the place where it stood. */
const leavingSpeed = (acceleration: number) => 8 + 2 * acceleration;
/** The share of the time taken to reach that speed which is lost from each green. */
const STARTING_LOSS = 0.6;
/** However short the green, vehicles leave no further apart than this many headways. */
const SLOWEST_START = 1.5;

export type Mix = { type: VehicleType; weight: number }[];

function meanOver(mix: Mix, speed: number, value: (type: VehicleType, speed: number) => number): number {
  const speedOf = (type: VehicleType) => Math.min(speed, type.maxSpeed, leavingSpeed(type.acceleration));
  const total = mix.reduce((sum, { weight }) => sum + weight, 0);
  return mix.reduce((sum, { type, weight }) => sum + weight * value(type, speedOf(type)), 0) / total;
}

const headwayOf = (mix: Mix, speed: number) =>
  meanOver(mix, speed, ({ length }, own) => GAP.seconds + (length + GAP.metres) / own);

export const laneCapacity = (mix: Mix, speed: number): number => 60 / headwayOf(mix, speed);

/** For a lane that moves whenever one of its lights is green. An actuated signal may stay green, and so sets no limit. */
export function signalCapacity(mix: Mix, speed: number, plan: SignalPlan, lights: Gate['lights']): number {
  const { phases, firstLight, cycle } = plan;
  const isGreen = phases.map(({ greens }) => lights.some(({ light }) => greens[light - firstLight]));
  const red = isGreen.indexOf(false);
  if (red < 0 || plan.isActuated) return laneCapacity(mix, speed);
  const headway = headwayOf(mix, speed);
  const lost = meanOver(mix, speed, ({ acceleration }, own) => (STARTING_LOSS * own) / acceleration);
  let [vehicles, steps] = [0, 0];
  for (let count = 1; count < phases.length; count++) {
    const index = (red + count) % phases.length;
    if (!isGreen[index]) continue;
    const { green, yellow, allRed } = phases[index];
    steps += green;
    if (isGreen[(index + 1) % phases.length]) steps += yellow + allRed;
    else {
      const seconds = steps / STEPS_PER_SECOND;
      vehicles += Math.max(1, seconds / (SLOWEST_START * headway), (seconds - lost) / headway);
      steps = 0;
    }
  }
  return (60 * STEPS_PER_SECOND * vehicles) / cycle;
}
