import type { ObjectRef } from '../../app/scene/types';
import { NO_READING } from '../protocol/readings';
import { lanesAhead } from '../run/walk-route';
import type { World } from '../state/state';
import { scopeOf } from './scope';

const VEHICLES_AT_A_TIME = 32;

export interface Survey {
  vehicles: number;
  /** How many of them have each lane still to drive. */
  byLane: Uint16Array;
}

/**
 * Finds the routes that use some roads or paths. That means following every vehicle's, so it pauses after each few, and
 * it gives up if an edit has renumbered the lanes meanwhile.
 */
export function* surveyRoutes(world: World, objects: ObjectRef[]): Generator<undefined, Survey | undefined> {
  const { lanes } = world.network;
  const { from, to } = scopeOf(world, objects);
  const found = { vehicles: 0, byLane: new Uint16Array(lanes.length) };
  for (let vehicle = 0; vehicle < world.state.vehicles.top; vehicle++) {
    if (vehicle % VEHICLES_AT_A_TIME === 0) yield;
    if (world.network.lanes !== lanes) return undefined;
    if (!world.state.vehicles.id[vehicle]) continue;
    const route = lanesAhead(world, vehicle);
    if (!route.some((lane) => from[lane] <= to[lane])) continue;
    found.vehicles++;
    for (const lane of new Set(route)) found.byLane[lane] = Math.min(NO_READING - 1, found.byLane[lane] + 1);
  }
  return found;
}
