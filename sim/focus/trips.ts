// Ambient trips round a focus are short, so no search leaves the neighbourhood, and none leads to a dead end.
import { uniform } from '../../app/maths/random';
import { endsAhead } from '../../app/network/tours';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { surroundingsOf } from './surroundings';
import { viewOf } from './view';

const ROADS_TRIED = 8;

/** None is to wander. Undefined where there is no focus, or no staying near it. */
export function nearbyGoals(world: World, vehicle: number, stream: number): number[] | undefined {
  const view = viewOf(world);
  if (!view) return undefined;
  const { network, router, state } = world;
  const { touring } = surroundingsOf(world, view);
  const own = state.places.visits.entries.place[state.places.visits.newest[vehicle]];
  if (touring.length === 0 || endsAhead(network, own).length > 0) return undefined;
  const { isCentral } = router.segmentsFor(state.vehicles.type[vehicle]);
  // A search for what cannot be reached would cover the whole city.
  const isInReach = (lane: number) =>
    isCentral[lane] || (network.lanes[own].ring !== NONE && own < router.nodes && !isCentral[own]);
  for (let tries = 0; tries < ROADS_TRIED; tries++) {
    const lane = touring[Math.floor(uniform(stream, tries) * touring.length)];
    const goals = network.lanes[lane].road?.abreast.filter(isInReach) ?? [];
    if (goals.length > 0 && !goals.includes(own)) return goals;
  }
  return [];
}
