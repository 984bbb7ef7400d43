// Carries running traffic over to a changed network. Each vehicle keeps its odometer, speed and tickets, and is put
// on the lane that took the place of its own. One that lands inside another is moved back to the nearest gap. Only
// one left with no lane, no route or no gap goes back to its origin.
import { distanceBetween, origin } from '../../app/maths/vectors';
import { pointAt } from '../../app/network/curve';
import type { NetworkLane } from '../../app/network/types';
import type { Point } from '../../app/scene/types';
import { decide } from '../driving/decide';
import { lookAhead } from '../driving/look-ahead';
import { outlook } from '../driving/outlook';
import { changeRingLoad } from '../driving/rings';
import { planOnward } from '../driving/route';
import { leaveGhost } from '../lane-changing/slide';
import { renewHolds } from '../rail/place-train';
import { carryRoute, mendRoute } from '../routing/carry-routes';
import { routeTo } from '../routing/queries';
import { replanNow } from '../routing/replan';
import { lift, remove } from '../spawning/lifecycle';
import { fitIn } from '../spawning/placement';
import { dropFrom, enter, lastEntryPast, openAccount, release } from '../state/ledger';
import { createPlaces, type World } from '../state/state';
import { NONE } from '../state/table';
import { spotFinder, type Spot } from './find-spot';
import { pointUnder } from './poses';
import { heldClaims, renewClaims, type HeldClaim } from './renew-claims';

/** A gap is looked for at these intervals, up to this far away. */
const GAP_SEARCH = { step: 5, metres: 400 };

/** One that lands closer than this behind another would stop dead, and in a bend their corners would touch. */
const LEAST_CLEARANCE = 0.5;

/** Where a vehicle was, in terms that outlast the network. */
export interface Whereabouts {
  vehicle: number;
  lane: NetworkLane;
  laneIndex: number;
  distance: number;
  nose: Point;
  tail: Point;
  claims: HeldClaim[];
  destinationId: string | undefined;
  /** During a change of lane: the old lane, counted from the new one, and the nose's distance along it. */
  ghost: Spot | undefined;
}

export function noteWhereabouts(world: World, some: number[]): Whereabouts[] {
  const { vehicles, places } = world.state;
  const { place, origin: originOf } = places.visits.entries;
  return some.map((vehicle) => {
    const [visit, ghost, odometer] = [
      places.visits.newest[vehicle],
      vehicles.ghost[vehicle],
      vehicles.odometer[vehicle],
    ];
    return {
      vehicle,
      lane: world.network.lanes[place[visit]],
      laneIndex: place[visit],
      distance: odometer - originOf[visit],
      nose: pointUnder(world, vehicle, 0, origin()),
      tail: pointUnder(world, vehicle, vehicles.length[vehicle], origin()),
      claims: heldClaims(world, vehicle),
      destinationId: world.network.nodeIds[vehicles.destination[vehicle]],
      ghost: ghost === NONE ? undefined : { lane: place[ghost] - place[visit], distance: odometer - originOf[ghost] },
    };
  });
}

/** `world` already has the new network. Any vehicles that are `settled` keep their places in it. */
export function relocate(world: World, traffic: Whereabouts[], newLanes: Int32Array, settled: number[]): void {
  const { state, network } = world;
  const { vehicles } = state;
  if (settled.length > 0) vacate(world, traffic);
  else state.places = createPlaces(network);
  const findSpot = spotFinder(network.lanes, newLanes);
  let moved: (Spot & { was: Whereabouts })[] = [];
  for (const was of traffic) {
    openAccount(state.places.visits, was.vehicle);
    openAccount(state.places.claims, was.vehicle);
    vehicles.ghost[was.vehicle] = vehicles.shunned[was.vehicle] = NONE;
    const found = network.buriedLane === undefined ? findSpot(was) : undefined;
    const spot =
      found && Number(network.lanes[found.lane].isRail) === vehicles.isTrain[was.vehicle] ? found : undefined;
    if (spot) carryRoute(world, was.vehicle, spot.lane, newLanes, was.destinationId);
    if (spot) moved.push({ ...spot, was });
    else remove(world, was.vehicle, 'no-lane', was.nose);
  }
  moved.sort((a, b) => a.lane - b.lane || b.distance - a.distance);
  for (const { was, ...spot } of moved) layBody(world, was, spot);
  const misled = new Set<Whereabouts>();
  moved = moved.filter(({ was, lane, isUnchanged }) => {
    if (mendRoute(world, was.vehicle, was.destinationId !== undefined)) return true;
    // One whose turn has gone was put on the nearest, which may be the only one that leads nowhere.
    if (network.lanes[lane].turn && !isUnchanged && vehicles.destination[was.vehicle] !== NONE) misled.add(was);
    else remove(world, was.vehicle, 'no-route', was.nose);
    return misled.has(was);
  });
  for (const vehicle of settled) {
    if (!mendRoute(world, vehicle, vehicles.destination[vehicle] !== NONE)) remove(world, vehicle, 'no-route');
  }
  for (const { was } of moved) renewClaims(world, was.vehicle, was.claims);
  const trains = moved.map(({ was }) => was.vehicle).filter((vehicle) => vehicles.isTrain[vehicle]);
  const blockless = renewHolds(world, trains);

  const displaced = moved.filter(({ was, isUnchanged }) => {
    lookAhead(world, was.vehicle);
    const isTooClose = outlook.clearance < (isUnchanged ? 0 : LEAST_CLEARANCE);
    const mustMove = isTooClose || misled.has(was) || blockless.has(was.vehicle);
    if (mustMove) lift(world, was.vehicle);
    return mustMove;
  });
  for (const { was } of moved) if (state.places.visits.newest[was.vehicle] !== NONE) decide(world, was.vehicle);
  for (const { was, ...spot } of displaced) {
    if (moveToGap(world, was.vehicle, spot) && resumeErrand(world, was.vehicle)) decide(world, was.vehicle);
    else remove(world, was.vehicle, misled.has(was) ? 'no-route' : 'overlap', was.nose);
  }
}

