// Lends the camera to a player's or a driver's eye, and gives the view back as it was.
import { MathUtils } from 'three';
import type { View } from '../../../app/edits/eyes';
import { stopGlide } from './glide';
import { redrawRig, rig, rigOffset, useCameraMode, type Seat } from './rig';

let before: { rig: typeof rig; topDown: boolean; following: number | undefined } | undefined;

export function takeSeat(seat: Seat): void {
  const { topDown, following } = useCameraMode.getState();
  before ??= { rig: { ...rig, target: rig.target.clone() }, topDown, following };
  stopGlide();
  useCameraMode.setState({ seat, topDown: false, following: undefined });
  redrawRig();
}

export function leaveSeat(): void {
  if (!before) return;
  const { rig: view, ...mode } = before;
  before = undefined;
  Object.assign(rig, view, { aspect: rig.aspect });
  useCameraMode.setState({ ...mode, seat: undefined });
  redrawRig();
}

/** Puts the camera itself at a place, with its target `distance` ahead. */
export function standAt({ position, heading, pitch, fieldOfView }: View, distance: number): void {
  const [yaw, down] = [heading - 180, pitch].map(MathUtils.degToRad);
  Object.assign(rig, { yaw, pitch: down, distance, fieldOfView });
  rig.target.copy(position).sub(rigOffset());
}

export function currentView(): View {
  const { topDown } = useCameraMode.getState();
  return {
    position: rigOffset().add(rig.target),
    heading: 180 + (topDown ? 0 : MathUtils.radToDeg(rig.yaw)),
    pitch: topDown ? 90 : MathUtils.radToDeg(rig.pitch),
    fieldOfView: rig.fieldOfView,
  };
}
