// What roads ask of the ground: each is cut into short, plane beds.
import { between, groundDistance, norm } from '../maths/vectors';
import { cellAt, pointAt } from '../network/curve';
import type { Curve } from '../network/layout-types';
import type { Junction } from '../network/roads/types';
import type { Point } from '../scene/types';

const BED_LENGTH = 4;
/** How far below the asphalt the ground lies. */
const SINK = 0.05;

/** `banked` ground is cut and filled to the road, `spanned` ground only cut, and `covered` ground kept over it. */
export type Footing = 'banked' | 'spanned' | 'covered';

/** A rectangle, level across its width. */
export interface Bed {
  centre: Point;
  /** The unit direction of its length, seen from above. */
  alongX: number;
  alongZ: number;
  grade: number;
  halfLength: number;
  halfWidth: number;
  footing: Footing;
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

/** `dip` is how far the road sags below the straight line between the two points. */
function bedBetween(from: Point, to: Point, halfWidth: number, footing: Footing, dip = 0): Bed {
  const run = groundDistance(from, to);
  const centre = between(from, to, 0.5);
  // A road on flat ground leaves it flat, which is far cheaper to draw.
  if (from.y !== 0 || to.y !== 0) centre.y -= SINK + dip;
  const [alongX, alongZ, grade] =
    run > 0.01 ? [(to.x - from.x) / run, (to.z - from.z) / run, (to.y - from.y) / run] : [1, 0, 0];
  return { centre, alongX, alongZ, grade, halfLength: run / 2, halfWidth, footing };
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
      const inward = {
        x: inner.point.x - outer.point.x,
        y: inner.point.y - outer.point.y,
        z: inner.point.z - outer.point.z,
      };
      work.portals.push({ position: inner.point, inward, halfWidth });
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

/** Beds along the kerbs, and from the middle out to them. */
export function groundworkOfJunction({ position, arms, kerbs }: Junction, footing: Footing): Groundwork {
  const beds: Bed[] = [];
  const sidewalk = Math.max(...arms.map((arm) => arm.sidewalk));
  for (const kerb of kerbs) {
    const corners = spacedOut(kerb);
    corners.forEach((corner, index) => {
      if (index > 0) beds.push(bedBetween(corners[index - 1], corner, sidewalk, footing));
      beds.push(bedBetween(position, corner, 1, footing));
    });
  }
  for (const { mouth, halfWidth, sidewalk } of arms) {
    if (kerbs.length > 0) beds.push(bedBetween(position, mouth, halfWidth / 2, footing));
    // A dead end is rounded off beyond its node.
    if (arms.length === 1)
      beds.push({ ...bedBetween(mouth, mouth, halfWidth + sidewalk, footing), halfLength: halfWidth + sidewalk });
  }
  return { beds, portals: [] };
}

/** Both ends, and the corners between them that are a metre or more apart. */
function spacedOut(corners: Point[]): Point[] {
  const kept = corners.slice(0, 1);
  for (const corner of corners.slice(1)) {
    const last = kept.at(-1)!;
    if (corner === corners.at(-1) || norm(corner.x - last.x, corner.z - last.z) >= 1) kept.push(corner);
  }
  return kept;
}
