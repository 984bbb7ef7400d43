import { gap, measureGap } from '../lane-changing/gap';
import { laneOfNose, noseOf } from '../state/nose';
import type { World } from '../state/state';
import { NONE } from '../state/table';

/** The vehicle in the next lane that keeps a driver out of it, or NONE. The gap is sized up as the driver does it. */
export function gapBlocker(world: World, vehicle: number): number {
  const { state } = world;
  const { wantedSide, ghost, lettingIn, lettingInUntil } = state.vehicles;
  const lane = laneOfNose(state, vehicle);
  const target = lane + wantedSide[vehicle];
  const isAbreast = target !== lane && world.network.lanes[lane].road?.abreast.includes(target);
  if (!isAbreast || ghost[vehicle] !== NONE) return NONE;
  measureGap(world, vehicle, lane, noseOf(state, vehicle), target);
  const [leader, follower] = [gap.leader, gap.follower].map((visit) =>
    visit === NONE ? NONE : state.places.visits.entries.vehicle[visit],
  );
  if (follower === NONE) return leader;
  const isLettingIn = lettingIn[follower] === vehicle && lettingInUntil[follower] >= state.step;
  return !isLettingIn && gap.followers < Math.min(0, gap.own) ? follower : leader;
}
