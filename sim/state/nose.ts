import type { State } from './state';

/** The lane that a vehicle's nose is on. */
export function laneOfNose({ places }: State, vehicle: number): number {
  return places.visits.entries.place[places.visits.newest[vehicle]];
}

/** Metres from the start of that lane to its nose. */
export function noseOf({ vehicles, places }: State, vehicle: number): number {
  return vehicles.odometer[vehicle] - places.visits.entries.origin[places.visits.newest[vehicle]];
}
