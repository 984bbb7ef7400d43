// A vehicle on an errand drives to a spot along a road and halts there: a citizen's car at a door, a bus at its stop.
import { kerbSpotNear, noseAtSpot, type KerbSpot } from '../../app/network/kerb-spots';
import { outlook } from '../driving/outlook';
import { placeInRoute } from '../routing/follow';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { CAUSE } from '../state/vehicles';

/** A halt is aimed at from this many lanes away, which is further than anyone needs to brake. */
const LANES_AHEAD = 12;
const THERE = 1.5;
/** How far a halt whose lane an edit has replaced may move. */
const FURTHEST_MOVE = 30;

/** Where on its lane the nose of a vehicle of this length comes to rest. */
export function noseAtHalt({ laneTable }: World, { lane, distance }: KerbSpot, length: number): number {
  return noseAtSpot(laneTable.length[lane], distance, length);
}

/** Sets `haltAt`. Call whenever its lane or its route has changed. */
export function aimAtHalt(world: World, vehicle: number, lane: number): void {
  const { vehicles, routing, errands, places } = world.state;
  const { length, turnsInto } = world.laneTable;
  vehicles.haltAt[vehicle] = Infinity;
  const isTurning = Number(turnsInto[lane] !== NONE);
  const at = placeInRoute(world, vehicle, isTurning ? turnsInto[lane] : lane, vehicles.hop[vehicle] + isTurning);
  const route = routing.routes[vehicle]!;
  if (at === NONE || route.length - at > LANES_AHEAD) return;
  const halt = errands.halts[vehicle]!.find((each) => each.lane === route.at(-1));
  if (!halt) return;
  let origin = places.visits.entries.origin[places.visits.newest[vehicle]] + isTurning * length[lane];
  for (let each = at; each < route.length - 1; each++) origin += length[each === at && !isTurning ? lane : route[each]];
  vehicles.haltAt[vehicle] = origin + noseAtHalt(world, halt, vehicles.length[vehicle]);
}

/** For the driver in the outlook. Its sender hears of it once it is at rest. */
export function stopAtHalt({ state: { vehicles, errands } }: World, vehicle: number): void {
  const distance = vehicles.haltAt[vehicle] - vehicles.odometer[vehicle];
  const isThere = distance < THERE && outlook.speed === 0;
  if (isThere && !vehicles.isHalted[vehicle]) errands.halted.push(vehicle);
  if (isThere) vehicles.isHalted[vehicle] = 1;
  outlook.limitRoom(distance, NONE);
  if (vehicles.isHalted[vehicle]) Object.assign(outlook, { acceleration: -1, cause: CAUSE.halting, blocker: NONE });
  else if (distance < outlook.horizon) outlook.limit(outlook.stopping(distance), CAUSE.halting, NONE);
}

/** Whether a vehicle whose nose is this far along a road must go round again for its halts on that road. */
export function hasPassed(world: World, halts: KerbSpot[], lane: number, nose: number, length: number): boolean {
  const { place } = world.laneTable;
  return halts.some(
    (halt) => halt.lane - place[halt.lane] === lane - place[lane] && noseAtHalt(world, halt, length) < nose,
  );
}

/** `newLanes` gives each old lane's index after an edit. */
export function carryHalts({ network, router, state }: World, vehicle: number, newLanes: Int32Array): KerbSpot[] {
  const type = state.vehicles.type[vehicle];
  return (state.errands.halts[vehicle] = state.errands.halts[vehicle]!.flatMap(({ lane, position, distance }) => {
    const kept = newLanes[lane];
    const spot = kerbSpotNear(network.lanes, position, FURTHEST_MOVE, (each, index) =>
      kept < 0 ? router.isOpen(each, type) : index === kept,
    );
    return spot ?? (kept < 0 ? [] : { lane: kept, position, distance });
  }));
}
