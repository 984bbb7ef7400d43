// Whether to change lanes. A driver whose route needs another lane takes the first safe gap, has someone hang back for
// it and at worst waits a while before the junction. Any other weighs its gain against its new follower's loss: MOBIL.
import type { NetworkLane } from '../../app/network/types';
import { toSteps } from '../../app/signals/plan';
import { STANDING_OBSTACLE } from '../blockages/brake';
import { blockageAfter } from '../blockages/nearest';
import { MANNER } from '../cast/manners';
import { COMFORTABLE_BRAKING, outlook, STANDING_GAP } from '../driving/outlook';
import { takeDetour } from '../routing/replan';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { CAUSE } from '../state/vehicles';
import {
  accelerationBehind,
  fitSlide,
  gap,
  mayFitSlide,
  measureGap,
  reactionOf,
  roomForChange,
  takeTurnFromFollowers,
} from './gap';
import { nearestGood, WORTH_WAITING_POINTS } from './rate-lanes';
import { beginSlide, continueSlide } from './slide';

const LOOK_INTERVAL = { idle: toSteps(1.6), content: toSteps(4), urgent: toSteps(0.4), afterChange: toSteps(5) };
/** The hardest that a change which is needed may make anyone brake. */
const SAFE_BRAKING = 3.5;
const PATIENCE = toSteps(40);
/** The route starts to matter this far from the junction for each change that it needs. */
const PREPARING = { metres: 120, seconds: 10 };
const GATE_ALLOWANCE = 7;
/** A driver looks for a detour this long before it would have to start braking to wait for a gap. */
const DETOUR_METRES = 10;

export function changeLanes(world: World): void {
  if (!world.network.hasLanesAbreast) return;
  const { vehicles, step } = world.state;
  const { id, ghost, nextLookAt, top } = vehicles;
  for (let vehicle = 0; vehicle < top; vehicle++) {
    if (ghost[vehicle] !== NONE) continueSlide(world, vehicle);
    else if (step >= nextLookAt[vehicle] && id[vehicle] !== 0) considerChanging(world, vehicle);
  }
}

export function considerChanging(world: World, vehicle: number): void {
  const { vehicles, places, step } = world.state;
  const { entries, newest, oldest } = places.visits;
  const index = entries.place[newest[vehicle]];
  const wasWaiting = vehicles.holdAt[vehicle] < Infinity;
  vehicles.nextLookAt[vehicle] = step + LOOK_INTERVAL.idle;
  vehicles.holdAt[vehicle] = Infinity;
  vehicles.wantedSide[vehicle] = 0;
  const isContent =
    (vehicles.goodLanes[vehicle] >> world.laneTable.place[index]) & 1 || vehicles.openLanes[vehicle] === 0;
  if (isContent && (vehicles.cause[vehicle] !== CAUSE.following || vehicles.speed[vehicle] === 0))
    vehicles.nextLookAt[vehicle] = step + LOOK_INTERVAL.content;
  if (vehicles.openLanes[vehicle] === 0 || vehicles.isHalted[vehicle]) return;

  const nose = vehicles.odometer[vehicle] - entries.origin[newest[vehicle]];
  const isFree = oldest[vehicle] === newest[vehicle] && places.claims.oldest[vehicle] === NONE;
  if (world.state.blockages.byLane.size > 0 && passBlockages(world, vehicle, index, nose, isFree)) return;
  const goal = nearestGoodLane(world, vehicle, index);
  if (goal !== index && isPreparing(world, vehicle, world.laneTable.length[index] - nose, Math.abs(goal - index))) {
    changeForRoute(world, vehicle, index, nose, goal, isFree, wasWaiting);
  } else if (isFree && vehicles.cause[vehicle] === CAUSE.following && mayFitSlide(world, vehicle, nose)) {
    changeForGain(world, vehicle, index, nose);
  }
}

function nearestGoodLane({ laneTable, state }: World, vehicle: number, lane: number): number {
  const place = laneTable.place[lane];
  return lane - place + nearestGood(state.vehicles.goodLanes[vehicle], place);
}

function isPreparing({ state: { vehicles } }: World, vehicle: number, left: number, changes: number): boolean {
  left = Math.min(left, vehicles.haltAt[vehicle] - vehicles.odometer[vehicle]);
  return left < (changes + 1) * (PREPARING.metres + PREPARING.seconds * vehicles.freeSpeed[vehicle]);
}

/** Returns whether a blockage is near on its road. Until it is past, the only change is to get out of a blocked lane. */
function passBlockages(world: World, vehicle: number, index: number, nose: number, isFree: boolean): boolean {
  const { vehicles, step } = world.state;
  const lane = world.network.lanes[index];
  const { abreast, place } = lane.road!;
  const ahead = abreast.map((each) => {
    const blockage = blockageAfter(world, each, nose - vehicles.length[vehicle]);
    return blockage && blockage.speed <= STANDING_OBSTACLE ? blockage.from - nose : Infinity;
  });
  if (!isPreparing(world, vehicle, Math.min(...ahead), 0)) return false;
  const isClearer = (each: number) => ahead[each] > ahead[place] + roomForChange(vehicles.length[vehicle]);
  const clear =
    abreast.reduce((bits, _, each) => bits | (Number(isClearer(each)) << each), 0) & vehicles.openLanes[vehicle];
  if (clear === 0) return true;
  const side = Math.sign(nearestGood(clear, place) - place);
  measureGap(world, vehicle, index, nose, index + side);
  vehicles.nextLookAt[vehicle] = step + LOOK_INTERVAL.urgent;
  if (isFree && tryGap(world, vehicle, lane, nose, SAFE_BRAKING)) return true;
  vehicles.wantedSide[vehicle] = side;
  // Only the first in line asks, so the two lanes zip.
  if (ahead[place] > 0 && vehicles.cause[vehicle] >= CAUSE.closure) askToBeLetIn(world, vehicle);
  return true;
}

