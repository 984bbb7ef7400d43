// Passengers: waiting at a stop, getting on and getting off.
import { origin } from '../../app/maths/vectors';
import { findById } from '../../app/scene/lookup';
import type { Point } from '../../app/scene/types';
import { toSteps } from '../../app/signals/plan';
import type { World } from '../state/state';
import type { Carrier, Passenger, Platform, Service } from './state';
import { callAfter, timetableOf, type Schedule } from './timetable';

/** No one gives up before both of these have passed. */
const PATIENCE = { seconds: 900, headways: 3 };

export interface Ride {
  lineId: string;
  boardId: string;
  alightId: string;
}

/** Where to wait for the way of the line that gets there in the fewest stops. */
export function platformFor(world: World, { lineId, boardId, alightId }: Ride): Platform | undefined {
  let [best, fewest]: [Platform | undefined, number] = [undefined, Infinity];
  timetableOf(world).forEach((schedule, service) => {
    if (schedule.line.id !== lineId) return;
    const { calls } = schedule;
    calls.forEach(({ stopId }, call) => {
      const last = stopId === boardId ? callAfter(schedule, call, alightId) : -1;
      const stops = (last - call + calls.length) % calls.length;
      if (last >= 0 && stops < fewest) [best, fewest] = [world.state.transit.services[service].platforms[call], stops];
    });
  });
  return best;
}

/** The rider is listed in `state.transit.alighted` at some later step, however the ride ends. */
export function waitForRide(world: World, rider: number, ride: Ride): void {
  const passenger = { rider, alightId: ride.alightId, since: world.state.step };
  const platform = platformFor(world, ride);
  if (platform) platform.queue.push(passenger);
  else strand(world, [passenger], findById(world.scene.stops, ride.boardId)?.position ?? origin());
}

export function strand({ state }: World, passengers: Passenger[], position: Point): void {
  for (const { rider } of passengers) state.transit.stranded.push({ rider, position, isStranded: true });
}

/** Those for this stop get off, and those whose own is no longer ahead. Returns how many. */
export function letOff(world: World, schedule: Schedule, carrier: Carrier): number {
  const { transit } = world.state;
  const { stopId } = schedule.calls[carrier.call];
  const { passengers, kerb } = carrier;
  carrier.passengers = passengers.filter(({ rider, alightId }) => {
    const isThere = alightId === stopId;
    if (!isThere && callAfter(schedule, carrier.call, alightId) >= 0) return true;
    transit.alighted.push({ rider, position: kerb, isStranded: !isThere });
    if (isThere) count(transit.carried, schedule.line.id);
    transit.rides += Number(isThere);
    return false;
  });
  return passengers.length - carrier.passengers.length;
}

/** Whoever has waited longest gets on first. Returns how many did. */
export function takeOn({ state }: World, { capacity }: Schedule, platform: Platform, carrier: Carrier): number {
  const boarding = platform.queue.splice(0, Math.max(0, capacity - carrier.passengers.length));
  for (const passenger of boarding) {
    carrier.passengers.push(passenger);
    count(state.transit.boarded, platform.stopId);
  }
  return boarding.length;
}

export function loseImpatient(world: World, { line }: Schedule, { platforms }: Service): void {
  const earliest = world.state.step - toSteps(Math.max(PATIENCE.seconds, PATIENCE.headways * line.headway));
  for (const { queue, kerb } of platforms) {
    const patient = queue.findIndex(({ since }) => since >= earliest);
    strand(world, queue.splice(0, patient < 0 ? queue.length : patient), kerb);
  }
}

function count(counts: Map<string, number>, key: string): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}
