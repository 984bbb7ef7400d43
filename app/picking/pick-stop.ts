import { groundDistance } from '../maths/vectors';
import type { Point, Scene, Stop } from '../scene/types';
import { sitesOf } from '../transit/sites';
import { atHeight, lowest, pixelsFrom, type Aim } from './lens';
import { isPickable, PICK_PIXELS } from './pick-path';

/** Metres round a stop, or round one of its shelters or platforms. */
export const STOP_RADIUS = 3;
/** None of those is further than this from its stop. */
const SPREAD = 150;

export function pickStop(scene: Scene, aim: Aim): Stop | undefined {
  const missAt = (point: Point) =>
    pixelsFrom(aim, { ...point, y: point.y + 1 }) / Math.max(PICK_PIXELS, STOP_RADIUS / aim.lens.metresPerPixel(point));
  const missOf = ({ id, position }: Stop) => {
    const isNear = groundDistance(atHeight(aim.ray, position.y) ?? position, position) < SPREAD;
    const kerbs = isNear
      ? sitesOf(scene)
          .get(id)!
          .map(({ berth }) => berth.kerb)
      : [];
    return Math.min(...[position, ...kerbs].map(missAt));
  };
  return lowest(
    scene.stops.filter((stop) => isPickable(stop) && missOf(stop) <= 1),
    missOf,
  );
}
