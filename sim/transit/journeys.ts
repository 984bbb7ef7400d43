// The quickest way from door to door by bus and train. Each round rides every run once from the stops that the round
// before reached, as RAPTOR does, with half the interval for the wait in place of a timetable.
import Flatbush from 'flatbush';
import { groundDistance } from '../../app/maths/vectors';
import { findById } from '../../app/scene/lookup';
import type { Point } from '../../app/scene/types';
import { STEPS_PER_SECOND } from '../../app/signals/plan';
import type { World } from '../state/state';
import { SECONDS_PER_METRE_TO_STOP } from '../walking/estimates';
import type { Ride } from './riders';
import type { Platform } from './state';
import { timetableOf, timingOf, type Schedule } from './timetable';

const MOST_RIDES = 3;
/** As the crow flies, in metres. */
const FURTHEST = { fromDoor: 1000, betweenStops: 300 };
/** What a change of lines must save. */
const CHANGE_SECONDS = 30;

export interface Journey {
  seconds: number;
  rides: Ride[];
}

/** Stops are known here by their place among those that are served. */
interface StopMap {
  ids: string[];
  near: (point: Point, reach: number) => { stop: number; seconds: number }[];
  changes: ReturnType<StopMap['near']>[];
  /** By run, the stop of each call; and by stop, the runs that call. */
  calls: number[][];
  runs: number[][];
}

/** Standing at a stop, after a ride or on foot from the door. */
interface Progress {
  seconds: number;
  ride?: { before: Progress; run: number; board: number; alight: number };
}

const stopMaps = new WeakMap<Schedule[], StopMap>();

/** It has at least one ride, even where walking would be quicker. */
export function planJourney(world: World, from: Point, to: Point): Journey | undefined {
  if (world.state.transit.services.length === 0) return undefined;
  const timetable = timetableOf(world);
  const map = stopMaps.get(timetable) ?? stopMaps.set(timetable, stopMapOf(world, timetable)).get(timetable)!;
  const exits = map.near(to, FURTHEST.fromDoor);
  const soonest = new Float64Array(map.ids.length).fill(Infinity);
  let standing = new Map<number, Progress>();
  for (const { stop, seconds } of map.near(from, FURTHEST.fromDoor)) standing.set(stop, { seconds });
  let best: Progress = { seconds: Infinity };

  for (let round = 1; standing.size > 0 && exits.length > 0; round++) {
    const arrived = rideOnce(world, map, standing, soonest, best.seconds);
    for (const { stop, seconds } of exits) {
      const off = arrived.get(stop);
      if (off && off.seconds + seconds < best.seconds) best = { seconds: off.seconds + seconds, ride: off.ride };
    }
    if (round === MOST_RIDES) break;
    standing = new Map();
    for (const [at, off] of arrived) {
      for (const change of map.changes[at]) {
        const seconds = off.seconds + change.seconds + CHANGE_SECONDS;
        if (seconds < (standing.get(change.stop)?.seconds ?? best.seconds))
          standing.set(change.stop, { seconds, ride: off.ride });
      }
    }
  }

  const rides: Ride[] = [];
  for (let { ride } = best; ride; ride = ride.before.ride)
    rides.unshift({
      lineId: timetable[ride.run].line.id,
      boardId: map.ids[ride.board],
      alightId: map.ids[ride.alight],
    });
  return rides.length > 0 ? { seconds: best.seconds - CHANGE_SECONDS * (rides.length - 1), rides } : undefined;
}

/** The stops that one more ride reaches sooner than any before it, and within `limit`. */
function rideOnce(world: World, map: StopMap, standing: Map<number, Progress>, soonest: Float64Array, limit: number) {
  const arrived = new Map<number, Progress>();
  const runs = new Set<number>();
  for (const stop of standing.keys()) for (const run of map.runs[stop]) runs.add(run);
  for (const run of runs) {
    const schedule = timetableOf(world)[run];
    const { reached, interval } = timingOf(world, schedule);
    const { platforms } = world.state.transit.services[run];
    const { length } = map.calls[run];
    // The time at which the best vehicle to be on was at its first call.
    let start = Infinity;
    let before: Progress | undefined;
    let board = -1;
    for (let at = 0; at < (schedule.isLoop ? 2 * length - 1 : length); at++) {
      const stop = map.calls[run][at % length];
      const since = at < length ? reached[at] : reached[length] + reached[at - length];
      if (start + since < Math.min(limit, soonest[stop]) && stop !== board) {
        soonest[stop] = start + since;
        arrived.set(stop, { seconds: start + since, ride: { before: before!, run, board, alight: stop } });
      }
      const here = at < length ? standing.get(stop) : undefined;
      if (!here) continue;
      const wait = waitAt(world, platforms[at], interval, schedule.capacity);
      if (here.seconds + wait - since < start) [start, before, board] = [here.seconds + wait - since, here, stop];
    }
  }
  return arrived;
}

/** Longer where vehicles are overdue, and by an interval for each that those already there will fill. */
function waitAt({ state }: World, { queue, leftAt }: Platform, interval: number, capacity: number): number {
  const sinceLast = leftAt > -Infinity ? (state.step - leftAt) / STEPS_PER_SECOND : 0;
  return Math.max(interval, sinceLast) / 2 + interval * Math.floor(queue.length / capacity);
}

function stopMapOf(world: World, timetable: Schedule[]): StopMap {
  const ids = [...new Set(timetable.flatMap(({ calls }) => calls.map(({ stopId }) => stopId)))];
  const places = new Map(ids.map((id, stop) => [id, stop]));
  const positions = ids.map((id) => findById(world.scene.stops, id)!.position);
  const index = new Flatbush(ids.length);
  for (const { x, z } of positions) index.add(x, z);
  index.finish();
  const near = (point: Point, reach: number) =>
    index
      .search(point.x - reach, point.z - reach, point.x + reach, point.z + reach)
      .map((stop) => ({ stop, seconds: SECONDS_PER_METRE_TO_STOP * groundDistance(point, positions[stop]) }))
      .filter(({ seconds }) => seconds <= SECONDS_PER_METRE_TO_STOP * reach);
  const calls = timetable.map((run) => run.calls.map(({ stopId }) => places.get(stopId)!));
  const runs = ids.map((): number[] => []);
  calls.forEach((stops, run) => stops.forEach((stop) => runs[stop].push(run)));
  return { ids, near, changes: positions.map((position) => near(position, FURTHEST.betweenStops)), calls, runs };
}
