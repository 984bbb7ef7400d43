// Sizes up the lane next to a driver: who would be ahead and behind there, and whether the whole change would fit.
import type { NetworkLane } from '../../app/network/types';
import { blockageAfter } from '../blockages/nearest';
import { withdraw } from '../driving/claims';
import { isTooClose, LINE_GAP, outlook, STANDING_GAP } from '../driving/outlook';
import { lastEntryPast } from '../state/ledger';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { abreastOf, travelOf } from './slide';

/** A change takes about this long, or a little less where room is short. */
const SLIDE_SECONDS = { easy: 3.2, brisk: 2.2 };
/** No one changes lanes in a bend slower than this, where bodies already use the lane's whole width. */
const SLOWEST_BEND = 13;
/** So near a lane's start, a follower may still be out of sight in the junction. */
const UNSEEN_FOLLOWER_RANGE = 120;
const LINE_BRAKING = 3;

export const shortestSlide = (length: number): number => Math.max(10, 2.2 * length);

export const roomForChange = (length: number): number => travelOf(shortestSlide(length), length) + 2;

/** One object serves every driver in turn. */
export const gap = {
  lane: NONE,
  nose: 0.5,
  /** Visits. */
  leader: NONE,
  follower: NONE,
  /** The accelerations that the driver and its new follower would have. */
  own: 0.5,
  followers: 0.5,
  slide: 0.5,
};

/** What a driver would do behind the vehicle of a visit, with its own nose `nose` metres along the same lane. */
export function accelerationBehind(
  { state: { vehicles, places } }: World,
  vehicle: number,
  nose: number,
  leader: number,
): number {
  if (leader === NONE) return Infinity;
  const ahead = places.visits.entries.vehicle[leader];
  outlook.begin(vehicles, vehicle);
  const tail = vehicles.odometer[ahead] - places.visits.entries.origin[leader] - vehicles.length[ahead];
  return isTooClose(tail - nose) ? -Infinity : outlook.following(tail - nose, vehicles.speed[ahead]);
}

/** Fills `gap` for a change from the driver's lane to `target`. */
export function measureGap(world: World, vehicle: number, from: number, nose: number, target: number): void {
  const { vehicles, places } = world.state;
  const { entries, front } = places.visits;
  const length = vehicles.length[vehicle];
  gap.lane = target;
  gap.nose = abreastOf(world, from, nose - length / 2, target) + length / 2;
  gap.leader = lastEntryPast(places.visits, vehicles, target, gap.nose);
  gap.follower = gap.leader === NONE ? front[target] : entries.behind[gap.leader];
  gap.own = accelerationBehind(world, vehicle, gap.nose, gap.leader);
  gap.followers = gap.follower === NONE ? unseenFollowers(world, vehicle) : reactionOf(world, vehicle, gap.follower, 0);
}

/** What the vehicle of a visit would do with the driver in front of it; its lane starts `before` the gap's. */
export function reactionOf(
  { state: { vehicles, places } }: World,
  vehicle: number,
  visit: number,
  before: number,
): number {
  const follower = places.visits.entries.vehicle[visit];
  const distance =
    gap.nose - vehicles.length[vehicle] + before - (vehicles.odometer[follower] - places.visits.entries.origin[visit]);
  outlook.begin(vehicles, follower);
  return isTooClose(distance) ? -Infinity : outlook.following(distance, vehicles.speed[vehicle]);
}

/** Those who are on their way into the lane. Each has been promised room in it, which must be left to them. */
function unseenFollowers(world: World, vehicle: number): number {
  const { lanes } = world.network;
  const { vehicles, places } = world.state;
  const { entries, front } = places.claims;
  const tail = gap.nose - vehicles.length[vehicle];
  let worst = Infinity;
  let promised = 0;
  for (const before of tail < UNSEEN_FOLLOWER_RANGE ? lanes[gap.lane].previous : []) {
    const { gates, length } = lanes[before];
    worst = Math.min(worst, firstToCome(world, vehicle, before, length));
    for (let claim = gates.length ? front[gates[0].index] : NONE; claim !== NONE; claim = entries.behind[claim]) {
      const follower = entries.vehicle[claim];
      const nose = vehicles.odometer[follower] - entries.origin[claim] - length;
      if (nose > 0) continue;
      promised += vehicles.length[follower] + STANDING_GAP;
      outlook.begin(vehicles, follower);
      worst = Math.min(worst, outlook.following(tail - nose, vehicles.speed[vehicle]));
    }
  }
  return promised > tail + shortestSlide(vehicles.length[vehicle]) ? -Infinity : worst;
}

