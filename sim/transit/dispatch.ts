// Putting buses and trains into service, and sending them from call to call.
import { hash, streamFor } from '../../app/maths/random';
import { pointAt } from '../../app/network/curve';
import type { KerbSpot } from '../../app/network/kerb-spots';
import { isTrain } from '../../app/scene/trains';
import { toSteps } from '../../app/signals/plan';
import { stretchesOf, type LineLeg } from '../../app/transit/legs';
import { clearOfGates } from '../errands/make-way';
import { beginErrand, sendOn } from '../errands/send';
import { commitmentOf } from '../routing/queries';
import { adopt } from '../routing/replan';
import { arrive } from '../spawning/lifecycle';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { TRANSIT } from '../state/vehicles';
import { makeWay, stopMakingWay } from './make-way';
import { strand } from './riders';
import type { Carrier, Service } from './state';
import { timingOf, type Schedule } from './timetable';

/** Metres between the places at which a vehicle that starts out along a leg looks for room. */
const ROOM_SEARCH_STEP = 15;

export const isOnRoad = ({ state }: World, { slot, id }: Carrier): boolean => state.vehicles.id[slot] === id;

/** At the start of a run, or of a new line: as if it had been running all along. */
export function spreadAlong(world: World, schedule: Schedule, service: Service): void {
  const { reached, vehicles, interval } = timingOf(world, schedule);
  const { lanes } = world.network;
  const { calls, legs, line } = schedule;
  service.sentAt = launchAtStart(world, schedule, service) ? world.state.step : -Infinity;
  const whole = reached.at(-1)!;
  const apart = schedule.isLoop ? whole / Math.ceil(vehicles) : interval;
  for (let time = apart; time < whole - 1; time += apart) {
    const leg = reached.findLastIndex((seconds) => seconds <= time);
    const call = (leg + 1) % calls.length;
    const share = Math.max(0, time - reached[leg] - line.dwell) / (reached[leg + 1] - reached[leg] - line.dwell);
    let ahead = share * legs[leg].metres;
    stretchesOf(lanes, legs[leg].lanes, calls[leg].berth, calls[call].berth).some(({ lane, start, end }, at) => {
      let distance = start + ahead;
      for (; distance < end && !lanes[lane].turn; distance += ROOM_SEARCH_STEP) {
        const from = { lane, distance, position: pointAt(lanes[lane].curve, distance) };
        if (launch(world, schedule, service, call, from, legs[leg].lanes.slice(at))) return true;
      }
      ahead = Math.max(0, distance - end);
      return false;
    });
  }
}

/** A vehicle that finds no room is tried again, and the next one keeps its distance. */
export function sendIfDue(world: World, schedule: Schedule, service: Service): void {
  const { step } = world.state;
  const { vehicles, interval } = timingOf(world, schedule);
  const { length } = service.carriers;
  const isDue = schedule.isLoop
    ? length < vehicles && step >= Math.max(service.sentAt!, service.platforms[0].leftAt) + toSteps(interval / 2)
    : step >= service.sentAt! + toSteps(interval) && length <= 2 * vehicles + 2;
  const isSent = isDue && launchAtStart(world, schedule, service);
  if (isSent) service.sentAt = step;
  if (!isDue || isSent) stopMakingWay(world, service);
  else if (!isTrain(world.scene.vehicleTypes[schedule.type]))
    makeWay(world, service, schedule.entry?.edge ?? schedule.calls[0].berth);
}

function launchAtStart(world: World, schedule: Schedule, service: Service): boolean {
  const { entry, calls } = schedule;
  if (entry) return launch(world, schedule, service, 0, clearOfGates(world, entry.edge), entry.lanes);
  return calls[0].berths.some((berth) =>
    launch(world, schedule, service, 0, clearOfGates(world, berth), Int32Array.of(berth.lane)),
  );
}

function launch(world: World, schedule: Schedule, service: Service, call: number, from: KerbSpot, route: Int32Array) {
  const { type, line, calls } = schedule;
  const seed = hash(streamFor(world.scene.settings.seed, line.id), world.state.step + call);
  const slot = beginErrand(world, { type, seed, sender: TRANSIT, owner: 0, from, to: calls[call].berths }, route);
  if (slot === NONE) return false;
  const { kerb } = calls[call].berth;
  service.carriers.push({ slot, id: world.state.vehicles.id[slot], call, passengers: [], visit: undefined, kerb });
  return true;
}

/** To `call` or, failing that, to the first after it that can be reached. With none, it is taken off. */
export function sendTo(world: World, schedule: Schedule, carrier: Carrier, call: number): void {
  const { calls, legs, isLoop } = schedule;
  const isLeaving = carrier.visit !== undefined;
  carrier.visit = undefined;
  for (let next = call; next < (isLoop ? call + calls.length - 1 : calls.length); next++) {
    carrier.call = next % calls.length;
    if (!sendOn(world, carrier.slot, calls[carrier.call].berths)) continue;
    if (isLeaving && next === call && (carrier.call > 0 || isLoop))
      keepTo(world, schedule, carrier, legs.at(carrier.call - 1)!);
    return;
  }
  takeOff(world, carrier);
}

/** From its last call to the edge of the scene. With no way there, it is taken off. */
export function sendAway(world: World, schedule: Schedule, carrier: Carrier): void {
  const { exit, calls } = schedule;
  if (!exit || !sendOn(world, carrier.slot, [exit.edge])) return takeOff(world, carrier);
  if (carrier.visit) keepTo(world, schedule, carrier, exit);
  Object.assign(carrier, { call: calls.length - 1, visit: undefined, isFinished: true });
}

/** A bus takes the streets that the designer sees drawn. A train keeps the router's way, and so finds a clear track. */
function keepTo(world: World, { type }: Schedule, { slot }: Carrier, { lanes }: LineLeg): void {
  if (isTrain(world.scene.vehicleTypes[type])) return;
  const commitment = commitmentOf(world, slot, 0);
  const { road } = world.router.segmentsFor(type);
  if (road[commitment.lanes.at(-1)!] === road[lanes[0]]) adopt(world, slot, commitment, { lanes, points: 0 });
}

/** The service drops it at its next step. */
export function takeOff(world: World, carrier: Carrier): void {
  strand(world, carrier.passengers.splice(0), carrier.kerb);
  if (isOnRoad(world, carrier)) arrive(world, carrier.slot);
}
