import { createScene } from '../scene/complete';
import { LIMITS } from '../scene/limits';
import type { Scene } from '../scene/types';
import { townBuses } from './town-buses';
import { townPlaces } from './town-places';
import { townSizeFor } from './town-size';
import { townStreets } from './town-streets';

export const TOWN_CITIZENS = { min: 1, max: LIMITS.citizens.max };
/** For each road, which is one block long: busy, and still flowing. */
const ON_EACH_ROAD = { cars: 3, walkers: 7.5 };

/** Centred on the origin, with its main street running east and west. The same number gives the same town. */
export function generateTown(citizens: number): Scene {
  const size = townSizeFor(citizens);
  const streets = { ...createScene(), ...townStreets(size) };
  const cap = (each: number) => 50 * Math.ceil((each * streets.roads.length) / 50);
  const city = { citizens, maxCars: cap(ON_EACH_ROAD.cars), maxWalkers: cap(ON_EACH_ROAD.walkers) };
  return {
    ...createScene({ settings: { city }, ...(size.hasBuses && townBuses(size, streets)) }),
    nodes: streets.nodes,
    roads: streets.roads,
    buildings: townPlaces(size, streets),
  };
}