/** The reaction of the first driver on a lane that starts `before` the gap's, or on those that lead to it. */
function firstToCome(world: World, vehicle: number, lane: number, before: number): number {
  const { lanes } = world.network;
  const { entries, front } = world.state.places.visits;
  let visit = front[lane];
  while (visit !== NONE && entries.later[visit] !== NONE) visit = entries.behind[visit];
  if (visit !== NONE) return reactionOf(world, vehicle, visit, before);
  // Anyone further back than a gate is known by its claim.
  if (lanes[lane].gates.length > 0 || before + gap.nose > UNSEEN_FOLLOWER_RANGE) return Infinity;
  return Math.min(
    ...lanes[lane].previous.map((earlier) =>
      firstToCome(world, vehicle, earlier, before + Math.max(1, lanes[earlier].length)),
    ),
  );
}

/** Sets `gap.slide`. A change is begun only if it can be finished, so that no one is left standing across two lanes. */
export function fitSlide(world: World, vehicle: number, from: NetworkLane, nose: number): boolean {
  const { vehicles, places } = world.state;
  const { entries, newest } = places.visits;
  const [speed, length] = [vehicles.speed[vehicle], vehicles.length[vehicle]];
  const to = world.network.lanes[gap.lane];
  const toHalt = vehicles.haltAt[vehicle] - vehicles.odometer[vehicle];
  const toBlockage = Math.min(
    unblocked(world, entries.place[newest[vehicle]], nose, length),
    unblocked(world, gap.lane, gap.nose, length),
  );
  const open = Math.min(openRoad(from, nose, length), openRoad(to, gap.nose, length), toHalt, toBlockage);
  const room = Math.min(
    open,
    roomBehind(world, entries.ahead[newest[vehicle]], nose),
    roomBehind(world, gap.leader, gap.nose),
  );
  gap.slide = Math.min(Math.max(shortestSlide(length), SLIDE_SECONDS.easy * speed), room - travelOf(LINE_GAP, length));
  return (
    gap.slide >= briskSlide(length, speed) &&
    speed * speed < 2 * LINE_BRAKING * open &&
    isGentle(from, nose - length, nose + travelOf(gap.slide, length))
  );
}

/** What its own lane alone rules out, which spares most drivers in a queue a look at the others. */
export function mayFitSlide(world: World, vehicle: number, nose: number): boolean {
  const { vehicles, places } = world.state;
  const leader = places.visits.entries.ahead[places.visits.newest[vehicle]];
  const room = Math.min(roomBehind(world, leader, nose), vehicles.nextLine[vehicle] - vehicles.odometer[vehicle]);
  return (
    room >= travelOf(LINE_GAP + briskSlide(vehicles.length[vehicle], vehicles.speed[vehicle]), vehicles.length[vehicle])
  );
}

const briskSlide = (length: number, speed: number) => Math.max(shortestSlide(length), SLIDE_SECONDS.brisk * speed);

/** Metres that a nose is sure to go behind the vehicle of a visit. */
function roomBehind({ state: { vehicles, places } }: World, leader: number, nose: number): number {
  if (leader === NONE) return Infinity;
  const ahead = places.visits.entries.vehicle[leader];
  return vehicles.reach[ahead] - places.visits.entries.origin[leader] - vehicles.length[ahead] - STANDING_GAP - nose;
}

function unblocked(world: World, lane: number, nose: number, length: number): number {
  if (world.state.blockages.byLane.size === 0) return Infinity;
  return (blockageAfter(world, lane, nose - length)?.from ?? Infinity) - nose - LINE_GAP;
}

/** Metres ahead that are free of gates and of other lanes' traffic; negative if the body is in some now. */
function openRoad({ gates, alongside, length: laneLength }: NetworkLane, nose: number, length: number): number {
  let open = nose < length ? -1 : laneLength - nose;
  for (const { line, end } of gates) if (end > nose - length) open = Math.min(open, line - nose);
  for (const { start, end } of alongside) if (end > nose - length) open = Math.min(open, start - nose);
  return open - LINE_GAP;
}

export function isGentle({ bendSpeeds, curve }: NetworkLane, from: number, to: number): boolean {
  const last = Math.min(bendSpeeds.length - 1, to / curve.spacing);
  for (let cell = Math.max(0, Math.floor(from / curve.spacing)); cell <= last; cell += 3) {
    if (bendSpeeds[cell] < SLOWEST_BEND) return false;
  }
  return true;
}

/** Those behind the gap who have claimed gates beyond it must ask again, so that tickets stay in the order of cars. */
export function takeTurnFromFollowers(world: World): void {
  const { vehicles, places } = world.state;
  const { visits, claims } = places;
  for (let visit = gap.follower; visit !== NONE; visit = visits.entries.behind[visit]) {
    const follower = visits.entries.vehicle[visit];
    vehicles.decidesAt[follower] = world.state.step;
    let claim = claims.oldest[follower];
    const newcomersNose = visits.entries.origin[visit] + gap.nose;
    while (claim !== NONE && claims.entries.line[claim] < newcomersNose) claim = claims.entries.later[claim];
    if (claim !== NONE && claims.entries.line[claim] > vehicles.odometer[follower]) withdraw(world, follower, claim);
  }
}
