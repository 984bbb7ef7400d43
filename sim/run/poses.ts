// Where a body is. Both axles ride on the route and the body lies straight between them, so long vehicles swing.
import { arcTangent } from '../../app/maths/angles';
import { norm, offset, origin, rightOf } from '../../app/maths/vectors';
import { OVERHANG_SHARE } from '../../app/network/bodies';
import { pointAt } from '../../app/network/curve';
import { COUPLING } from '../../app/scene/trains';
import type { Point } from '../../app/scene/types';
import { sidewaysAt } from '../lane-changing/slide';
import type { World } from '../state/state';
import { NONE } from '../state/table';

/** The centre of the body on the road; angles in radians. */
export interface Pose extends Point {
  heading: number;
  pitch: number;
}

export const emptyPose = (): Pose => ({ x: 0, y: 0, z: 0, heading: 0, pitch: 0 });

/** The point on a vehicle's route that lies `back` metres behind its nose. */
export function pointUnder({ network, state }: World, vehicle: number, back: number, out: Point): Point {
  const { entries, oldest } = state.places.visits;
  const odometer = state.vehicles.odometer[vehicle] - back;
  let visit = oldest[vehicle];
  while (entries.later[visit] !== NONE && entries.origin[entries.later[visit]] <= odometer)
    visit = entries.later[visit];
  const { curve } = network.lanes[entries.place[visit]];
  const distance = odometer - entries.origin[visit];
  if (state.vehicles.ghost[vehicle] === NONE) return pointAt(curve, distance, out);
  // The direction is taken over a few metres, so that it turns smoothly from one sample to the next.
  const along = offset(pointAt(curve, distance + 1), pointAt(curve, distance - 1), -1);
  return Object.assign(
    out,
    offset(pointAt(curve, distance), rightOf(along), sidewaysAt(state.vehicles, vehicle, odometer)),
  );
}

const [front, rear] = [origin(), origin()];

/** A train is a body for each car, whose ids follow the train's own. */
export const bodyCountOf = ({ scene, state: { vehicles } }: World, vehicle: number): number =>
  vehicles.isTrain[vehicle] ? scene.vehicleTypes[vehicles.type[vehicle]].cars : 1;

/** The slot of the vehicle that a body is or belongs to, or NONE. */
export function vehicleOfBody(world: World, bodyId: number): number {
  const { id } = world.state.vehicles;
  for (const train of world.state.places.trains.keys())
    if (bodyId >= id[train] && bodyId < id[train] + bodyCountOf(world, train)) return train;
  return id.indexOf(bodyId);
}

export function poseOf(world: World, vehicle: number, out: Pose, car = 0): Pose {
  const { vehicles } = world.state;
  const length = vehicles.isTrain[vehicle]
    ? world.scene.vehicleTypes[vehicles.type[vehicle]].length
    : vehicles.length[vehicle];
  const ahead = car * (length + COUPLING);
  pointUnder(world, vehicle, ahead + OVERHANG_SHARE * length, front);
  pointUnder(world, vehicle, ahead + (1 - OVERHANG_SHARE) * length, rear);
  out.x = (front.x + rear.x) / 2;
  out.y = (front.y + rear.y) / 2;
  out.z = (front.z + rear.z) / 2;
  out.heading = arcTangent(front.x - rear.x, front.z - rear.z);
  out.pitch = arcTangent(front.y - rear.y, norm(front.x - rear.x, front.z - rear.z));
  return out;
}

/** The slots in use, in the order of their vehicles' ids. */
export function vehiclesOnRoad({ state: { vehicles } }: World): number[] {
  const slots: number[] = [];
  for (let slot = 0; slot < vehicles.top; slot++) if (vehicles.id[slot] !== 0) slots.push(slot);
  return slots.sort((a, b) => vehicles.id[a] - vehicles.id[b]);
}
