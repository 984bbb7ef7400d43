// A turn drives straight on until it is level with the corner, goes round an arc that clears the kerb, and drives
// straight out. Where the two lanes' lines do not meet ahead, it is one smooth curve from lane to lane.
import { cosDegrees, sinDegrees } from '../../maths/angles';
import { dot, offset, origin, rightOf } from '../../maths/vectors';
import { arcBetween, curveThrough } from '../curve';
import { easeKinks } from '../ease-kinks';
import type { Curve } from '../layout-types';
import { turnAngle, type Connection } from './connections';
import { kerbRadius } from './kerbs';

/** A gentler turn than this has no corner to keep clear of. */
const SWEEPING_DEGREES = 55;

export function turnCurve({ from, fromLane, to, toLane }: Connection, arms: number): Curve {
  const [start, end] = [from.incoming[fromLane], to.outgoing[toLane]];
  const [leaving, arriving] = [offset(origin(), from.outward, -1), to.outward];
  const angle = turnAngle(from, to);
  const chord = offset(end, start, -1);
  const sine = leaving.x * arriving.z - leaving.z * arriving.x;
  const before = (chord.x * arriving.z - chord.z * arriving.x) / sine;
  const after = (leaving.x * chord.z - leaving.z * chord.x) / sine;
  if (arms === 2 || Math.abs(angle) < SWEEPING_DEGREES || !(before > 0 && after > 0 && before + after < Infinity)) {
    return easeKinks(curveThrough(arcBetween(start, leaving, end, arriving)));
  }

  const side = Math.sign(angle);
  const fromKerb = from.halfWidth - side * dot(offset(start, from.mouth, -1), rightOf(leaving));
  const toKerb = to.halfWidth - side * dot(offset(end, to.mouth, -1), rightOf(arriving));
  const radius = kerbRadius(angle, arms) + (fromKerb + toKerb) / 2;
  const cut = Math.min(before, after, (radius * sinDegrees(Math.abs(angle) / 2)) / cosDegrees(angle / 2));
  const arc = arcBetween(offset(start, leaving, before - cut), leaving, offset(end, arriving, cut - after), arriving);
  return easeKinks(curveThrough([start, ...arc, end]));
}
