// Where the eye in a seat is at each frame, and which way it is turned.
import { invalidate } from '@react-three/fiber';
import { MathUtils } from 'three';
import type { View } from '../../app/edits/eyes';
import { wrapDegrees } from '../../app/maths/angles';
import { plus, turned } from '../../app/maths/vectors';
import { findById } from '../../app/scene/lookup';
import { isTrain } from '../../app/scene/trains';
import { eyeOf } from '../../app/sight/viewers';
import { POSE } from '../../sim/protocol/frame';
import { currentScene } from '../document/document';
import { useSelection } from '../document/selection';
import { latestReport } from '../simulation/bodies';
import { useCameraMode, type Seat } from '../viewport/camera/rig';
import { leaveSeat, standAt } from '../viewport/camera/seat';
import { drawnPose } from '../viewport/vehicles/drawn';

const FIELD_OF_VIEW = 60;
/** The near plane and the ground's grid follow the distance of the rig's target. */
const FOCUS = 9;
const DEGREES_PER_HEIGHT = 110;
/** A body's turn changes its rate at each step of the run, and the head takes this many seconds to even that out. */
const NECK_SECONDS = 0.15;
const WALKER_EYE = 1.6;

/** Degrees from the way that the body faces. */
export const head = { turn: 0, pitch: 0 };
let eased: { heading: number; pitch: number; at: number } | undefined;

useCameraMode.subscribe(({ seat }, before) => {
  if (seat === before.seat) return;
  Object.assign(head, { turn: 0, pitch: 0 });
  eased = undefined;
});

/** By fractions of the viewport's height. */
export function turnHead(right: number, down: number): void {
  head.turn -= right * DEGREES_PER_HEIGHT;
  head.pitch = MathUtils.clamp(head.pitch + down * DEGREES_PER_HEIGHT, -80, 80);
  invalidate();
}

type Eye = Omit<View, 'fieldOfView'>;

/** In the body's own axes: on the driver's side, behind the windscreen. */
function driversEye() {
  const { vehicleTypes, settings } = currentScene();
  const type = findById(vehicleTypes, latestReport()?.watched?.typeId ?? '');
  if (!type) return { x: 0, y: WALKER_EYE, z: 0 };
  const side = isTrain(type) ? 0 : settings.drivingSide === 'right' ? 1 : -1;
  const bonnet = type.height > 2.5 ? 0.9 : 0.42 * type.length;
  return { x: 0.2 * side * type.width, y: Math.min(0.82 * type.height, 2.6), z: type.length / 2 - bonnet };
}

function ease(heading: number, pitch: number) {
  const at = performance.now();
  eased ??= { heading, pitch, at };
  const [turn, nod] = [wrapDegrees(heading - eased.heading), pitch - eased.pitch];
  const share = 1 - Math.exp((eased.at - at) / 1000 / NECK_SECONDS);
  if (Math.abs(turn) + Math.abs(nod) > 0.01) invalidate();
  return (eased = { heading: eased.heading + turn * share, pitch: eased.pitch + nod * share, at });
}

function eyeInBody(pose: Float32Array): Eye {
  // A pedestrian's pose holds something else in place of a pitch.
  const rise = latestReport()?.watched ? pose[POSE.pitch] : 0;
  const { x, y, z } = driversEye();
  const heading = MathUtils.radToDeg(pose[POSE.heading]);
  const seat = turned({ x, y: y + z * Math.sin(rise), z }, heading);
  const position = plus({ x: pose[POSE.x], y: pose[POSE.y], z: pose[POSE.z] }, seat);
  return { ...ease(heading, -MathUtils.radToDeg(rise)), position };
}

/** 'waiting' is for a vehicle that is on the road, but was out of view and has yet to be sent. */
function eyeIn(seat: Seat): Eye | 'waiting' | undefined {
  if (seat.kind === 'player') {
    const player = findById(currentScene().players, seat.id);
    return player && { position: eyeOf(player), heading: player.heading, pitch: 0 };
  }
  const report = latestReport();
  const isWatched = (report?.watched ?? report?.watchedWalker)?.id === seat.id;
  if (!isWatched || useSelection.getState().vehicle !== seat.id) return undefined;
  const pose = drawnPose(seat.id);
  return pose ? eyeInBody(pose) : 'waiting';
}

export function advanceSeat(): void {
  const { seat } = useCameraMode.getState();
  const eye = seat && eyeIn(seat);
  if (!eye) return leaveSeat();
  if (eye === 'waiting') return;
  const [heading, pitch] = [eye.heading + head.turn, eye.pitch + head.pitch];
  standAt({ position: eye.position, heading, pitch, fieldOfView: FIELD_OF_VIEW }, FOCUS);
}
