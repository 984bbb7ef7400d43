// What a track looks like: ballast, sleepers and two rails. A road's asphalt covers all but the rails.
import { pointAt } from '../../network/curve';
import type { Curve } from '../../network/layout-types';
import type { Point } from '../../scene/types';
import type { Mesh } from '../mesh';
import { addPatch, stationAt } from '../ribbon';
import { placeAt, postsOf, steps, thinned } from '../roads/polyline';
import { addSweep, APRON, bandsThrough, borderWidth, shifted, type Band } from '../roads/section';
import { LAYER } from '../street-style';

export const BALLAST = { colour: 0x9a9184, tag: LAYER.kerb };
export const TIMBER = { colour: 0x574638, tag: LAYER.line };
const RAIL_TOP = { colour: 0xdde2e7, tag: LAYER.marking };
const RAIL_SIDE = { colour: 0x4a3d36, tag: LAYER.marking };

export const SLEEPER = { halfWidth: 1.3, period: 0.9, share: 0.4 };
/** Rails are over life size, to show from afar, and just clear a sidewalk. */
export const RAIL = { offset: 0.75, half: 0.07, height: 0.15 };

const rail = bandsThrough(
  [
    [-2 * RAIL.half, 0],
    [-RAIL.half, RAIL.height],
    [RAIL.half, RAIL.height],
    [2 * RAIL.half, 0],
  ],
  [RAIL_SIDE, RAIL_TOP, RAIL_SIDE],
);

export const railBands = (middle: number): Band[] =>
  [-1, 1].flatMap((side) => rail.map((band) => shifted(band, middle + side * RAIL.offset)));

/** `cuts` are where it must bend with whatever lies on it. */
export function ballastBands(halfWidth: number, cuts: number[] = [], apron = APRON): Band[] {
  const edge = halfWidth + borderWidth(0);
  const top = [-edge, ...cuts, edge].map((toRight) => [toRight, 0] as const);
  const points = [[-edge, -apron] as const, ...top, [edge, -apron] as const];
  return bandsThrough(
    points,
    points.slice(1).map(() => BALLAST),
  );
}

/** Through a junction, between the directions that it leaves and arrives in. */
export function addTrack(mesh: Mesh, curve: Curve, halfWidth: number, leaving: Point, arriving: Point): void {
  const points = thinned(steps(0, curve.length, 1).map((distance) => pointAt(curve, distance)));
  addSweep(
    mesh,
    postsOf(points, leaving, arriving).map((post) => ({
      bands: [...ballastBands(halfWidth, [], Math.min(APRON, Math.abs(post.point.y))), ...railBands(0)],
      place: placeAt(post),
    })),
  );
  const half = (SLEEPER.period * SLEEPER.share) / 2;
  for (let distance = SLEEPER.period / 2; distance < curve.length; distance += SLEEPER.period) {
    addPatch(mesh, TIMBER, stationAt(curve, distance), [-SLEEPER.halfWidth, SLEEPER.halfWidth], [-half, half]);
  }
}
