// A body rides with both axles on its lane, so round a bend that is tight for its length it pivots on the spot.
import { DEGREES_PER_RADIAN } from '../maths/angles';
import { between, groundDistance, minus } from '../maths/vectors';
import { OVERHANG_SHARE } from './bodies';
import { pointAt } from './curve';
import type { Curve } from './layout-types';
import { angleBetween } from './roads/wedges';

/** Of the track of a body's middle, in metres. */
const TIGHTEST_RADIUS = 2.3;

export const wheelbaseOf = (length: number): number => length * (1 - 2 * OVERHANG_SHARE);

/** Where on a track the middle of a body of this length first pivots, if it does. */
export function firstPivot(track: Curve, length: number): number | undefined {
  const wheelbase = wheelbaseOf(length);
  const poseAt = (distance: number) => {
    const [front, rear] = [pointAt(track, distance), pointAt(track, distance - wheelbase)];
    return { middle: between(front, rear, 0.5), facing: minus(front, rear) };
  };
  for (let distance = wheelbase; distance < track.length; distance++) {
    const [was, now] = [poseAt(distance), poseAt(distance + 1)];
    const radians = Math.abs(angleBetween(was.facing, now.facing)) / DEGREES_PER_RADIAN;
    if (groundDistance(was.middle, now.middle) < radians * TIGHTEST_RADIUS) return distance - wheelbase / 2;
  }
  return undefined;
}
