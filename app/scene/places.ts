import type { Building, Scene, Use } from './types';

/** No one drives to a place that is further than this from a street. */
export const PLACE_REACH = 150;

const STOREY = 3;
const SQUARE_METRES_EACH: Record<Use, number> = { home: 40, work: 25, shop: 15, leisure: 10 };

export function groundAreaOf({ outline }: Building): number {
  const twiceArea = outline.reduce((sum, [x, z], corner) => {
    const [lastX, lastZ] = outline.at(corner - 1)!;
    return sum + lastX * z - x * lastZ;
  }, 0);
  return Math.abs(twiceArea) / 2;
}

/** 0 for a building that has no use. */
export function capacityOf(building: Building): number {
  const { use, capacity, height } = building;
  if (!use || capacity !== undefined) return use ? capacity! : 0;
  const floorArea = groundAreaOf(building) * Math.max(1, Math.floor(height / STOREY));
  return Math.max(1, Math.round(floorArea / SQUARE_METRES_EACH[use]));
}

const rooms = new WeakMap<Building[], Record<Use, number>>();

/** The capacity of all the places of one use. */
export function roomIn({ buildings }: Pick<Scene, 'buildings'>, use: Use): number {
  if (!rooms.has(buildings)) {
    const room = { home: 0, work: 0, shop: 0, leisure: 0 };
    for (const building of buildings) if (building.use) room[building.use] += capacityOf(building);
    rooms.set(buildings, room);
  }
  return rooms.get(buildings)![use];
}
