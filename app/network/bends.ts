// How fast each part of a curve can be driven: the speed at which its sideways pull is comfortable, held until the
// body is round, and reached by gentle braking beforehand.
import { LIMITS } from '../scene/limits';
import { bendAt } from './curve';
import { kinksOf } from './ease-kinks';
import type { Curve } from './layout-types';
import { pooled } from './pool';
import type { NetworkLane } from './types';

const SIDEWAYS_ACCELERATION = 3.5;
const SLOWEST_BEND = 2.5;
const STEERABLE_RADIUS = 2.2;
const HELD_CELLS = 3;
export const BEND_BRAKING = 2;

const STRAIGHT: Float32Array = new Float32Array();

export const bendSpeedAt = (radius: number): number =>
  Math.max(SLOWEST_BEND, Math.sqrt(SIDEWAYS_ACCELERATION * radius));

export function bendsOf(curve: Curve): Pick<NetworkLane, 'bendSpeeds' | 'tightBend'> {
  const bendSpeeds = curve.isStraight ? STRAIGHT : bendSpeedsOf(curve);
  return { bendSpeeds, tightBend: bendSpeeds.length > 0 ? (kinksOf(curve, STEERABLE_RADIUS).at(0) ?? -1) : -1 };
}

function bendSpeedsOf(curve: Curve): Float32Array {
  const count = curve.cells;
  let speeds = STRAIGHT;
  for (let cell = 1; cell < count; cell++) {
    const speed = Math.max(SLOWEST_BEND, Math.sqrt((SIDEWAYS_ACCELERATION * curve.spacing) / bendAt(curve, cell, 0)));
    if (speed >= LIMITS.speed.max) continue;
    if (speeds === STRAIGHT) speeds = pooled(Float32Array, count).fill(LIMITS.speed.max);
    for (let held = cell; held <= Math.min(cell + HELD_CELLS, count - 1); held++) {
      if (speed < speeds[held]) speeds[held] = speed;
    }
  }
  for (let cell = speeds.length - 2; cell >= 0; cell--) {
    const next = speeds[cell + 1];
    speeds[cell] = Math.min(speeds[cell], Math.sqrt(next * next + 2 * BEND_BRAKING * curve.spacing));
  }
  return speeds;
}
