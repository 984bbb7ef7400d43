import { isInside } from '../maths/polygons';
import { distanceBetween } from '../maths/vectors';
import { boundsOfBuilding, footprintOf } from '../scene/buildings';
import { remembered } from '../scene/remembered';
import type { Building, Scene } from '../scene/types';
import { alongRay, atHeight, lowest, type Aim, type Lens, type Pixel, type Ray } from './lens';
import { indexSegments, isOnSegment, segmentsInView, sharesAtCrossing, type Piece } from './segment-index';

/** A building is indexed by the diagonal of the box round it. */
function diagonalOf(building: Building): Piece & { building: Building } {
  const { min, max } = boundsOfBuilding(building);
  return { from: min, to: max, building };
}

export const buildingIndex = remembered(
  ({ buildings }: Scene) => [buildings],
  ({ buildings }) => indexSegments(buildings.filter(({ hidden }) => !hidden).map(diagonalOf)),
);

/** Those that may show in a rectangle of the screen, given by two opposite corners. */
export const buildingsInView = (scene: Scene, lens: Lens, a: Pixel, b: Pixel): Building[] =>
  segmentsInView(buildingIndex(scene), lens, a, b).map(({ building }) => building);

/** How far a ray goes before it meets a wall or the roof. */
export function metresToBuilding(building: Building, ray: Ray, ceiling = Infinity): number {
  const corners = footprintOf(building);
  const [foot, top] = [building.position.y, building.position.y + building.height];
  const onRoof = top <= ceiling ? atHeight(ray, top) : undefined;
  const sight = { from: ray.origin, to: alongRay(ray, 1) };
  const walls = corners.flatMap((to, at) => {
    const [metres, share] = sharesAtCrossing(sight, { from: corners.at(at - 1)!, to });
    const { y } = alongRay(ray, metres);
    return metres >= 0 && isOnSegment(share) && y >= foot && y <= Math.min(top, ceiling) ? metres : [];
  });
  return Math.min(...walls, onRoof && isInside(onRoof, corners) ? distanceBetween(ray.origin, onRoof) : Infinity);
}

/** The nearest building under the cursor. */
export function pickBuilding(
  scene: Scene,
  { lens, pixel, ray }: Aim,
  accepts: (building: Building) => boolean,
): Building | undefined {
  return lowest(buildingsInView(scene, lens, pixel, pixel).filter(accepts), (building) =>
    metresToBuilding(building, ray, lens.ceiling),
  );
}
