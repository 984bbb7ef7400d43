import type { Point } from '../../app/scene/types';
import type { Asked } from '../errands/make-way';

/** A rider is whatever number its sender knows it by. */
export interface Passenger {
  rider: number;
  alightId: string;
  /** The step at which it began to wait. */
  since: number;
}

/** One call of a service, and who is waiting for it. */
export interface Platform {
  stopId: string;
  kerb: Point;
  queue: Passenger[];
  /** The step at which a vehicle last left it. */
  leftAt: number;
}

/** A bus or a train in service. */
export interface Carrier {
  /** Its slot is its own for as long as that holds its id. */
  slot: number;
  id: number;
  /** The call that it is driving to or halted at. */
  call: number;
  /** It has made its last call, and is driving to the edge of the scene. */
  isFinished?: boolean;
  passengers: Passenger[];
  /** While it is halted: the steps at which it came and at which its doors may close. */
  visit: { since: number; until: number } | undefined;
  /** Its last stop, where its passengers find themselves if it vanishes. */
  kerb: Point;
}

/** A run of a line, under way. Services are in the order of the timetable's runs. */
export interface Service {
  lineId: string;
  vehicle: string;
  isReturn: boolean;
  platforms: Platform[];
  carriers: Carrier[];
  /** The step at which a vehicle last set out; undefined until some have been spread along it. */
  sentAt: number | undefined;
  /** The driver who is hanging back so that the next can set out. */
  givingWay?: Asked;
}

export interface Alighting {
  rider: number;
  position: Point;
  /** The line or the stop went, the vehicle was removed, or they waited too long. */
  isStranded: boolean;
}

export const createTransit = () => ({
  services: [] as Service[],
  /** This step's. */
  alighted: [] as Alighting[],
  /** Those stranded between steps, who are listed at the next. */
  stranded: [] as Alighting[],
  /** Rides completed by line, and begun by stop. */
  carried: new Map<string, number>(),
  boarded: new Map<string, number>(),
  rides: 0,
});
