// What each gesture does to the rig. Drags are given as fractions of the viewport's height.
import { MathUtils, Raycaster, Vector3, type Vector2 } from 'three';
import { groundHeight } from '../../../app/terrain/height';
import { currentScene } from '../../document/document';
import { firstSurface } from '../../tools/surface';
import { raycastBackdrops } from '../backdrop/surface';
import { stopGlide } from './glide';
import {
  activeCamera,
  clampDistance,
  HALF_VIEW,
  redrawRig,
  resetLens,
  rig,
  rigOffset,
  rigRotation,
  useCameraMode,
} from './rig';

const UP = new Vector3(0, 1, 0);
const STEEPEST = MathUtils.degToRad(89);
const LOWEST_ORBIT = MathUtils.degToRad(2);

function moved(): void {
  stopGlide();
  redrawRig();
}

export function stopFollowing(): void {
  if (useCameraMode.getState().following !== undefined) useCameraMode.setState({ following: undefined });
}

export function orbit(right: number, down: number): void {
  resetLens();
  rig.yaw -= right * 4;
  rig.pitch = MathUtils.clamp(rig.pitch + down * 3, Math.min(rig.pitch, LOWEST_ORBIT), STEEPEST);
  moved();
}

/** Slides over the ground, which keeps the target on it. */
export function pan(right: number, down: number): void {
  const { topDown } = useCameraMode.getState();
  resetLens();
  const viewHeight = 2 * HALF_VIEW * rig.distance;
  const foreshortening = topDown ? 1 : Math.max(0.3, Math.sin(rig.pitch));
  const slide = new Vector3(-right, 0, -down / foreshortening).applyAxisAngle(UP, topDown ? 0 : rig.yaw);
  const groundAtTarget = () => groundHeight(currentScene(), rig.target.x, rig.target.z);
  const clearance = rig.target.y - groundAtTarget();
  rig.target.addScaledVector(slide, viewHeight);
  rig.target.y = groundAtTarget() + clearance;
  stopFollowing();
  moved();
}

/** Scales the view about the point under the cursor, which therefore stays under it. */
export function zoom(factor: number, cursor: Vector2): void {
  const distance = clampDistance(rig.distance * factor);
  const anchor = useCameraMode.getState().following === undefined && surfaceUnder(cursor);
  if (anchor) rig.target.lerp(anchor, 1 - distance / rig.distance);
  rig.distance = distance;
  resetLens();
  moved();
}

function surfaceUnder(cursor: Vector2): Vector3 | undefined {
  const raycaster = new Raycaster();
  raycaster.setFromCamera(cursor, activeCamera());
  const { ray } = raycaster;
  const surface = firstSurface(ray, raycastBackdrops(ray)?.point);
  const point = surface && new Vector3().copy(surface);
  // Near the horizon the ground is so far off that one notch would throw the camera there.
  const reach = 4 * rig.distance;
  if (useCameraMode.getState().topDown) return point;
  return point && point.distanceTo(ray.origin) < reach ? point : ray.at(rig.distance, new Vector3());
}

/** Turns the camera where it stands. */
export function look(right: number, down: number): void {
  rig.target.add(rigOffset());
  rig.yaw -= right * 2;
  rig.pitch = MathUtils.clamp(rig.pitch + down * 2, -STEEPEST, STEEPEST);
  rig.target.sub(rigOffset());
  stopFollowing();
  moved();
}

/** `direction` is in the camera's axes, except that up is the world's. */
export function fly(direction: Vector3, seconds: number): void {
  const { topDown } = useCameraMode.getState();
  const step = topDown ? new Vector3(direction.x, 0, direction.z) : direction.clone().setY(0);
  if (!topDown) step.applyQuaternion(rigRotation()).addScaledVector(UP, direction.y);
  const height = Math.abs(rig.target.y + rigOffset().y);
  rig.target.addScaledVector(step, Math.max(12, height * 0.8) * seconds);
  stopFollowing();
  moved();
}

/** After a flight, brings the target back to the surface ahead, so that the next orbit turns about what is in view. */
export function settleTarget(centre: Vector2): void {
  const surface = surfaceUnder(centre);
  if (!surface || useCameraMode.getState().topDown) return;
  const eye = rig.target.clone().add(rigOffset());
  rig.distance = clampDistance(eye.distanceTo(surface));
  rig.target.copy(eye).sub(rigOffset());
  moved();
}
