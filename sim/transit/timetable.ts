// What follows from the scene's lines, and from the traffic as the router last saw it.
import type { Line, Scene } from '../../app/scene/types';
import { POINTS_PER_SECOND } from '../../app/signals/look-ahead';
import { capacityOfLine, planLine, vehicleOf, type Run } from '../../app/transit/runs';
import { delayAlong } from '../routing/replan';
import type { World } from '../state/state';

export interface Schedule extends Run {
  line: Line;
  /** An index into the scene's vehicle types. */
  type: number;
  capacity: number;
}

export interface Timing {
  /** Seconds from reaching the first call to reaching each, and on a loop the first again. */
  reached: number[];
  /** How many it takes to keep the headway, before rounding up. */
  vehicles: number;
  /** The headway, or less on a loop that is too short for it. */
  interval: number;
}

const timetables = new WeakMap<Scene, Schedule[]>();
const timings = new WeakMap<Schedule, { delays: Int32Array; timing: Timing }>();

/** Every run of every line. */
export function timetableOf({ scene, network }: World): Schedule[] {
  if (!timetables.has(scene)) {
    const schedules = scene.lines.flatMap((line) => {
      const [type, capacity] = [scene.vehicleTypes.indexOf(vehicleOf(scene, line)), capacityOfLine(scene, line)];
      return planLine(scene, network.lanes, line).runs.map((run) => ({ ...run, line, type, capacity }));
    });
    timetables.set(scene, schedules);
  }
  return timetables.get(scene)!;
}

export function timingOf(world: World, schedule: Schedule): Timing {
  const { delays } = world.state.routing.live;
  const known = timings.get(schedule);
  if (known?.delays === delays) return known.timing;
  const { legs, isLoop, line, entry, exit } = schedule;
  const reached = [0];
  for (const { lanes, seconds } of legs) {
    // A lane's delay is mostly its queue at the far end, which a leg that stops short of it has yet to meet.
    const delay = delayAlong(world, lanes.subarray(0, -1), 0) / POINTS_PER_SECOND;
    reached.push(reached.at(-1)! + line.dwell + seconds + delay);
  }
  const whole = reached.at(-1)!;
  const beyond = (entry?.seconds ?? 0) + (exit ? line.dwell + exit.seconds : 0);
  const timing = {
    reached,
    vehicles: (whole + beyond) / line.headway,
    interval: Math.min(line.headway, isLoop ? whole : Infinity),
  };
  timings.set(schedule, { delays, timing });
  return timing;
}

/** The first call after `call` at a stop, or −1. */
export function callAfter({ calls, isLoop }: Run, call: number, stopId: string): number {
  for (let next = call + 1; next < (isLoop ? call + calls.length : calls.length); next++) {
    if (calls[next % calls.length].stopId === stopId) return next % calls.length;
  }
  return -1;
}
