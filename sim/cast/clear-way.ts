// Making room for a hero to pull out: on its own lane and, where that begins too near, on those that lead to it.
import type { Goal } from '../../app/transit/legs';
import { LINE_GAP, STANDING_GAP } from '../driving/outlook';
import { askToHold, holdLineFor, letGo } from '../errands/make-way';
import { promisedRoom } from '../spawning/placement';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import type { Role } from './state';

/** Whoever comes on to a lane, or appears on it, with less than this to go may be unable to stop. */
const STOPPING_ROOM = 70;
const MOST_LANES_BACK = 4;

export function clearWay(world: World, role: Role, start: Goal): void {
  const { vehicles, places, cast, step } = world.state;
  const { lanes } = world.network;
  const before = role.givingWay;
  role.givingWay = new Map();
  cast.keptClear.push({ lane: start.lane, nose: start.nose });

  const hold = (lane: number, line: number, onward: number, depth: number) => {
    const { turn, previous } = lanes[lane];
    const limit = shortOfGates(world, lane, line);
    const suits = (vehicle: number) => {
      const holdAt = places.visits.entries.origin[places.visits.newest[vehicle]] + limit;
      const isComing = onward === NONE || vehicles.onward[vehicle] === onward;
      return isComing && vehicles.odometer[vehicle] + Math.max(0, promisedRoom(world, vehicle)) < holdAt + STANDING_GAP;
    };
    if (!turn && !role.givingWay.has(lane)) {
      const asked = askToHold(world, lane, limit, before.get(lane), suits);
      if (asked && vehicles.id[asked.slot] === asked.id && suits(asked.slot)) role.givingWay.set(lane, asked);
    }
    if (line > STOPPING_ROOM || depth === MOST_LANES_BACK) return;
    for (const earlier of previous) hold(earlier, line + lanes[earlier].length, lane, depth + 1);
  };
  hold(start.lane, holdLineFor(start), NONE, 0);

  const now = new Set([...role.givingWay.values()].map(({ id }) => id));
  for (const asked of before.values()) if (!now.has(asked.id)) letGo(world, asked);
  for (const { slot } of role.givingWay.values()) vehicles.decidesAt[slot] = step;
}

/** No one is held in a gate, where it would have been promised the very room that the hero needs. */
function shortOfGates({ network }: World, lane: number, line: number): number {
  const { length, gates } = network.lanes[lane];
  return gates.reduceRight(
    (limit, gate) => (gate.end + network.longestVehicle > limit ? Math.min(limit, gate.line - LINE_GAP) : limit),
    Math.min(line, length - 2 * LINE_GAP),
  );
}

export function stopClearing(world: World, role: Role): void {
  for (const asked of role.givingWay.values()) letGo(world, asked);
  role.givingWay.clear();
}

export const isKeptClear = ({ state }: World, lane: number, tail: number): boolean =>
  state.cast.keptClear.some(
    (place) => place.lane === lane && tail < place.nose && tail > place.nose - 2 * STOPPING_ROOM,
  );

/** The hero that a driver hangs back for. */
export function heroAwaitedBy({ state }: World, vehicle: number): string | undefined {
  for (const [heroId, { givingWay }] of state.cast.roles)
    for (const { id } of givingWay.values()) if (id === state.vehicles.id[vehicle]) return heroId;
  return undefined;
}
