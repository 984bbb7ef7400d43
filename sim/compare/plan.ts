// How long to run a scene for, and how often. A larger scene needs less of both, since its many vehicles even out
// one another's luck. The plan follows from the scene alone, so a comparison is the same on every machine.
import type { Scene } from '../../app/scene/types';
import type { ComparePlan } from '../protocol/compare';

const USUAL_TRIP_SECONDS = 90;
/** The share of citizens who are on their way somewhere at a busy hour. */
const SHARE_OUT = 0.15;

const PLANS: (ComparePlan & { mostVehicles: number })[] = [
  { mostVehicles: 150, seeds: 8, seconds: 900 },
  { mostVehicles: 500, seeds: 8, seconds: 600 },
  { mostVehicles: 2000, seeds: 6, seconds: 300 },
  { mostVehicles: Infinity, seeds: 4, seconds: 240 },
];

function expectedVehicles({ settings: { ambientVehicles, trafficScale, city }, spawners }: Scene): number {
  let vehicles = ambientVehicles * trafficScale + Math.min(SHARE_OUT * city.citizens, city.maxCars + city.maxWalkers);
  for (const { interval, count = Infinity, maxAlive = Infinity } of spawners) {
    vehicles += Math.min(count, maxAlive, (2 * USUAL_TRIP_SECONDS * trafficScale) / (interval.min + interval.max));
  }
  return vehicles;
}

export function planFor(...scenes: Scene[]): ComparePlan {
  const vehicles = Math.max(...scenes.map(expectedVehicles));
  const { seeds, seconds } = PLANS.find(({ mostVehicles }) => vehicles <= mostVehicles)!;
  return { seeds, seconds };
}
