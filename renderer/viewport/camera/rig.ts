// Where the camera is, as a point that it looks at and its bearing from there. It changes on every frame of a drag,
// so it lives outside React.
import { invalidate } from '@react-three/fiber';
import { Euler, MathUtils, OrthographicCamera, PerspectiveCamera, Quaternion, Vector3 } from 'three';
import { create } from 'zustand';
import { rangeOfTiles } from '../../../app/terrain/tiles';
import { currentScene } from '../../document/document';

export const FIELD_OF_VIEW = 40;
/** Half the height of the view, per metre of distance. */
export const HALF_VIEW = Math.tan(MathUtils.degToRad(FIELD_OF_VIEW / 2));
export const HOME = { distance: 170, yaw: 0, pitch: MathUtils.degToRad(52) };

/** Yaw 0 looks north, and a positive pitch looks down. */
export const rig = { target: new Vector3(), ...HOME, aspect: 1.6, fieldOfView: FIELD_OF_VIEW };

/** Whose eye the camera has. */
export type Seat = { kind: 'player'; id: string } | { kind: 'vehicle'; id: number };

interface CameraMode {
  topDown: boolean;
  flying: boolean;
  following: number | undefined;
  seat?: Seat;
}

export const useCameraMode = create<CameraMode>(() => ({
  topDown: false,
  flying: false,
  following: undefined,
}));

// `manual` stops R3F from setting the projections itself.
export const perspective = Object.assign(new PerspectiveCamera(FIELD_OF_VIEW), { manual: true });
export const orthographic = Object.assign(new OrthographicCamera(), { manual: true });

export const activeCamera = (): PerspectiveCamera | OrthographicCamera =>
  useCameraMode.getState().topDown ? orthographic : perspective;

/** A bookmark's own lens lasts while the view turns or flies from there. Any other move ends it. */
export function resetLens(): void {
  rig.fieldOfView = FIELD_OF_VIEW;
}

export function riddenBody(): number | undefined {
  const { seat } = useCameraMode.getState();
  return seat?.kind === 'vehicle' ? seat.id : undefined;
}

export const clampDistance = (distance: number): number => MathUtils.clamp(distance, 2, 400_000);

export function rigRotation(): Quaternion {
  const { topDown } = useCameraMode.getState();
  return new Quaternion().setFromEuler(new Euler(topDown ? -Math.PI / 2 : -rig.pitch, topDown ? 0 : rig.yaw, 0, 'YXZ'));
}

/** From the target to the camera. */
export const rigOffset = (): Vector3 => new Vector3(0, 0, rig.distance).applyQuaternion(rigRotation());

/** Puts the camera where the rig says, at once, so that picking never sees a stale one. */
export function applyRig(): void {
  const camera = activeCamera();
  camera.quaternion.copy(rigRotation());
  camera.position.copy(rig.target).add(rigOffset());
  if (camera instanceof OrthographicCamera) {
    const half = rig.distance * HALF_VIEW;
    const { min, max } = rangeOfTiles(currentScene().terrain?.tiles ?? []);
    const headroom = 300 + max - min;
    camera.position.y += headroom;
    Object.assign(camera, { top: half, bottom: -half, left: -half * rig.aspect, right: half * rig.aspect });
    Object.assign(camera, { near: 0, far: rig.distance + 4 * headroom });
  } else {
    // Depth is only as precise as the near plane is far, so that plane backs off with the zoom.
    camera.near = Math.max(0.2, Math.min(rig.distance, Math.abs(camera.position.y - rig.target.y) + 10) / 30);
    camera.far = hazeDistance();
    camera.aspect = rig.aspect;
    camera.fov = rig.fieldOfView;
  }
  camera.updateProjectionMatrix();
  camera.updateMatrixWorld();
}

/** How far away things vanish into the horizon. */
export const hazeDistance = (): number => 1100 + 8 * Math.max(rig.distance, Math.abs(perspective.position.y));

export function redrawRig(): void {
  applyRig();
  invalidate();
}
