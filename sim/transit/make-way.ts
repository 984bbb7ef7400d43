// A queue never leaves a bus's length free by itself, so a driver hangs back to let one pull out from its first stop.
import { toSteps } from '../../app/signals/plan';
import type { Berth } from '../../app/transit/berths';
import { COMFORTABLE_BRAKING, STANDING_GAP } from '../driving/outlook';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import type { Service } from './state';

/** It puts off its own changes of lane until it is asked again. */
const ASKED_FOR = toSteps(2);
/** Traffic is let by for one such spell in three, so that a stop which never has room cannot close its street. */
const SPELL = toSteps(45);

/** Asks the first driver behind the berth who can stop short of it. */
export function makeWay(world: World, service: Service, { lane, distance, nose }: Berth): void {
  const { vehicles, places, step } = world.state;
  if (Math.floor(Math.abs(step) / SPELL) % 3 === 2) return stopMakingWay(world, service);
  const { entries, front, newest } = places.visits;
  const limit = distance - (nose - distance) - 2 * STANDING_GAP;
  for (let visit = front[lane]; visit !== NONE; visit = entries.behind[visit]) {
    const slot = entries.vehicle[visit];
    const holdAt = entries.origin[visit] + limit;
    const toStop = (vehicles.speed[slot] * vehicles.speed[slot]) / (2 * COMFORTABLE_BRAKING);
    const isAsked = service.givingWay?.id === vehicles.id[slot];
    if (newest[slot] !== visit || (!isAsked && vehicles.odometer[slot] + toStop > holdAt)) continue;
    if (!isAsked) stopMakingWay(world, service);
    service.givingWay = { slot, id: vehicles.id[slot] };
    vehicles.holdAt[slot] = Math.min(holdAt, vehicles.holdAt[slot]);
    vehicles.nextLookAt[slot] = step + ASKED_FOR;
    return;
  }
}

export function stopMakingWay({ state: { vehicles, step } }: World, service: Service): void {
  const { givingWay } = service;
  service.givingWay = undefined;
  if (!givingWay || vehicles.id[givingWay.slot] !== givingWay.id) return;
  vehicles.holdAt[givingWay.slot] = Infinity;
  vehicles.nextLookAt[givingWay.slot] = step;
}
