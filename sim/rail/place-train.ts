// Putting a train on the track, as it sets out and after an edit: only where it can hold all that is under it.
import { lookAhead } from '../driving/look-ahead';
import { followRoute } from '../driving/move';
import { outlook } from '../driving/outlook';
import { renewClaims } from '../run/renew-claims';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { allowedSpeed, prepareWay, sightOf } from './drive';
import { endOf, take, type Hold } from './holds';
import { isEmpty, isLevelCrossingLane } from './level-crossings';
import { blockerOn, tryToTake, wayAfter } from './reserve';

function lanesUnder({ state: { vehicles, places } }: World, vehicle: number): Hold[] {
  const { entries, oldest } = places.visits;
  const visits: number[] = [];
  for (let visit = oldest[vehicle]; visit !== NONE; visit = entries.later[visit]) visits.push(visit);
  return visits.map((visit, index) => ({
    lane: entries.place[visit],
    origin: entries.origin[visit],
    hop: vehicles.hop[vehicle] - (visits.length - 1 - index),
    hasCalled: false,
  }));
}

/** For a train whose nose is where its tail is to be. It comes in as fast as the track that it can get allows. */
export function pullOutTrain(world: World, vehicle: number): boolean {
  const { vehicles, places } = world.state;
  const length = vehicles.length[vehicle];
  for (let way = lanesUnder(world, vehicle); way.length > 0;) {
    const isInUse = (hold: Hold) =>
      hold.origin < length && isLevelCrossingLane(world, hold.lane) && !isEmpty(world, hold);
    if (way.some(isInUse) || !tryToTake(world, vehicle, way)) return false;
    way = endOf(world, way.at(-1)!) < length ? wayAfter(world, vehicle, way.at(-1)!) : [];
  }
  lookAhead(world, vehicle);
  if (outlook.clearance < length) return false;
  vehicles.odometer[vehicle] = length;
  followRoute(world, vehicle);
  renewClaims(world, vehicle, []);
  if (vehicles.owner[vehicle] !== NONE) return true;

  const { speedLimit } = world.network.lanes[places.trains.get(vehicle)!.holds[0].lane];
  let speed = (vehicles.speed[vehicle] = Math.min(vehicles.cruisingSpeed[vehicle], speedLimit));
  vehicles.freeSpeed[vehicle] = speed;
  const room = prepareWay(world, vehicle);
  while (speed > 0 && (sightOf(speed) > room || speed > allowedSpeed(world, vehicle, speed))) speed--;
  vehicles.speed[vehicle] = Math.max(0, speed);
  return true;
}

/**
 * After an edit, for trains that have been laid on the new lanes. Returns those that found themselves in another's
 * block. The fastest choose first, since they can least afford to stop.
 */
export function renewHolds(world: World, trains: number[]): Set<number> {
  const { speed } = world.state.vehicles;
  const displaced = new Set<number>();
  const inOrder = trains.toSorted((a, b) => speed[b] - speed[a]);
  for (const vehicle of inOrder) {
    const holds = lanesUnder(world, vehicle);
    if (blockerOn(world, vehicle, holds) === NONE) take(world, vehicle, holds);
    else displaced.add(vehicle);
  }
  for (const vehicle of inOrder) if (!displaced.has(vehicle)) prepareWay(world, vehicle);
  return displaced;
}
