// Brings the services up to date with the scene, at the start and after each edit. Vehicles and passengers are carried
// over by the ids of their lines and stops.
import { groundDistance } from '../../app/maths/vectors';
import type { KerbSpot } from '../../app/network/kerb-spots';
import type { World } from '../state/state';
import { isOnRoad, sendAway, sendTo, takeOff } from './dispatch';
import { stopMakingWay } from './make-way';
import { platformFor, strand } from './riders';
import type { Carrier, Service } from './state';
import { timetableOf, type Schedule } from './timetable';

export function carryServices(world: World): void {
  const { transit } = world.state;
  const before = transit.services;
  for (const service of before) stopMakingWay(world, service);
  const left = new Set(before);
  transit.services = timetableOf(world).map((schedule) => {
    const old = [...left].find((service) => isSameRun(service, schedule));
    if (old) left.delete(old);
    const { line, calls, isReturn } = schedule;
    return {
      lineId: line.id,
      vehicle: line.vehicle,
      isReturn,
      platforms: calls.map(({ stopId, berth: { kerb } }) => {
        const leftAt = old?.platforms.find((platform) => platform.stopId === stopId)?.leftAt ?? -Infinity;
        return { stopId, kerb, queue: [], leftAt };
      }),
      carriers: old?.carriers.filter((carrier) => carryOn(world, schedule, old, carrier)) ?? [],
      sentAt: old?.sentAt,
    };
  });
  for (const { carriers } of left) for (const carrier of carriers) takeOff(world, carrier);
  for (const service of before) queueAgain(world, service);
}

const isSameRun = ({ lineId, vehicle, isReturn, platforms }: Service, schedule: Schedule) =>
  lineId === schedule.line.id &&
  vehicle === schedule.line.vehicle &&
  isReturn === schedule.isReturn &&
  platforms.some(({ stopId }) => schedule.calls.some((call) => call.stopId === stopId));

/** It makes for the first of the stops that were ahead of it which is still there. */
function carryOn(world: World, schedule: Schedule, { platforms }: Service, carrier: Carrier): boolean {
  const { calls, isLoop } = schedule;
  const ahead = [...platforms.slice(carrier.call), ...(isLoop ? platforms.slice(0, carrier.call) : [])];
  const next = ahead.find(({ stopId }) => calls.some((call) => call.stopId === stopId));
  if (!next || !isOnRoad(world, carrier)) takeOff(world, carrier);
  else if (carrier.isFinished) sendAway(world, schedule, carrier);
  else {
    if (calls[carrier.call]?.stopId !== next.stopId)
      carrier.call = calls.findIndex(({ stopId }) => stopId === next.stopId);
    const isServing = carrier.visit !== undefined && next === ahead[0];
    if (!isServing && !sameSpots(world.state.errands.halts[carrier.slot]!, calls[carrier.call].berths))
      sendTo(world, schedule, carrier, carrier.call);
  }
  return isOnRoad(world, carrier);
}

const sameSpots = (a: KerbSpot[], b: KerbSpot[]) =>
  a.length === b.length &&
  a.every(({ lane, position }, at) => lane === b[at].lane && groundDistance(position, b[at].position) < 0.5);

function queueAgain(world: World, { lineId, platforms }: Service): void {
  for (const { stopId: boardId, queue, kerb } of platforms) {
    for (const alightId of new Set(queue.map((passenger) => passenger.alightId))) {
      const party = queue.filter((passenger) => passenger.alightId === alightId);
      const platform = platformFor(world, { lineId, boardId, alightId });
      if (platform) platform.queue = [...platform.queue, ...party].sort((a, b) => a.since - b.since);
      else strand(world, party, kerb);
    }
  }
}
