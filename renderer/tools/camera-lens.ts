import { Matrix4, OrthographicCamera, PerspectiveCamera, Raycaster, Vector2, Vector3 } from 'three';
import type { Lens } from '../../app/picking/lens';
import type { Point } from '../../app/scene/types';

const plain = ({ x, y, z }: Point): Point => ({ x, y, z });

/** How a camera sees the scene at this moment, in a viewport of this many pixels. */
export function cameraLens(live: PerspectiveCamera | OrthographicCamera, width: number, height: number): Lens {
  live.updateMatrixWorld();
  const camera = live.clone();
  const toClip = new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
  const scratch = new Vector3();
  const ahead = (point: Point) => -scratch.copy(point).applyMatrix4(camera.matrixWorldInverse).z;
  const metresPerPixelAtOneMetre = 2 / (camera.projectionMatrix.elements[5] * height);
  return {
    depthOf: (point) => ahead(point) - camera.near,
    project(point) {
      scratch.copy(point).applyMatrix4(toClip);
      return { x: ((scratch.x + 1) * width) / 2, y: ((1 - scratch.y) * height) / 2 };
    },
    rayAt({ x, y }) {
      const caster = new Raycaster();
      caster.setFromCamera(new Vector2((2 * x) / width - 1, 1 - (2 * y) / height), camera);
      return { origin: plain(caster.ray.origin), direction: plain(caster.ray.direction) };
    },
    metresPerPixel: (point) =>
      metresPerPixelAtOneMetre * (camera instanceof PerspectiveCamera ? Math.max(camera.near, ahead(point)) : 1),
  };
}
