// An ambient vehicle that comes to a dead end in sight pulls up there, and goes once no one is looking.
import { outlook } from '../driving/outlook';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { AMBIENT, CAUSE } from '../state/vehicles';

const END_GAP = 2;
const HARDEST_BRAKING = 5;

/** For the driver in the outlook. It drives off the end after all rather than hold up anyone with somewhere to be. */
export function stopAtDeadEnd({ state: { vehicles, places, focus }, laneTable }: World, vehicle: number): void {
  if (vehicles.onward[vehicle] !== NONE || !focus.watched.has(vehicles.id[vehicle])) return;
  const { entries, newest } = places.visits;
  const visit = newest[vehicle];
  for (let behind = entries.behind[visit]; behind !== NONE; behind = entries.behind[behind])
    if (vehicles.spawner[entries.vehicle[behind]] !== AMBIENT) return;
  const left = entries.origin[visit] + laneTable.length[entries.place[visit]] - vehicles.odometer[vehicle];
  if (outlook.speed * outlook.speed > 2 * HARDEST_BRAKING * left) return;
  outlook.clearance = Math.min(outlook.clearance, left);
  outlook.limit(outlook.stopping(left - END_GAP), CAUSE.halting, NONE);
  outlook.limitRoom(left - END_GAP, NONE);
}
