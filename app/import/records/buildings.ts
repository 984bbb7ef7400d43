import { between, boundsOf, clamp } from '../../maths/vectors';
import { LIMITS } from '../../scene/limits';
import type { Building } from '../../scene/types';
import { count, type MapBuilding, type Place, type Tally } from '../street-map';
import { named, rounded } from './roads';

/** In square metres. */
const SMALLEST_FOOTPRINT = 2;

export function buildingRecordsOf(buildings: MapBuilding[], leftOut: Tally): Building[] {
  const records: Building[] = [];
  for (const { name, outline, height, use } of buildings) {
    const { min, max } = boundsOf(outline.map(({ x, z }) => ({ x, y: 0, z })));
    const middle = between(min, max, 0.5);
    const [x, z] = [rounded(middle.x), rounded(middle.z)];
    const isTooLarge = Math.max(max.x - x, max.z - z) >= LIMITS.buildingReach.max - 1;
    if (
      isTooLarge ||
      Math.max(Math.abs(x), Math.abs(z)) > LIMITS.coordinate.max ||
      !(areaOf(outline) >= SMALLEST_FOOTPRINT)
    ) {
      count(leftOut, 'buildings that are too small, too large or too far away');
      continue;
    }
    const stride = Math.ceil(outline.length / LIMITS.buildingCorners);
    records.push({
      id: `building-${records.length + 1}`,
      ...named(name),
      position: { x, y: 0, z },
      heading: 0,
      outline: outline
        .filter((_, at) => at % stride === 0)
        .map((corner) => [rounded(corner.x - x), rounded(corner.z - z)]),
      height: rounded(clamp(height, LIMITS.buildingHeight.min, LIMITS.buildingHeight.max)),
      ...(use && { use }),
    });
  }
  return records;
}

function areaOf(outline: Place[]): number {
  const twice = outline.reduce((sum, { x, z }, at) => sum + outline.at(at - 1)!.x * z - x * outline.at(at - 1)!.z, 0);
  return Math.abs(twice) / 2;
}
