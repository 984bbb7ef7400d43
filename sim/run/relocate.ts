// Carries running traffic over to a changed network. Each vehicle keeps its odometer, speed and tickets, and is put
// on the lane that took the place of its own. One left with no lane, or inside another, goes back to its origin.
import { distanceBetween, dot, origin } from '../../app/maths/vectors';
import { directionAt, nearestOnCurve, pointAt } from '../../app/network/curve';
import { boxAround, indexLanes, type LaneSearch } from '../../app/network/lane-index';
import type { Curve } from '../../app/network/layout-types';
import type { NetworkLane } from '../../app/network/types';
import type { Point } from '../../app/scene/types';
import { decide } from '../driving/decide';
import { lookAhead } from '../driving/look-ahead';
import { outlook } from '../driving/outlook';
import { changeRingLoad } from '../driving/rings';
import { retire } from '../spawning/lifecycle';
import { enter, lastEntryPast, openAccount } from '../state/ledger';
import { createPlaces, type World } from '../state/state';
import { pointUnder, vehiclesOnRoad } from './poses';
import { heldClaims, renewClaims, type HeldClaim } from './renew-claims';

/** A lane that has moved less than this under a vehicle counts as being in the same place. */
const STILL_THERE = 3;
/** How far a vehicle whose lane is gone may be moved to another lane of its path. */
const FURTHEST_MOVE = 40;

/** Where a vehicle was, in terms that outlast the network. */
export interface Whereabouts {
  vehicle: number;
  lane: NetworkLane;
  distance: number;
  nose: Point;
  tail: Point;
  claims: HeldClaim[];
}

interface Spot {
  lane: number;
  distance: number;
}

export function noteWhereabouts(world: World): Whereabouts[] {
  const { vehicles, places } = world.state;
  const { visits } = places;
  return vehiclesOnRoad(world).map((vehicle) => {
    const visit = visits.newest[vehicle];
    return {
      vehicle,
      lane: world.network.lanes[visits.entries.place[visit]],
      distance: vehicles.odometer[vehicle] - visits.entries.origin[visit],
      nose: pointUnder(world, vehicle, 0, origin()),
      tail: pointUnder(world, vehicle, vehicles.length[vehicle], origin()),
      claims: heldClaims(world, vehicle),
    };
  });
}

/** `world` already has the new network. */
export function relocate(world: World, traffic: Whereabouts[]): void {
  const { state, network } = world;
  state.places = createPlaces(network);
  const findSpot = spotFinder(network.lanes);
  const moved: (Spot & { was: Whereabouts })[] = [];
  for (const was of traffic) {
    openAccount(state.places.visits, was.vehicle);
    openAccount(state.places.claims, was.vehicle);
    const spot = network.buriedLane === undefined ? findSpot(was) : undefined;
    if (spot) moved.push({ ...spot, was });
    else retire(world, was.vehicle, 'removed');
  }
  moved.sort((a, b) => a.lane - b.lane || b.distance - a.distance);
  for (const { was, ...spot } of moved) layBody(world, was, spot);
  for (const { was } of moved) renewClaims(world, was.vehicle, was.claims);
  // The newest go first, so that of two in the same place the one that has been there longer stays.
  for (const { vehicle } of traffic.toReversed()) {
    if (state.vehicles.id[vehicle] === 0) continue;
    lookAhead(world, vehicle);
    if (outlook.clearance < 0) retire(world, vehicle, 'removed');
  }
  for (const { was } of moved) if (state.vehicles.id[was.vehicle] !== 0) decide(world, was.vehicle);
}

function spotFinder(lanes: NetworkLane[]): (was: Whereabouts) => Spot | undefined {
  const laneOfKey = new Map(lanes.map(({ key }, index) => [key, index]));
  const search = indexLanes(lanes);
  const sameness = new Map<Curve, boolean>();
  return (was) => {
    const lane = laneOfKey.get(was.lane.key);
    if (lane === undefined) return nearestSpot(lanes, search, was);
    const [before, { curve }] = [was.lane.curve, lanes[lane]];
    if (!sameness.has(before)) sameness.set(before, sameCurve(before, curve));
    if (sameness.get(before)) return { lane, distance: was.distance };
    // A lane that changed before or after the vehicle leaves it where it was, counted from the other end.
    const near = [was.distance, curve.length - (before.length - was.distance)]
      .map((guess) => nearestOnCurve(curve, was.nose, guess - FURTHEST_MOVE, guess + FURTHEST_MOVE))
      .reduce((a, b) => (b.gap < a.gap ? b : a));
    return { lane, distance: near.gap < STILL_THERE ? near.distance : (was.distance * curve.length) / before.length };
  };
}

function sameCurve(a: Curve, b: Curve): boolean {
  return a === b || (a.points.length === b.points.length && a.points.every((value, at) => value === b.points[at]));
}

function nearestSpot(lanes: NetworkLane[], search: LaneSearch, was: Whereabouts): Spot | undefined {
  const heading = directionAt(was.lane.curve, was.distance);
  let best: Spot | undefined;
  let bestScore = FURTHEST_MOVE;
  for (const lane of search(boxAround(was.nose), FURTHEST_MOVE)) {
    const { curve, pathId } = lanes[lane];
    const { distance } = nearestOnCurve(curve, was.nose);
    const gap = distanceBetween(pointAt(curve, distance), was.nose);
    const alignment = dot(heading, directionAt(curve, distance));
    const isOwnPath = pathId === was.lane.pathId;
    if (!isOwnPath && (gap > 1 || alignment < 0.9)) continue;
    const score = gap + (1 - alignment) + (isOwnPath ? 0 : 0.5);
    if (score < bestScore) [best, bestScore] = [{ lane, distance }, score];
  }
  return best;
}

function layBody(world: World, { vehicle, tail }: Whereabouts, spot: Spot): void {
  const { lanes } = world.network;
  const { vehicles, places } = world.state;
  const length = vehicles.length[vehicle];
  const spots = [spot];
  for (let { lane, distance } = spot; distance < length && lanes[lane].previous.length > 0 && spots.length < 64;) {
    const missBy = (before: number) =>
      distanceBetween(pointAt(lanes[before].curve, lanes[before].length + distance - length), tail);
    lane = lanes[lane].previous.reduce((a, b) => (missBy(b) < missBy(a) ? b : a));
    distance += lanes[lane].length;
    spots.unshift({ lane, distance });
  }
  for (const { lane, distance } of spots) {
    enter(
      places.visits,
      vehicle,
      lane,
      vehicles.odometer[vehicle] - distance,
      lastEntryPast(places.visits, vehicles, lane, distance),
    );
  }
  changeRingLoad(world, vehicle, spot.lane, 1);
  vehicles.nextBoundary[vehicle] = -Infinity;
}
