// What a driver does about a blockage on its way. Where there is a way round it stops well short, with room to pull out.
import { LINE_GAP, outlook, STANDING_GAP } from '../driving/outlook';
import { roomForChange } from '../lane-changing/gap';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { CAUSE } from '../state/vehicles';
import type { Blockage } from './state';

/** One who would have to brake harder than this as a lane closes drives on through, and is the last to. */
const HARDEST_BRAKING = 5;
/** How long a moving obstacle is trusted to keep going. */
const TRUSTED_SECONDS = 3;
export const STANDING_OBSTACLE = 1;

/** Metres before a blockage at which a vehicle of this length waits. */
export const setBack = ({ hasWayRound }: Blockage, length: number): number =>
  hasWayRound ? roomForChange(length) + 2 * LINE_GAP : 2 * LINE_GAP;

/** For the driver in the outlook, on the lane that it is looking at. */
export function brakeForBlockages(world: World, lane: number): void {
  const { blockages, vehicles } = world.state;
  for (const blockage of blockages.byLane.get(lane) ?? []) {
    const { from, to, speed, cause } = blockage;
    if (outlook.nose > to || (blockage.isLargeOnly && !vehicles.isLarge[outlook.vehicle])) continue;
    const gap = from - outlook.nose;
    if (cause === 'obstacle') {
      outlook.limit(outlook.following(gap, speed), CAUSE.obstacle, NONE);
      outlook.limitRoom(gap + TRUSTED_SECONDS * speed - STANDING_GAP, NONE);
      if (!blockage.hasWayRound || speed > STANDING_OBSTACLE) continue;
    }
    const distance = gap - setBack(blockage, vehicles.length[outlook.vehicle]);
    if (isTooLate(world, distance + LINE_GAP)) continue;
    outlook.clearance = Math.min(outlook.clearance, distance + LINE_GAP);
    outlook.limitRoom(distance, NONE);
    if (distance < outlook.horizon) outlook.limit(outlook.stopping(distance), CAUSE[cause], NONE);
  }
}

/** It is also too late for one who has been promised that room to clear a junction. A newcomer can always wait. */
function isTooLate({ state: { vehicles, places, lastTicket } }: World, distance: number): boolean {
  const { vehicle, speed } = outlook;
  if (vehicles.id[vehicle] === 0) return false;
  if (speed * speed > 2 * HARDEST_BRAKING * distance && (distance < 0 || speed > STANDING_OBSTACLE)) return true;
  const { entries, oldest } = places.claims;
  for (let claim = oldest[vehicle]; claim !== NONE; claim = entries.later[claim]) {
    if (entries.ticket[claim] <= lastTicket && entries.needed[claim] > vehicles.odometer[vehicle] + distance)
      return true;
  }
  return false;
}
