import type { Building, Use } from './types';

const STOREY = 3;
const SQUARE_METRES_EACH: Record<Use, number> = { home: 40, work: 25, shop: 15, leisure: 10 };

/** 0 for a building that has no use. */
export function capacityOf({ use, capacity, outline, height }: Building): number {
  if (!use || capacity !== undefined) return use ? capacity! : 0;
  const twiceArea = outline.reduce((sum, [x, z], corner) => {
    const [lastX, lastZ] = outline.at(corner - 1)!;
    return sum + lastX * z - x * lastZ;
  }, 0);
  const floorArea = (Math.abs(twiceArea) / 2) * Math.max(1, Math.floor(height / STOREY));
  return Math.max(1, Math.round(floorArea / SQUARE_METRES_EACH[use]));
}
