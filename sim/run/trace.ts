import { DEGREES_PER_RADIAN } from '../../app/maths/angles';
import { PEDESTRIAN_SIZE } from '../protocol/walkers';
import { poseOfWalker, speedOf, walkersOut } from '../walking/poses';
import { bodyCountOf, emptyPose, poseOf, vehiclesOnRoad } from './poses';
import type { Simulation } from './simulation';

const TRACE_COLUMNS = ['time', 'id', 'x', 'y', 'z', 'heading', 'speed', 'length', 'width', 'kind'] as const;

export const TRACE_HEADER = `${TRACE_COLUMNS.join(',')}\n`;

export type TraceRow = Record<Exclude<(typeof TRACE_COLUMNS)[number], 'kind'>, number> & { kind: string };

const toThousandths = (value: number) => Math.round(value * 1000) / 1000 + 0;

/** A row for each body at this moment. */
export const traceRows = (simulation: Simulation): TraceRow[] => vehicleRows(simulation).concat(walkerRows(simulation));

function walkerRows({ world: { state }, time }: Simulation): TraceRow[] {
  const { walkers } = state.walking;
  const pose = emptyPose();
  return walkersOut(walkers).map((walker) => {
    const { x, y, z, heading } = poseOfWalker(walkers, walker, state.step, pose);
    return {
      time,
      id: walkers.id[walker],
      x: toThousandths(x),
      y: toThousandths(y),
      z: toThousandths(z),
      heading: toThousandths(heading * DEGREES_PER_RADIAN),
      speed: toThousandths(speedOf(walkers, walker, state.step)),
      length: PEDESTRIAN_SIZE.length,
      width: PEDESTRIAN_SIZE.width,
      kind: 'pedestrian',
    };
  });
}

function vehicleRows({ world, time }: Simulation): TraceRow[] {
  const { vehicles } = world.state;
  const pose = emptyPose();
  const rowOf = (vehicle: number, car: number): TraceRow => {
    const { id: kind, length, width } = world.scene.vehicleTypes[vehicles.type[vehicle]];
    poseOf(world, vehicle, pose, car);
    return {
      time,
      id: vehicles.id[vehicle] + car,
      x: toThousandths(pose.x),
      y: toThousandths(pose.y),
      z: toThousandths(pose.z),
      heading: toThousandths(pose.heading * DEGREES_PER_RADIAN),
      speed: toThousandths(vehicles.speed[vehicle]),
      length,
      width,
      kind,
    };
  };
  const rows: TraceRow[] = [];
  for (const vehicle of vehiclesOnRoad(world))
    for (let car = 0; car < bodyCountOf(world, vehicle); car++) rows.push(rowOf(vehicle, car));
  return rows;
}

/** Those rows as CSV. */
export function traceText(simulation: Simulation): string {
  let text = '';
  for (const { time, id, x, y, z, heading, speed, length, width, kind } of traceRows(simulation)) {
    text += `${time},${id},${x},${y},${z},${heading},${speed},${length},${width},${csvText(kind)}\n`;
  }
  return text;
}

/** A type's id is the designer's own text: it must stay one cell, and a spreadsheet must not take it for a formula. */
export function csvText(text: string): string {
  // Where lists are parted by semicolons or tabs, a spreadsheet starts a cell there, whatever the quotes.
  const inert = text.replace(/(?<=^|[;\t\r\n])[ "]*[=+\-@]/g, "'$&");
  return /[",\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}
