import { isInScope, type Scope } from '../measures/scope';
import type { Queue } from '../protocol/why';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { isQueuing } from './chain';
import { awaitedBy, isWaiting } from './reason';

/** Only the vehicles in the scope count. Of queues as long as each other, the one whose last has stood longest. */
export function longestQueue(world: World, scope: Scope): Queue | undefined {
  const { id, top, standingSteps } = world.state.vehicles;
  const counts = (vehicle: number) =>
    vehicle !== NONE && id[vehicle] !== 0 && isWaiting(world, vehicle) && isInScope(scope, world, vehicle);
  const placeInQueue = new Map<number, number>();
  let [last, vehicles] = [NONE, 0];
  for (let start = 0; start < top; start++) {
    const unplaced: number[] = [];
    let ahead = start;
    while (counts(ahead) && !placeInQueue.has(ahead)) {
      // Marked at once, so that a ring ends the walk.
      placeInQueue.set(ahead, 0);
      unplaced.push(ahead);
      ahead = isQueuing(world, ahead) ? awaitedBy(world, ahead) : NONE;
    }
    if (unplaced.length === 0) continue;
    let place = placeInQueue.get(ahead) ?? 0;
    for (const vehicle of unplaced.reverse()) placeInQueue.set(vehicle, ++place);
    if (place > vehicles || (place === vehicles && standingSteps[start] > standingSteps[last]))
      [last, vehicles] = [start, place];
  }
  return last === NONE ? undefined : { vehicles, lastId: id[last] };
}
