// A ring of lanes that fills up can never move again, so newcomers are kept out well before it does.
import { toSteps } from '../../app/signals/plan';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { STANDING_GAP } from './outlook';
import { nextLane } from './route';

/** The share of a ring that its vehicles may take up standing. Fuller than this, it crawls. */
export const FLOWING_SHARE = 0.4;
/** One who has waited may enter a slightly fuller ring, and so gets the next place before a later arrival. */
const WAITING = { share: 0.08, steps: toSteps(40) };
/** With this many metres to spare, those on their way in need not be counted. */
const MOST_ON_THEIR_WAY = 300;
/** How far past a gate a ring counts as lying behind it. */
const MERGE_RANGE = 60;

export function changeRingLoad({ laneTable, state }: World, vehicle: number, lane: number, sign: 1 | -1): void {
  const ring = laneTable.ring[lane];
  if (ring !== NONE) state.places.ringLoads[ring] += sign * (state.vehicles.length[vehicle] + STANDING_GAP);
}

export function isRingFull(world: World, ring: number, share = FLOWING_SHARE): boolean {
  if (ring === NONE) return false;
  const spare = share * world.network.ringLengths[ring] - world.state.places.ringLoads[ring];
  return spare < 0 || (spare < MOST_ON_THEIR_WAY && spare < loadOnItsWay(world, ring));
}

/** Of the vehicles that have been admitted to a ring but have yet to reach it. */
function loadOnItsWay({ network, state: { vehicles, places } }: World, ring: number): number {
  const { entries, front } = places.claims;
  let load = 0;
  for (const lane of network.ringEntrances[ring]) {
    const { gates, length } = network.lanes[lane];
    for (
      let claim = gates.length ? front[gates[gates.length - 1].index] : NONE;
      claim !== NONE;
      claim = entries.behind[claim]
    ) {
      const vehicle = entries.vehicle[claim];
      if (vehicles.odometer[vehicle] < entries.origin[claim] + length) load += vehicles.length[vehicle] + STANDING_GAP;
    }
  }
  return load;
}

export function entersFullRing(world: World, vehicle: number, claim: number): boolean {
  const { ringLengths } = world.network;
  const { ring, length, gateLane } = world.laneTable;
  if (ringLengths.length === 0) return false;
  const { entries } = world.state.places.claims;
  let lane = gateLane[entries.place[claim]];
  const share =
    FLOWING_SHARE + WAITING.share * Math.min(1, world.state.vehicles.standingSteps[vehicle] / WAITING.steps);
  const ownRing = ring[lane];
  let origin = entries.origin[claim];
  for (let hop = entries.hop[claim]; lane !== NONE && origin < entries.needed[claim] + MERGE_RANGE; hop++) {
    if (ring[lane] !== ownRing && isRingFull(world, ring[lane], share)) return true;
    origin += Math.max(1, length[lane]);
    lane = nextLane(world, vehicle, lane, hop);
  }
  return false;
}
