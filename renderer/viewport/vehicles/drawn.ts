// The vehicles as this frame draws them, so that the camera, the labels and the bodies all agree.
import type { Point } from '../../../app/scene/types';
import { POSE, type Bodies } from '../../../sim/protocol/frame';
import { bodiesNow } from '../../simulation/bodies';

let bodies: Bodies | undefined;

export function advanceBodies(): void {
  bodies = bodiesNow();
}

export const drawnBodies = (): Bodies | undefined => bodies;

export function drawnPose(id: number | undefined): Float32Array | undefined {
  const index = bodies && id !== undefined ? bodies.ids.subarray(0, bodies.count).indexOf(id) : -1;
  return index < 0 ? undefined : bodies!.poses.subarray(index * POSE.stride, (index + 1) * POSE.stride);
}

export function drawnPosition(id: number | undefined): Point | undefined {
  const pose = drawnPose(id);
  return pose && { x: pose[POSE.x], y: pose[POSE.y], z: pose[POSE.z] };
}
