// Citizens, as columns. Most are indoors, and cost nothing until the clock reaches their place in a timetable.
import type { KerbSpot } from '../../app/network/kerb-spots';
import type { Use } from '../../app/scene/types';
import type { Mode } from '../protocol/city';
import type { Ride } from '../transit/riders';
import { NONE } from '../state/table';

export interface Trip {
  /** Places; NONE once deleted. */
  from: number;
  to: number;
  purpose: Use;
  mode: Mode;
  seconds: Record<Mode, number | undefined>;
  hasCar: boolean;
  isSeen: boolean;
  rides: Ride[];
  /** Those that are over or under way. */
  ridesBegun: number;
  /** While the car waits for room to pull out. */
  drive: Drive | undefined;
  tries: number;
}

export interface Drive {
  type: number;
  from: KerbSpot;
  to: KerbSpot[];
  route: Int32Array;
}

const byMode = (): Record<Mode, number> => ({ walk: 0, car: 0, transit: 0 });

export function createCitizens() {
  return {
    count: 0,
    /** Seconds since the first midnight. */
    clock: 0,
    jobless: 0,

    /** By citizen, places or NONE. `at` is NONE while travelling. */
    home: new Int32Array(),
    job: new Int32Array(),
    at: new Int32Array(),
    /** Set while a car that they own is somewhere else. */
    leftCar: new Uint8Array(),

    /** By place: see PlaceReport. */
    taken: new Int32Array(),
    present: new Int32Array(),
    turnedAway: new Int32Array(),

    /** Those indoors, by the second of the day at which they next think of leaving; and those whose time has come. */
    timetable: createWheel(0, 0),
    due: [] as number[],
    /** Those unseen or waiting to pull out, by the step at which that ends. */
    timers: new Map<number, number[]>(),
    underWay: new Map<number, Trip>(),
    travelling: byMode(),
    trips: byMode(),
  };
}

/** A list of citizens for each slot, linked through `next`. */
export const createWheel = (slots: number, citizens: number) => ({
  first: new Int32Array(slots).fill(NONE),
  next: new Int32Array(citizens),
});
