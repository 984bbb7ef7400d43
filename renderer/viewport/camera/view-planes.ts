// Tells the simulation what is in view, so that it sends only those vehicles.
import { Frustum, Matrix4 } from 'three';
import { setView } from '../../simulation/client';
import { activeCamera, rig } from './rig';

const sent = new Matrix4();

export function sendViewIfChanged(): void {
  const { projectionMatrix, matrixWorldInverse } = activeCamera();
  const view = new Matrix4().multiplyMatrices(projectionMatrix, matrixWorldInverse);
  if (view.equals(sent)) return;
  sent.copy(view);
  // The margin holds the vehicles that a moving camera reaches before the next frame does.
  const margin = 25 + 0.15 * rig.distance;
  const { planes } = new Frustum().setFromProjectionMatrix(view);
  setView(planes.flatMap(({ normal, constant }) => [normal.x, normal.y, normal.z, constant + margin]));
}
