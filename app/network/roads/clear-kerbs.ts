// Where many arms meet at odd angles, no simple curve may stay on the asphalt. This pushes a turn's samples in from
// the kerbs, spreading each push over the samples around it so that the turn stays smooth.
import { between, clamp, dot, norm, offset, origin, rightOf } from '../../maths/vectors';
import type { Point } from '../../scene/types';
import { cornersBetween, curveThrough } from '../curve';
import { easeKinks } from '../ease-kinks';
import type { Curve } from '../layout-types';

const CLEARANCE = 1.3;
const SPREAD_SAMPLES = 10;
const MOST_PUSHES = 12;

export function clearOfKerbs(curve: Curve, kerbs: Point[][]): Curve {
  let samples = cornersBetween(curve, 0, curve.length);
  const last = samples.length - 1;
  for (let round = 0; round < MOST_PUSHES; round++) {
    const pushes = samples.map((sample, at) =>
      at > 1 && at < last - 1 ? pushAt(sample, kerbs) : { metres: 0, inward: origin() },
    );
    const worst = pushes.reduce((deepest, push, at) => (push.metres > pushes[deepest].metres ? at : deepest), 0);
    const { metres, inward } = pushes[worst];
    if (metres < 0.1) break;
    samples = samples.map((sample, at) => {
      const near = Math.max(0, 1 - Math.abs(at - worst) / Math.min(SPREAD_SAMPLES, at < worst ? worst : last - worst));
      return offset(sample, inward, metres * near * near * (3 - 2 * near));
    });
  }
  return easeKinks(curveThrough(samples));
}

/** Kerbs run clockwise, so the asphalt is on their right. */
function pushAt(point: Point, kerbs: Point[][]): { metres: number; inward: Point } {
  let nearest = { gap: Infinity, kerb: kerbs[0], at: 1, share: 0 };
  for (const kerb of kerbs) {
    for (let at = 1; at < kerb.length; at++) {
      const from = kerb[at - 1];
      const x = kerb[at].x - from.x;
      const z = kerb[at].z - from.z;
      const share = clamp(((point.x - from.x) * x + (point.z - from.z) * z) / (x * x + z * z || 1), 0, 1);
      const gap = norm(point.x - (from.x + x * share), point.z - (from.z + z * share));
      if (gap < nearest.gap) nearest = { gap, kerb, at, share };
    }
  }
  const { gap, kerb, at, share } = nearest;
  const [on, inward] = [between(kerb[at - 1], kerb[at], share), rightOf(offset(kerb[at], kerb[at - 1], -1))];
  return { metres: CLEARANCE - Math.sign(dot(offset(point, on, -1), inward)) * gap, inward };
}
