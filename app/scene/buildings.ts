import { cosDegrees, sinDegrees } from '../maths/angles';
import type { Bounds3 } from '../maths/bounds';
import { boundsOf } from '../maths/vectors';
import type { Building, Point } from './types';

/** A building's corners in the world, at its foot. */
export function footprintOf({ position, heading, outline }: Building): Point[] {
  const [sin, cos] = [sinDegrees(heading), cosDegrees(heading)];
  return outline.map(([x, z]) => ({
    x: position.x + x * cos + z * sin,
    y: position.y,
    z: position.z + z * cos - x * sin,
  }));
}

export const roofOf = (building: Building): Point[] =>
  footprintOf(building).map((corner) => ({ ...corner, y: corner.y + building.height }));

const boxes = new WeakMap<Building, Bounds3>();

export function boundsOfBuilding(building: Building): Bounds3 {
  let box = boxes.get(building);
  if (!box) {
    boxes.set(building, (box = boundsOf(footprintOf(building))));
    box.max.y += building.height;
  }
  return box;
}
