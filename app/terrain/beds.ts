// What roads ask of the ground: each is cut into short, plane beds.
import { between, groundDistance, minus } from '../maths/vectors';
import { cellAt, pointAt } from '../network/curve';
import type { Curve } from '../network/layout-types';
import type { Point } from '../scene/types';

const BED_LENGTH = 4;
/** How far below the asphalt the ground lies. */
const SINK = 0.05;

/** `banked` ground is cut and filled to the road, `spanned` ground only cut, and `covered` ground kept over it. */
export type Footing = 'banked' | 'spanned' | 'covered';

/** A sloping rectangle. */
export interface Bed {
  centre: Point;
  /** The unit direction of its length, seen from above. */
  alongX: number;
  alongZ: number;
  /** Its rise for each metre ahead, and to the right. */
  grade: number;
  lean: number;
  halfLength: number;
  halfWidth: number;
  footing: Footing;
  /** Others lie all round it, so it needs no banks. */
  isInner?: boolean;
}

/** Where a road goes under the ground. */
export interface Portal {
  position: Point;
  inward: Point;
  halfWidth: number;
}

export interface Groundwork {
  beds: Bed[];
  portals: Portal[];
}

/** A road on flat ground leaves it flat, which is far cheaper to draw. */
export const sinkUnder = (corners: Point[]): number => (corners.every(({ y }) => y === 0) ? 0 : SINK);

/** `dip` is how far the road sags below the straight line between the two points. */
function bedBetween(from: Point, to: Point, halfWidth: number, footing: Footing, dip: number): Bed {
  const run = groundDistance(from, to);
  const centre = between(from, to, 0.5);
  centre.y -= sinkUnder([from, to]) + dip;
  const [alongX, alongZ, grade] =
    run > 0.01 ? [(to.x - from.x) / run, (to.z - from.z) / run, (to.y - from.y) / run] : [1, 0, 0];
  return { centre, alongX, alongZ, grade, lean: 0, halfLength: run / 2, halfWidth, footing };
}

export function groundworkAlong(
  curve: Curve,
  [start, end]: [number, number],
  halfWidth: number,
  footingAt: (point: Point, distance: number) => Footing,
): Groundwork {
  const count = Math.max(1, Math.ceil((end - start) / BED_LENGTH));
  const stations = Array.from({ length: count + 1 }, (_, index) => {
    const distance = index === count ? end : start + ((end - start) * index) / count;
    const point = pointAt(curve, distance);
    return { distance, point, footing: footingAt(point, distance) };
  });
  const work: Groundwork = { beds: [], portals: [] };
  for (let index = 0; index < count; index++) {
    const [from, to] = [stations[index], stations[index + 1]];
    const [outer, inner] = from.footing === 'covered' ? [to, from] : [from, to];
    if (inner.footing === 'covered' && outer.footing !== 'covered') {
      work.portals.push({ position: inner.point, inward: minus(inner.point, outer.point), halfWidth });
    }
    let [dip, bow] = [0, 0];
    for (let sample = cellAt(curve, from.distance) + 1; sample <= cellAt(curve, to.distance); sample++) {
      const onCurve = pointAt(curve, sample * curve.spacing);
      const share = (sample * curve.spacing - from.distance) / (to.distance - from.distance);
      const onChord = between(from.point, to.point, share);
      dip = Math.max(dip, onChord.y - onCurve.y);
      bow = Math.max(bow, groundDistance(onChord, onCurve));
    }
    const bed = bedBetween(from.point, to.point, halfWidth + bow, outer.footing, dip);
    // On the outside of a bend the road is longer than its centre line.
    bed.halfLength += Math.min(halfWidth, (2 * bow * halfWidth) / (bed.halfLength || 1));
    work.beds.push(bed);
  }
  return work;
}
