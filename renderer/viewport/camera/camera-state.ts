// What the rest of the editor may ask of the camera.
import { Box3, MathUtils, Vector3 } from 'three';
import type { ObjectRef, Point } from '../../../app/scene/types';
import { currentScene } from '../../document/document';
import { latestReport } from '../../simulation/bodies';
import { drawnPosition } from '../vehicles/drawn';
import { extentOf, extentOfInterest, extentOfScene } from './extent';
import { chase, glideTo, stopGlide } from './glide';
import { stopFollowing } from './moves';
import { clampDistance, HALF_VIEW, HOME, redrawRig, resetLens, rig, rigRotation, useCameraMode } from './rig';
import { leaveSeat } from './seat';

export { isFlying } from './input';

const CLOSEST_FRAMING = 55;
const OPENING = { yaw: MathUtils.degToRad(28), pitch: MathUtils.degToRad(38) };

function freeCamera(): void {
  leaveSeat();
  resetLens();
}

/** The nearest place, at the present bearing, from which every point fills no more than `fill` of the view. */
function placeShowing(points: Point[], fill: number): { target: Vector3; distance: number } {
  if (points.length === 0) return { target: new Vector3(), distance: HOME.distance };
  const vectors = points.map((point) => new Vector3().copy(point));
  const target = new Box3().setFromPoints(vectors).getCenter(new Vector3());
  const toView = rigRotation().invert();
  let distance = CLOSEST_FRAMING;
  for (const vector of vectors) {
    const { x, y, z } = vector.sub(target).applyQuaternion(toView);
    distance = Math.max(distance, z + Math.max(Math.abs(x) / rig.aspect, Math.abs(y)) / (HALF_VIEW * fill));
  }
  return { target, distance: clampDistance(distance) };
}

export function framePoints(points: Point[], fill = 0.9): void {
  freeCamera();
  stopFollowing();
  glideTo(placeShowing(points, fill));
}

export function frameObjects(refs: ObjectRef[]): void {
  const points = refs.flatMap((ref) => extentOf(currentScene(), ref));
  if (points.length > 0) framePoints(points);
}

export const frameAll = (): void => framePoints(extentOfScene(currentScene()));

export const framePoint = (point: Point): void => framePoints([point]);

/** Jumps to a three-quarter view of a scene that has just been opened. */
export function frameOpenedScene(): void {
  freeCamera();
  const points = extentOfInterest(currentScene());
  stopFollowing();
  stopGlide();
  Object.assign(rig, points.length > 0 ? OPENING : HOME);
  // Seen at a slant, only the nearest corner reaches the edge, and that may slip off it.
  Object.assign(rig, placeShowing(points, 1.2));
  redrawRig();
}

export function toggleTopDown(): void {
  freeCamera();
  useCameraMode.setState(({ topDown }) => ({ topDown: !topDown }));
  redrawRig();
}

export function faceNorth(): void {
  freeCamera();
  glideTo({ yaw: Math.round(rig.yaw / (2 * Math.PI)) * 2 * Math.PI });
}

export function advanceFollowing(): void {
  const { following } = useCameraMode.getState();
  if (following === undefined) return;
  const position = drawnPosition(following);
  if (position) chase(position);
  else if ((latestReport()?.watched ?? latestReport()?.watchedWalker)?.id !== following) stopFollowing();
}

export function follow(vehicle: number): void {
  freeCamera();
  useCameraMode.setState({ following: vehicle });
  glideTo({ distance: Math.min(rig.distance, CLOSEST_FRAMING) });
}
