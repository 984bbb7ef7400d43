import { minus, turned } from '../../../app/maths/vectors';
import { DEGREES_PER_RADIAN } from '../../../app/maths/angles';
import { isSlicedOff, type Ray } from '../../../app/picking/lens';
import { findById } from '../../../app/scene/lookup';
import { isTrain } from '../../../app/scene/trains';
import type { Point, Scene } from '../../../app/scene/types';
import { POSE } from '../../../sim/protocol/frame';
import { PEDESTRIAN_SIZE, PEDESTRIAN_TYPE } from '../../../sim/protocol/walkers';
import type { Pointer } from '../tool';

/** Vehicles are small and they move, so each is a little larger to the cursor than to the eye. */
const MARGIN_PIXELS = 3;

/** How far along a ray it enters the box that reaches `half` each way from the origin. */
function entryDistance({ origin, direction }: Ray, half: Point): number {
  let [enter, leave] = [0, Infinity];
  for (const axis of ['x', 'y', 'z'] as const) {
    const sides = [-half[axis], half[axis]].map((side) => (side - origin[axis]) / (direction[axis] || 1e-9));
    enter = Math.max(enter, Math.min(...sides));
    leave = Math.min(leave, Math.max(...sides));
  }
  return enter <= leave ? enter : Infinity;
}

export interface PickedBody {
  id: number;
  noun: 'vehicle' | 'train' | 'person';
}

/** The nearest running vehicle or pedestrian under the cursor. */
export function pickVehicle(scene: Scene, { ray, lens, surroundings }: Pointer): PickedBody | undefined {
  const bodies = surroundings.bodies();
  if (!bodies) return undefined;
  const { poses } = bodies;
  const { origin, direction } = ray;
  const types = bodies.typeIds.map((id) =>
    id === PEDESTRIAN_TYPE ? PEDESTRIAN_SIZE : findById(scene.vehicleTypes, id),
  );
  let [picked, nearest]: [number | undefined, number] = [undefined, Infinity];
  for (let body = 0; body < bodies.count; body++) {
    const at = body * POSE.stride;
    const type = types[bodies.types[body]];
    const dx = poses[at + POSE.x] - origin.x;
    const dy = poses[at + POSE.y] - origin.y;
    const dz = poses[at + POSE.z] - origin.z;
    const along = dx * direction.x + dy * direction.y + dz * direction.z;
    // Nearly all are nowhere near the ray, and are passed over without making an object.
    if (!type || dx * dx + dy * dy + dz * dz - along * along > (type.length + type.height + along / 100) ** 2) continue;
    const centre = { x: origin.x + dx, y: origin.y + dy + type.height / 2, z: origin.z + dz };
    if (isSlicedOff(lens, { ...centre, y: origin.y + dy })) continue;
    const margin = MARGIN_PIXELS * lens.metresPerPixel(centre);
    const unturn = (vector: Point) => turned(vector, -poses[at + POSE.heading] * DEGREES_PER_RADIAN);
    const half = { x: type.width / 2 + margin, y: type.height / 2 + margin, z: type.length / 2 + margin };
    const metres = entryDistance({ origin: unturn(minus(origin, centre)), direction: unturn(direction) }, half);
    if (metres < nearest) [picked, nearest] = [body, metres];
  }
  if (picked === undefined) return undefined;
  const type = findById(scene.vehicleTypes, bodies.typeIds[bodies.types[picked]]);
  return { id: bodies.ids[picked], noun: !type ? 'person' : isTrain(type) ? 'train' : 'vehicle' };
}
