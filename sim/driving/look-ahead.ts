// Fills the outlook from the lanes on a driver's route and from the conflicts that it has claims on.
import { CAUTION } from '../../app/scene/complete';
import { BEND_BRAKING } from '../../app/network/bends';
import { brakeForBlockages } from '../blockages/brake';
import { PACES } from '../cast/manners';
import { heedMarks, takeSetSpeed } from '../cast/waypoints';
import { BENDS, ENDS, IS_PATH } from '../state/lane-table';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { CAUSE } from '../state/vehicles';
import { BEND_RESPONSE_SECONDS, COMFORTABLE_BRAKING, LINE_GAP, outlook, STANDING_GAP } from './outlook';
import { followAlongside, giveWayInGate } from './rivals';
import { nextLane } from './route';

/** A driver with a claim looks this far past where it needs to get to. */
const BEYOND_NEED = 10;
const ROUNDING = 1e-6;
const MOST_LANES = 256;
const [FOLLOWING, GIVING_WAY] = [CAUSE.following, CAUSE['giving-way']];

export function lookAhead(world: World, vehicle: number): void {
  const { length, speedLimit, entrySpeed, slowestBend, traits, alongsideUntil, soleAlongside } = world.laneTable;
  const { vehicles } = world.state;
  const { visits, claims } = world.state.places;
  const visit = visits.newest[vehicle];
  let lane = visits.entries.place[visit];

  outlook.begin(vehicles, vehicle);
  const limit = speedLimit[lane] === Infinity ? vehicles.pathSpeed[vehicle] : speedLimit[lane] * PACES[outlook.driver];
  // On a road, drivers keep to different speeds a little under the limit, and so have reason to overtake.
  const share = traits[lane] & IS_PATH ? 1 : 1 - CAUTION * (1 - vehicles.haste[vehicle]);
  if (limit * share < outlook.freeSpeed) outlook.freeSpeed = limit * share;
  const hasMarks = world.marks.size > 0;
  if (hasMarks) takeSetSpeed(world, vehicle, lane);
  outlook.cruise();
  if (claims.oldest[vehicle] !== NONE) honourClaims(world, vehicle);
  if (vehicles.ghost[vehicle] !== NONE) followOldLane(world, vehicle);
  if (vehicles.lettingInUntil[vehicle] >= world.state.step) letIn(world, vehicle);
  // Nothing past a line matters until the driver may pass it.
  const toLine =
    vehicles.nextGate[vehicle] === NONE ? Infinity : vehicles.nextLine[vehicle] - vehicles.odometer[vehicle];
  outlook.nose = vehicles.odometer[vehicle] - visits.entries.origin[visit];
  if (traits[lane] & BENDS && outlook.heeds(slowestBend[lane]))
    slowForBends(world.network.lanes[lane].bendSpeeds, length[lane]);

  const hasBlockages = world.state.blockages.byLane.size > 0;
  let leader = visits.entries.ahead[visit];
  for (let hop = vehicles.hop[vehicle], last = hop + MOST_LANES; ; hop++) {
    if (leader !== NONE) followLeader(world, leader);
    const mayHaveCompany =
      outlook.nose < alongsideUntil[lane] &&
      (soleAlongside[lane] === NONE || visits.front[soleAlongside[lane]] !== NONE);
    if (mayHaveCompany) followAlongside(world, world.network.lanes[lane]);
    if (hasBlockages) brakeForBlockages(world, lane);
    if (hasMarks) heedMarks(world, lane);
    if (traits[lane] & ENDS) return;
    const left = length[lane] - outlook.nose;
    if (left > outlook.horizon || left > toLine - ROUNDING || hop === last)
      return outlook.limitRoom(left + ROUNDING, NONE);

    lane = hop === vehicles.hop[vehicle] ? vehicles.onward[vehicle] : nextLane(world, vehicle, lane, hop);
    if (lane === NONE) return;
    leader = visits.back[lane];
    outlook.nose = -left;
    if (entrySpeed[lane] < Infinity) slowForEntry(entrySpeed[lane]);
  }
}

function honourClaims(world: World, vehicle: number): void {
  const { entries, oldest } = world.state.places.claims;
  const odometer = world.state.vehicles.odometer[vehicle];
  for (let claim = oldest[vehicle]; claim !== NONE; claim = entries.later[claim]) {
    outlook.horizon = Math.max(outlook.horizon, entries.needed[claim] - odometer + BEYOND_NEED);
    if (entries.isFirst[claim]) continue;
    outlook.nose = odometer - entries.origin[claim];
    if (!giveWayInGate(world, claim)) entries.isFirst[claim] = 1;
  }
}

function followOldLane(world: World, vehicle: number): void {
  const { ghost, odometer } = world.state.vehicles;
  const { origin, ahead } = world.state.places.visits.entries;
  outlook.nose = odometer[vehicle] - origin[ghost[vehicle]];
  if (ahead[ghost[vehicle]] !== NONE) followLeader(world, ahead[ghost[vehicle]]);
}

function letIn({ state: { vehicles } }: World, vehicle: number): void {
  const other = vehicles.lettingIn[vehicle];
  if (vehicles.id[other] === 0 || vehicles.wantedSide[other] === 0) return;
  const gap =
    vehicles.odometer[other] + vehicles.lettingInOffset[vehicle] - vehicles.length[other] - vehicles.odometer[vehicle];
  outlook.limit(
    Math.max(-COMFORTABLE_BRAKING, outlook.following(gap - LINE_GAP, vehicles.speed[other])),
    GIVING_WAY,
    other,
  );
  outlook.limitRoom(gap + vehicles.reach[other] - vehicles.odometer[other] - STANDING_GAP, other);
}

function slowForBends(bendSpeeds: Float32Array, length: number): void {
  const spacing = length / bendSpeeds.length;
  const last = bendSpeeds.length - 1;
  const here = Math.min(last, Math.floor(outlook.nose / spacing));
  const soon = Math.min(last, Math.floor((outlook.nose + outlook.speed * BEND_RESPONSE_SECONDS) / spacing));
  outlook.keepBelow(Math.min(bendSpeeds[here], bendSpeeds[soon]));
}

function slowForEntry(entrySpeed: number): void {
  const distance = Math.max(0, -outlook.nose - outlook.speed * BEND_RESPONSE_SECONDS);
  outlook.keepBelow(Math.sqrt(entrySpeed * entrySpeed + 2 * BEND_BRAKING * distance));
}

function followLeader({ state: { vehicles, places } }: World, visit: number): void {
  const { entries } = places.visits;
  const leader = entries.vehicle[visit];
  const tailAtZero = -entries.origin[visit] - vehicles.length[leader];
  // A tail that has not reached a lane still to come is on some other way into it, where a conflict covers it.
  const nearest = outlook.nose < 0 ? 0 : -Infinity;
  const gap = Math.max(nearest, tailAtZero + vehicles.odometer[leader]) - outlook.nose;
  if (gap < outlook.clearance) outlook.clearance = gap;
  outlook.limit(outlook.following(gap, vehicles.speed[leader]), FOLLOWING, leader);
  outlook.limitRoom(Math.max(nearest, tailAtZero + vehicles.reach[leader]) - outlook.nose - STANDING_GAP, leader);
}
