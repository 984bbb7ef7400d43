// Letting a bus pull out from its first stop.
import type { Berth } from '../../app/transit/berths';
import { askToHold, holdLineFor, isTrafficsTurn, letGo } from '../errands/make-way';
import type { World } from '../state/state';
import type { Service } from './state';

export function makeWay(world: World, service: Service, berth: Berth): void {
  if (isTrafficsTurn(world.state.step)) stopMakingWay(world, service);
  else service.givingWay = askToHold(world, berth.lane, holdLineFor(berth), service.givingWay);
}

export function stopMakingWay(world: World, service: Service): void {
  letGo(world, service.givingWay);
  service.givingWay = undefined;
}
