// A turn drives straight on until it is level with the corner, goes round an arc that clears the kerb, and drives
// straight out. Where the two lanes' lines do not meet ahead, it is one smooth curve from lane to lane.
import { cosDegrees, sinDegrees } from '../../maths/angles';
import { dot, norm, offset, origin, rightOf } from '../../maths/vectors';
import type { Point } from '../../scene/types';
import { arcControls, cellAt } from '../curve';
import { easeKinks, kinksOf, windingOf } from '../ease-kinks';
import type { Curve } from '../layout-types';
import { Polyline } from '../polyline';
import { addAlongArm, mouthOf } from './beside';
import { clearOfKerbs } from './clear-kerbs';
import { turnAngle, type Connection } from './connections';
import { kerbRadius } from './wedges';
import { lanesOnArm, type StripEnd } from './strips';

/** A gentler turn than this has no corner to keep clear of. */
const SWEEPING_DEGREES = 55;

/** Where an acute neighbour sets an arm's mouth far back, a turn may have to follow the arm to within these of the node. */
const APPROACHES = [Infinity, 28, 18, 11, 6];
/** A car's side stays this far inside the kerb. */
const KERB_CLEARANCE = 1.1;

/** Following an arm too far in leaves a corner this tight, on which a bus would pivot. */
const PINCHED_RADIUS = 3.3;

/** Degrees that a turn may wind through beyond its own angle. */
const SPARE_WINDING = 150;

/** One end of a turn: its arm, and how far from the node the junction begins on it. */
export interface TurnEnd {
  end: StripEnd;
  trim: number;
}

type Enclosure = (x: number, z: number) => boolean;

export function turnCurve(
  connection: Connection,
  entry: TurnEnd,
  exit: TurnEnd,
  kerbs: Point[][],
  isOnAsphalt: Enclosure,
): Curve {
  if (connection.from.isRail) return curveTurningWithin(Infinity, connection, entry, exit, 2);
  let best: { curve: Curve; strays: number; flaws: number; pinch: number } | undefined;
  for (const nearest of APPROACHES) {
    if (best && (best.strays + best.flaws === 0 || kerbs.length < 3)) break;
    if (best && Math.max(entry.trim, exit.trim) <= nearest) continue;
    const curve = easeKinks(curveTurningWithin(nearest, connection, entry, exit, kerbs.length));
    const [strays, flaws] = kerbs.length < 3 ? [0, 0] : [countStrays(curve, isOnAsphalt), flawsOf(curve, connection)];
    const pinch = Number(nearest < Infinity && kinksOf(curve, PINCHED_RADIUS).length > 0);
    if (!best || (flaws - best.flaws || pinch - best.pinch || strays - best.strays) < 0)
      best = { curve, strays, flaws, pinch };
  }
  if (best!.strays === 0) return best!.curve;
  const cleared = clearOfKerbs(best!.curve, kerbs);
  return flawsOf(cleared, connection) > best!.flaws ? best!.curve : cleared;
}

const line = new Polyline();

function curveTurningWithin(
  nearest: number,
  connection: Connection,
  entry: TurnEnd,
  exit: TurnEnd,
  arms: number,
): Curve {
  const { fromLane, toLane } = connection;
  const from = entry.trim > nearest ? { ...connection.from, ...mouthOf(entry.end, nearest) } : connection.from;
  const to = exit.trim > nearest ? { ...connection.to, ...mouthOf(exit.end, nearest) } : connection.to;
  line.clear();
  if (entry.trim > nearest) addAlongArm(line, entry.end, entry.trim, nearest, lanesOnArm(entry.end).incoming[fromLane]);
  addCorner({ from, fromLane, to, toLane }, arms);
  if (exit.trim > nearest) addAlongArm(line, exit.end, nearest, exit.trim, lanesOnArm(exit.end).outgoing[toLane]);
  return line.curve();
}

/** Kinks and loops. Clipping a kerb is better than either. */
function flawsOf(curve: Curve, { from, to }: Connection): number {
  return kinksOf(curve, 2.5).length + Number(windingOf(curve) > Math.abs(turnAngle(from, to)) + SPARE_WINDING);
}

function countStrays(curve: Curve, isOnAsphalt: Enclosure): number {
  const { points } = curve;
  let strays = 0;
  for (let distance = 2; distance < curve.length - 2; distance += 2) {
    const at = cellAt(curve, distance) * 3;
    const share = distance / curve.spacing - at / 3;
    const alongX = points[at + 3] - points[at];
    const alongZ = points[at + 5] - points[at + 2];
    const x = points[at] + alongX * share;
    const z = points[at + 2] + alongZ * share;
    const aside = KERB_CLEARANCE / (norm(alongX, alongZ) || 1);
    if (!isOnAsphalt(x - alongZ * aside, z + alongX * aside)) strays++;
    if (!isOnAsphalt(x + alongZ * aside, z - alongX * aside)) strays++;
  }
  return strays;
}

function addCorner({ from, fromLane, to, toLane }: Connection, arms: number): Polyline {
  const [start, end] = [from.incoming[fromLane], to.outgoing[toLane]];
  const [leaving, arriving] = [offset(origin(), from.outward, -1), to.outward];
  const angle = turnAngle(from, to);
  const chord = offset(end, start, -1);
  const sine = leaving.x * arriving.z - leaving.z * arriving.x;
  const before = (chord.x * arriving.z - chord.z * arriving.x) / sine;
  const after = (leaving.x * chord.z - leaving.z * chord.x) / sine;
  if (arms < 3 || Math.abs(angle) < SWEEPING_DEGREES || !(before > 0 && after > 0 && before + after < Infinity)) {
    return line.addBezier(...arcControls(start, leaving, end, arriving));
  }

  const side = Math.sign(angle);
  const fromKerb = from.halfWidth - side * dot(offset(start, from.mouth, -1), rightOf(leaving));
  const toKerb = to.halfWidth - side * dot(offset(end, to.mouth, -1), rightOf(arriving));
  const radius = kerbRadius(angle, arms) + (fromKerb + toKerb) / 2;
  const cut = Math.min(before, after, (radius * sinDegrees(Math.abs(angle) / 2)) / cosDegrees(angle / 2));
  const arc = arcControls(offset(start, leaving, before - cut), leaving, offset(end, arriving, cut - after), arriving);
  return line
    .addCorners([start])
    .addBezier(...arc)
    .addCorners([end]);
}
