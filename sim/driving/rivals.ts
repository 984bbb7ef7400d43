// Vehicles on other lanes that a driver must stay behind: those with an earlier claim on the same conflict, and those
// that are simply in front where two lanes run together.
import { pairingOf } from '../../app/network/bodies';
import type { Conflict, NetworkLane, Spacing } from '../../app/network/types';
import type { Ledger } from '../state/ledger';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { CAUSE, type Vehicles } from '../state/vehicles';
import { LINE_GAP, outlook } from './outlook';

const [FOLLOWING, GIVING_WAY] = [CAUSE.following, CAUSE['giving-way']];

/** How far a follower's nose may go while its leader's tail stays at `tail`. */
export function standingLimit({ from, cellLength, standing }: Spacing, tail: number): number {
  const cell = tail <= from ? 0 : Math.floor((tail - from) / cellLength);
  return cell < standing.length ? standing[cell] : Infinity;
}

/** For `follower`, on the conflict's own lane, behind `leader` on the other. */
export function spacingFor(conflict: Conflict, { isLarge }: Vehicles, follower: number, leader: number): Spacing {
  return conflict.spacing(pairingOf(isLarge[follower], isLarge[leader]));
}

/** For the driver in the outlook, behind the largest that could lead it. */
const widestSpacing = (conflict: Conflict, { isLarge }: Vehicles): Spacing =>
  conflict.spacing(pairingOf(isLarge[outlook.vehicle], 1));

/** Returns whether anyone is in the way. */
export function giveWayInGate(world: World, claim: number): boolean {
  const { vehicles } = world.state;
  const { entries, back } = world.state.places.claims;
  const { conflicts, rivalGates } = world.network.gates[entries.place[claim]];
  let isHeld = false;
  for (let index = 0; index < rivalGates.length; index++) {
    if (rivalGates[index] === NONE || back[rivalGates[index]] === NONE) continue;
    const conflict = conflicts[index];
    // An edit can put two bodies across each other with both noses already through.
    if (outlook.nose - (conflict.alongside ? 0 : vehicles.length[outlook.vehicle]) > conflict.end) continue;
    for (let other = back[rivalGates[index]]; other !== NONE; other = entries.ahead[other]) {
      const rival = entries.vehicle[other];
      if (rival === outlook.vehicle) continue;
      // Where a body already is counts for more than whose turn it is.
      const goesFirst =
        isInFront(vehicles, conflict, entries, other) ||
        (entries.ticket[other] < entries.ticket[claim] && !isBehind(vehicles, conflict, entries, other));
      if (!goesFirst) continue;
      if (stayBehind(vehicles, conflict, entries, other, GIVING_WAY)) isHeld = true;
    }
  }
  return isHeld;
}

export function followAlongside(world: World, { alongside, lanesAlongside }: NetworkLane): void {
  const { vehicles } = world.state;
  const { entries, front } = world.state.places.visits;
  for (let index = 0; index < lanesAlongside.length; index++) {
    if (front[lanesAlongside[index]] === NONE) continue;
    const conflict = alongside[index];
    if (outlook.nose > conflict.end) continue;
    if (conflict.start - outlook.nose > outlook.horizon) return outlook.limitRoom(conflict.start - outlook.nose, NONE);
    for (
      let visit = hindmostInFront(world, conflict, lanesAlongside[index]);
      visit !== NONE;
      visit = entries.ahead[visit]
    ) {
      const rival = entries.vehicle[visit];
      if (rival === outlook.vehicle || !isInFront(vehicles, conflict, entries, visit)) continue;
      stayBehind(vehicles, conflict, entries, visit, FOLLOWING);
      // A car may fit alongside where a bus further on would still be in the way.
      if (vehicles.isLarge[rival]) break;
      const nose = vehicles.odometer[rival] - entries.origin[visit];
      const nextCouldBe = standingLimit(widestSpacing(conflict, vehicles), nose) - outlook.nose;
      if (nextCouldBe > Math.min(outlook.clearance, outlook.horizon)) break;
    }
  }
}

/** The last visit of the rival lane whose nose is past where it would have had to wait for this driver. */
export function hindmostInFront({ state }: World, conflict: Conflict, lane: number): number {
  const { odometer, length, isLarge } = state.vehicles;
  const { visits, searchHints } = state.places;
  const { vehicle, origin, ahead, behind, place } = visits.entries;
  const widest = conflict.rival.spacing(pairingOf(1, isLarge[outlook.vehicle]));
  const threshold = standingLimit(widest, outlook.nose - length[outlook.vehicle]);
  const hint = searchHints[lane];
  let visit = hint !== NONE && place[hint] === lane ? hint : visits.front[lane];
  while (visit !== NONE && odometer[vehicle[visit]] - origin[visit] <= threshold) visit = ahead[visit];
  if (visit === NONE) return (searchHints[lane] = NONE);
  for (let next = behind[visit]; next !== NONE && odometer[vehicle[next]] - origin[next] > threshold;) {
    visit = next;
    next = behind[next];
  }
  return (searchHints[lane] = visit);
}

/** Whether the rival has entered ground that this driver has yet to clear. */
export function isInFront(vehicles: Vehicles, conflict: Conflict, entries: Ledger['entries'], entry: number): boolean {
  const rival = entries.vehicle[entry];
  const spacing = spacingFor(conflict.rival, vehicles, rival, outlook.vehicle);
  const tail = outlook.nose - vehicles.length[outlook.vehicle];
  return vehicles.odometer[rival] - entries.origin[entry] > standingLimit(spacing, tail);
}

function isBehind(vehicles: Vehicles, conflict: Conflict, entries: Ledger['entries'], entry: number): boolean {
  const rival = entries.vehicle[entry];
  const tail = vehicles.odometer[rival] - entries.origin[entry] - vehicles.length[rival];
  return outlook.nose > standingLimit(spacingFor(conflict, vehicles, outlook.vehicle, rival), tail);
}

/** Returns false if the rival is already out of the way. */
function stayBehind(
  vehicles: Vehicles,
  conflict: Conflict,
  entries: Ledger['entries'],
  entry: number,
  cause: number,
): boolean {
  const rival = entries.vehicle[entry];
  const { from, cellLength, standing, moving, runsOn } = spacingFor(conflict, vehicles, outlook.vehicle, rival);
  const tailAtZero = -entries.origin[entry] - vehicles.length[rival] - from;
  const tail = tailAtZero + vehicles.odometer[rival];
  const cell = tail <= 0 ? 0 : Math.floor(tail / cellLength);
  if (cell >= standing.length) return false;

  const clearance = standing[cell] - outlook.nose;
  if (clearance < outlook.clearance) outlook.clearance = clearance;
  // Either being ready to stop or timing the approach to pass behind the rival is safe, so the brisker will do.
  const gap = moving[cell] + tail - cell * cellLength - outlook.nose;
  const passingBehind = outlook.following(gap, vehicles.speed[rival]);
  const readyToStop = outlook.stopping(clearance - LINE_GAP);
  outlook.limit(Math.max(passingBehind, readyToStop), cause, rival);

  const rest = Math.max(0, tailAtZero + vehicles.reach[rival]);
  const last = standing.length - 1;
  const beyond = rest - last * cellLength;
  if (beyond < cellLength) {
    outlook.limitRoom(standing[Math.min(last, Math.floor(rest / cellLength))] - outlook.nose - LINE_GAP, rival);
  } else if (runsOn) {
    outlook.limitRoom(standing[last] + beyond - outlook.nose - LINE_GAP, rival);
  }
  return true;
}
