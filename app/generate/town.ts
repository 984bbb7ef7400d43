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
/** At the real pace of life a small town's streets are nearly empty. It gets a faster day, visitors and a warm-up. */
const SMALL_TOWN = { upTo: 20_000, clockRate: 4, warmUp: 120, ambientOnEachRoad: 0.3 };

/** Centred on the origin, with its main street running east and west. The same number gives the same town. */
export function generateTown(citizens: number): Scene {
  const size = townSizeFor(citizens);
  const streets = { ...createScene(), ...townStreets(size) };
  const cap = (each: number) => 50 * Math.ceil((each * streets.roads.length) / 50);
  const isSmall = citizens <= SMALL_TOWN.upTo;
  const city = {
    citizens,
    clockRate: isSmall ? SMALL_TOWN.clockRate : 1,
    maxCars: cap(ON_EACH_ROAD.cars),
    maxWalkers: cap(ON_EACH_ROAD.walkers),
  };
  const bustle = {
    warmUp: SMALL_TOWN.warmUp,
    ambientVehicles: Math.round(SMALL_TOWN.ambientOnEachRoad * streets.roads.length),
  };
  return {
    ...createScene({ settings: { city, ...(isSmall && bustle) }, ...(size.hasBuses && townBuses(size, streets)) }),
    nodes: streets.nodes,
    roads: streets.roads,
    buildings: townPlaces(size, streets),
  };
}
