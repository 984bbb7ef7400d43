// Eases the rig to a new place, so that the designer keeps their bearings.
import { invalidate } from '@react-three/fiber';
import { MathUtils, Vector3, type Vector3Like } from 'three';
import { rig } from './rig';

const GLIDE_MILLISECONDS = 280;

interface Place {
  target: Vector3;
  distance: number;
  yaw: number;
}

let glide: { from: Place; to: Place; start: number } | undefined;

export function glideTo(place: Partial<Place>): void {
  const from = { target: rig.target.clone(), distance: rig.distance, yaw: rig.yaw };
  glide = { from, to: { ...from, ...place }, start: performance.now() };
  invalidate();
}

export function stopGlide(): void {
  glide = undefined;
}

export function advanceGlide(): void {
  if (!glide) return;
  const { from, to, start } = glide;
  const done = MathUtils.smoothstep(performance.now() - start, 0, GLIDE_MILLISECONDS);
  rig.target.lerpVectors(from.target, to.target, done);
  rig.distance = from.distance * (to.distance / from.distance) ** done;
  rig.yaw = MathUtils.lerp(from.yaw, to.yaw, done);
  if (done === 1) stopGlide();
  else invalidate();
}

/** Keeps the target on something that moves, without cutting short a glide toward it. */
export function chase(point: Vector3Like): void {
  if (glide) glide.to.target = new Vector3().copy(point);
  else rig.target.copy(point);
}
