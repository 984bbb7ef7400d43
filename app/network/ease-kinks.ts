// A leg too short for its corners, or a pinched handle, leaves a kink that no vehicle could steer through. Averaging
// the samples around it, again and again, opens it into a bend and leaves the rest of the lane where it was.
import { DEGREES_PER_RADIAN } from '../maths/angles';
import { between } from '../maths/vectors';
import { bendAt, cornersBetween, curveThrough } from './curve';
import type { Curve } from './layout-types';

const TIGHTEST_RADIUS = 2.7;
const EASED_SAMPLES = 2;
const EASED_METRES = 30;
/** A turn back within a car's length can never be opened; it is listed as a problem instead. */
const MOST_ROUNDS = 16;

/** The samples at which a curve bends more tightly than `radius`. */
export function kinksOf(curve: Curve, radius = TIGHTEST_RADIUS): number[] {
  const kinks: number[] = [];
  for (let sample = 1; sample < curve.cells; sample++) {
    if (bendAt(curve, sample, 1) * radius > curve.spacing) kinks.push(sample);
  }
  return kinks;
}

/** The degrees through which a curve turns, left and right together. */
export function windingOf(curve: Curve): number {
  let radians = 0;
  for (let sample = 1; sample < curve.cells; sample++) radians += bendAt(curve, sample, 1);
  return radians * DEGREES_PER_RADIAN;
}

/** Only the stretches around kinks are worked on, so a long lane costs no more than a short one. */
export function easeKinks(curve: Curve): Curve {
  const stretches: { from: number; to: number }[] = [];
  for (const kink of kinksOf(curve)) {
    const at = kink * curve.spacing;
    const [from, to] = [Math.max(0, at - EASED_METRES), Math.min(curve.length, at + EASED_METRES)];
    if (from <= (stretches.at(-1)?.to ?? -1)) stretches.at(-1)!.to = to;
    else stretches.push({ from, to });
  }
  if (stretches.length === 0) return curve;
  const corners = stretches.flatMap(({ from, to }, index) => {
    const eased = ease(curveThrough(cornersBetween(curve, from, to)));
    return [cornersBetween(curve, stretches[index - 1]?.to ?? 0, from), cornersBetween(eased, 0, eased.length)];
  });
  return curveThrough([...corners, cornersBetween(curve, stretches.at(-1)!.to, curve.length)].flat());
}

function ease(curve: Curve): Curve {
  for (let round = 0, kinks = kinksOf(curve); kinks.length > 0 && round < MOST_ROUNDS; round++) {
    const samples = cornersBetween(curve, 0, curve.length);
    const eased = [...samples];
    for (const kink of kinks) {
      for (let at = Math.max(1, kink - EASED_SAMPLES); at <= Math.min(samples.length - 2, kink + EASED_SAMPLES); at++) {
        eased[at] = between(samples[at], between(samples[at - 1], samples[at + 1], 0.5), 0.6);
      }
    }
    curve = curveThrough(eased);
    kinks = kinksOf(curve);
  }
  return curve;
}
