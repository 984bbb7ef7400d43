// Letting a bus pull out where it sets out.
import type { Goal } from '../../app/transit/legs';
import { askToHold, holdLineFor, isTrafficsTurn, letGo } from '../errands/make-way';
import type { World } from '../state/state';
import type { Service } from './state';

export function makeWay(world: World, service: Service, berth: Goal): void {
  if (isTrafficsTurn(world.state.step)) stopMakingWay(world, service);
  else service.givingWay = askToHold(world, berth.lane, holdLineFor(berth), service.givingWay);
}

export function stopMakingWay(world: World, service: Service): void {
  letGo(world, service.givingWay);
  service.givingWay = undefined;
}
