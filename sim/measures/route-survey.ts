// Finds the routes that use some roads or paths. That means following every vehicle's, so it is done a few at a time.
import type { LaneNetwork } from '../../app/network/types';
import type { ObjectRef } from '../../app/scene/types';
import { NO_READING, type RoutesReading } from '../protocol/readings';
import { lanesAhead } from '../run/walk-route';
import type { World } from '../state/state';
import { scopeOf, type Scope } from './scope';

const VEHICLES_AT_A_TIME = 32;

export class RouteSurvey {
  readonly network: LaneNetwork;
  readonly found: RoutesReading;
  private readonly scope: Scope;
  private nextSlot = 0;

  constructor(world: World, objects: ObjectRef[]) {
    this.network = world.network;
    this.scope = scopeOf(world, objects);
    this.found = { vehicles: 0, byLane: new Uint16Array(world.network.lanes.length) };
  }

  /** True once it has seen every vehicle. */
  advance(world: World): boolean {
    const { id, top } = world.state.vehicles;
    const { found, scope } = this;
    for (const end = Math.min(top, this.nextSlot + VEHICLES_AT_A_TIME); this.nextSlot < end; this.nextSlot++) {
      if (id[this.nextSlot] === 0) continue;
      const route = lanesAhead(world, this.nextSlot);
      if (!route.some((lane) => scope.from[lane] <= scope.to[lane])) continue;
      found.vehicles++;
      for (const lane of new Set(route)) found.byLane[lane] = Math.min(NO_READING - 1, found.byLane[lane] + 1);
    }
    return this.nextSlot >= top;
  }
}