function changeForRoute(
  world: World,
  vehicle: number,
  index: number,
  nose: number,
  goal: number,
  isFree: boolean,
  wasWaiting: boolean,
): void {
  const { vehicles, step } = world.state;
  const lane = world.network.lanes[index];
  const [length, speed] = [vehicles.length[vehicle], vehicles.speed[vehicle]];
  const oneChange = roomForChange(length);
  const left = Math.min(lane.length - nose - GATE_ALLOWANCE, vehicles.haltAt[vehicle] - vehicles.odometer[vehicle]);
  if (left < oneChange - 2) return;

  measureGap(world, vehicle, index, nose, index + Math.sign(goal - index));
  vehicles.nextLookAt[vehicle] = step + LOOK_INTERVAL.urgent;
  if (isFree && tryGap(world, vehicle, lane, nose, SAFE_BRAKING)) {
    vehicles.nextLookAt[vehicle] = step;
    return;
  }
  if (vehicles.standingSteps[vehicle] > PATIENCE && wasWaiting && vehicles.cause[vehicle] === CAUSE['changing-lane']) {
    // It drives on and takes what turn it can.
    vehicles.nextLookAt[vehicle] = step + PATIENCE;
    return;
  }
  vehicles.wantedSide[vehicle] = Math.sign(goal - index);
  const toStop = (speed * speed) / (2 * COMFORTABLE_BRAKING);
  // Of two who need each other's lanes, the one going outward waits behind any other, and so can let it in.
  const { longestVehicle } = world.network;
  const last = goal > index ? roomForChange(longestVehicle) + longestVehicle + 2 * STANDING_GAP : oneChange;
  const lastChance = left - last - (Math.abs(goal - index) - 1) * oneChange;
  const isUsable = (vehicles.usableLanes[vehicle] >> lane.road!.place) & 1;
  if (!isUsable && lastChance < toStop + DETOUR_METRES && vehicles.detourHop[vehicle] !== vehicles.hop[vehicle]) {
    vehicles.detourHop[vehicle] = vehicles.hop[vehicle];
    if (takeDetour(world, vehicle, WORTH_WAITING_POINTS)) return;
  }
  if (!isUsable && (wasWaiting || toStop < left - oneChange)) {
    vehicles.holdAt[vehicle] = vehicles.odometer[vehicle] + Math.max(lastChance, Math.min(toStop, left - oneChange));
  }
  if (lastChance < 2 * toStop + 60) askToBeLetIn(world, vehicle);
}

/** The first driver behind in the other lane who can comfortably do so hangs back. */
function askToBeLetIn(world: World, vehicle: number): void {
  const { vehicles, places, step } = world.state;
  const { entries } = places.visits;
  let visit = gap.follower;
  while (visit !== NONE && reactionOf(world, vehicle, visit, 0) < -COMFORTABLE_BRAKING) visit = entries.behind[visit];
  if (visit === NONE) return;
  const follower = entries.vehicle[visit];
  vehicles.lettingIn[follower] = vehicle;
  vehicles.lettingInUntil[follower] = step + LOOK_INTERVAL.urgent;
  vehicles.lettingInOffset[follower] = entries.origin[visit] + gap.nose - vehicles.odometer[vehicle];
}

function changeForGain(world: World, vehicle: number, index: number, nose: number): void {
  const { lanes } = world.network;
  const { vehicles, places, step } = world.state;
  const lane = lanes[index];
  outlook.begin(vehicles, vehicle);
  outlook.freeSpeed = vehicles.freeSpeed[vehicle];
  outlook.cruise();
  const free = outlook.acceleration;
  const now = accelerationBehind(world, vehicle, nose, places.visits.entries.ahead[places.visits.newest[vehicle]]);
  const { changeThreshold, politeness, imposedBraking } = MANNER[vehicles.driver[vehicle]];
  if (free - now < changeThreshold) return;

  let [best, bestGain] = [NONE, changeThreshold];
  const place = world.laneTable.place[index];
  for (let side = place > 0 ? -1 : 1; side <= 1; side += 2) {
    const target = index + side;
    if (!((vehicles.openLanes[vehicle] >> (place + side)) & 1)) continue;
    const goal = nearestGoodLane(world, vehicle, target);
    if (
      goal !== target &&
      isPreparing(world, vehicle, (world.laneTable.length[index] - nose) / 2, Math.abs(goal - target))
    )
      continue;
    measureGap(world, vehicle, index, nose, target);
    const gain = Math.min(free, gap.own) - now + politeness * Math.min(0, gap.followers);
    if (gain > bestGain) [best, bestGain] = [target, gain];
  }
  if (best === NONE) return;
  if (gap.lane !== best) measureGap(world, vehicle, index, nose, best);
  if (tryGap(world, vehicle, lane, nose, imposedBraking))
    vehicles.nextLookAt[vehicle] = step + LOOK_INTERVAL.afterChange;
}

function tryGap(world: World, vehicle: number, lane: NetworkLane, nose: number, braking: number): boolean {
  if (gap.own < -braking || gap.followers < -braking || !fitSlide(world, vehicle, lane, nose)) return false;
  takeTurnFromFollowers(world);
  beginSlide(world, vehicle, gap.lane, gap.nose, gap.slide);
  return true;
}
