// Asking to pass is dear, and a driver who is refused asks again at each decision. A refusal for a red light stands
// while that is red, and one for want of room stands for a while if the vehicle in the way will get no further.
import { toSteps } from '../../app/signals/plan';
import { staysRed } from '../signals/obey';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { CAUSE } from '../state/vehicles';
import { DETAIL } from '../state/waits';
import { refusal, refuse } from './claims';

export const STANDS_FOR_STEPS = toSteps(1.2);
const SAME_REACH = 0.05;

/** Call once the claims that were refused have been withdrawn. */
export function noteRefusal({ state: { vehicles, step } }: World, vehicle: number): void {
  if (refusal.detail === DETAIL.light) vehicles.awaitedLight[vehicle] = refusal.subject;
  if (refusal.detail !== DETAIL.fullExit || refusal.blocker === NONE) return;
  vehicles.awaitedVehicle[vehicle] = refusal.blocker;
  vehicles.awaitedReach[vehicle] = vehicles.reach[refusal.blocker];
  vehicles.asksAgainAt[vehicle] = step + STANDS_FOR_STEPS;
}

/** Repeats the refusal if it does. */
export function refusalStands(world: World, vehicle: number): boolean {
  const { vehicles, step } = world.state;
  const light = vehicles.awaitedLight[vehicle];
  if (light !== NONE && staysRed(world, vehicle, light)) return !refuse(CAUSE.signal, NONE, DETAIL.light, light);
  if (step >= vehicles.asksAgainAt[vehicle]) return false;
  const blocker = vehicles.awaitedVehicle[vehicle];
  if (Math.abs(vehicles.reach[blocker] - vehicles.awaitedReach[vehicle]) > SAME_REACH) return false;
  return !refuse(CAUSE['no-room'], blocker, DETAIL.fullExit);
}
