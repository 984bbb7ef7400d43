// How fast each part of a curve can be driven: the speed at which its sideways pull is comfortable, held until the
// body is round, and reached by gentle braking beforehand.
import { norm, origin } from '../maths/vectors';
import { LIMITS } from '../scene/limits';
import { cellCount, directionAt } from './curve';
import type { Curve } from './layout-types';

const SIDEWAYS_ACCELERATION = 3.5;
const SLOWEST_BEND = 2.5;
const HELD_CELLS = 3;
export const BEND_BRAKING = 2;

const STRAIGHT = new Float32Array();
const profiles = new WeakMap<Curve, Float32Array>();

export function bendSpeedsOf(curve: Curve): Float32Array {
  if (!profiles.has(curve)) profiles.set(curve, profile(curve));
  return profiles.get(curve)!;
}

function profile(curve: Curve): Float32Array {
  const speeds = new Float32Array(cellCount(curve)).fill(LIMITS.speed.max);
  const [before, after] = [origin(), origin()];
  for (let cell = 1; cell < speeds.length; cell++) {
    directionAt(curve, (cell - 0.5) * curve.spacing, before);
    directionAt(curve, (cell + 0.5) * curve.spacing, after);
    const radius = curve.spacing / norm(after.x - before.x, after.z - before.z);
    const speed = Math.max(SLOWEST_BEND, Math.sqrt(SIDEWAYS_ACCELERATION * radius));
    for (let held = cell; held <= Math.min(cell + HELD_CELLS, speeds.length - 1); held++) {
      speeds[held] = Math.min(speeds[held], speed);
    }
  }
  for (let cell = speeds.length - 2; cell >= 0; cell--) {
    const next = speeds[cell + 1];
    speeds[cell] = Math.min(speeds[cell], Math.sqrt(next * next + 2 * BEND_BRAKING * curve.spacing));
  }
  return speeds.every((speed) => speed === LIMITS.speed.max) ? STRAIGHT : speeds;
}
