import { DEGREES_PER_RADIAN } from '../../app/maths/angles';
import { emptyPose, poseOf, vehiclesOnRoad } from './poses';
import type { Simulation } from './simulation';

export const TRACE_COLUMNS = ['time', 'id', 'x', 'y', 'z', 'heading', 'speed', 'length', 'width', 'kind'] as const;

export type TraceRow = Record<Exclude<(typeof TRACE_COLUMNS)[number], 'kind'>, number> & { kind: string };

const toThousandths = (value: number) => Math.round(value * 1000) / 1000 + 0;

/** A row for each body at this moment. */
export function traceRows({ world, time }: Simulation): TraceRow[] {
  const { vehicles } = world.state;
  const pose = emptyPose();
  return vehiclesOnRoad(world).map((vehicle) => {
    const { id: kind, length, width } = world.scene.vehicleTypes[vehicles.type[vehicle]];
    poseOf(world, vehicle, pose);
    return {
      time,
      id: vehicles.id[vehicle],
      x: toThousandths(pose.x),
      y: toThousandths(pose.y),
      z: toThousandths(pose.z),
      heading: toThousandths(pose.heading * DEGREES_PER_RADIAN),
      speed: toThousandths(vehicles.speed[vehicle]),
      length,
      width,
      kind,
    };
  });
}
