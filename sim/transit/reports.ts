import { colourNumber } from '../../app/scene/colours';
import { carsOf } from '../../app/scene/trains';
import type { CarrierReport, TransitFigures } from '../protocol/transit';
import type { World } from '../state/state';
import { timetableOf } from './timetable';

export function reportTransit(world: World): TransitFigures {
  const { services, carried, boarded } = world.state.transit;
  const { lines, stops }: TransitFigures = { lines: new Map(), stops: new Map() };
  services.forEach(({ lineId, carriers, platforms }, index) => {
    const line = lines.get(lineId) ?? {
      vehicles: 0,
      aboard: 0,
      room: 0,
      waiting: 0,
      carried: carried.get(lineId) ?? 0,
    };
    lines.set(lineId, line);
    line.vehicles += carriers.length;
    line.room += carriers.length * timetableOf(world)[index].capacity;
    for (const { passengers } of carriers) line.aboard += passengers.length;
    for (const { stopId, queue } of platforms) {
      line.waiting += queue.length;
      stops.set(stopId, {
        waiting: (stops.get(stopId)?.waiting ?? 0) + queue.length,
        boarded: boarded.get(stopId) ?? 0,
      });
    }
  });
  return { lines, stops };
}

/** Undefined for a vehicle that is on no line. */
export function reportCarrier(world: World, vehicle: number): CarrierReport | undefined {
  const { transit, vehicles } = world.state;
  for (const [index, { lineId, carriers, platforms }] of transit.services.entries()) {
    const carrier = carriers.find(({ id }) => id === vehicles.id[vehicle]);
    if (!carrier) continue;
    const { call, visit, passengers, isFinished } = carrier;
    const { capacity } = timetableOf(world)[index];
    return {
      lineId,
      stopId: isFinished ? undefined : platforms[call].stopId,
      isHalted: visit !== undefined,
      aboard: passengers.length,
      capacity,
    };
  }
  return undefined;
}

/** By the ids of their bodies, the colours of the vehicles that are on lines. */
export function linePaints(world: World): Map<number, number> | undefined {
  const { services } = world.state.transit;
  if (services.length === 0) return undefined;
  const paints = new Map<number, number>();
  timetableOf(world).forEach(({ line, type }, index) => {
    const [paint, cars] = [colourNumber(line.colour), carsOf(world.scene.vehicleTypes[type])];
    for (const { id } of services[index].carriers) for (let car = 0; car < cars; car++) paints.set(id + car, paint);
  });
  return paints;
}