function vacate(world: World, traffic: Whereabouts[]): void {
  const { visits, claims, trains, holders } = world.state.places;
  const { ghost } = world.state.vehicles;
  for (const { vehicle, laneIndex } of traffic) {
    changeRingLoad(world, vehicle, laneIndex, -1);
    if (ghost[vehicle] !== NONE) release(visits, ghost[vehicle]);
    dropFrom(visits, vehicle, visits.oldest[vehicle]);
    dropFrom(claims, vehicle, claims.oldest[vehicle]);
  }
  trains.clear();
  holders.clear();
  // Old tickets may come back on gates that they did not hold.
  claims.entries.isFirst.fill(0);
}

function resumeErrand(world: World, vehicle: number): boolean {
  const { owner, isHalted, haltAt, odometer } = world.state.vehicles;
  if (isHalted[vehicle]) haltAt[vehicle] = odometer[vehicle];
  return owner[vehicle] === NONE || isHalted[vehicle] === 1 || replanNow(world, vehicle);
}

/** Tries further and further back, and then on, in its lane and those beside it. */
function moveToGap(world: World, vehicle: number, start: Spot): boolean {
  const { lanes } = world.network;
  const { destination, type, seed } = world.state.vehicles;
  const driver = { type: type[vehicle], seed: seed[vehicle] };
  const routes = new Map<number, Int32Array | undefined>();
  const routeFrom = (lane: number) => {
    if (!routes.has(lane)) routes.set(lane, routeTo(world, driver, lane, destination[vehicle]));
    return routes.get(lane);
  };
  const leadsThere = (lane: number) =>
    world.router.isOpen(lanes[lane], driver.type) && (destination[vehicle] === NONE || routeFrom(lane) !== undefined);
  return [-GAP_SEARCH.step, GAP_SEARCH.step].some((step) => {
    let { lane, distance } = start;
    for (let tries = 0; tries * GAP_SEARCH.step < GAP_SEARCH.metres; tries++) {
      distance += step;
      if (distance < 0 || distance > lanes[lane].length) {
        const options = step < 0 ? lanes[lane].previous : lanes[lane].next.map((choice) => choice.lane);
        const onward = options.find(leadsThere);
        if (onward === undefined) return false;
        [lane, distance] = [onward, step < 0 ? lanes[onward].length : 0];
      }
      const fits = (other: number) =>
        distance + world.state.vehicles.length[vehicle] < lanes[other].length &&
        leadsThere(other) &&
        fitIn(world, vehicle, other, distance, routeFrom(other));
      if ((lanes[lane].road?.abreast ?? [lane]).some(fits)) return true;
    }
    return false;
  });
}

function layBody(world: World, { vehicle, tail, ghost }: Whereabouts, spot: Spot): void {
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
  planOnward(world, vehicle);
  vehicles.nextBoundary[vehicle] = -Infinity;
  if (ghost && spot.isUnchanged && lanes[spot.lane].road?.abreast.includes(spot.lane + ghost.lane)) {
    leaveGhost(world, vehicle, spot.lane + ghost.lane, ghost.distance);
  }
  if (!spot.isUnchanged) vehicles.holdAt[vehicle] = Infinity;
}
