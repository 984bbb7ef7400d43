// All the people in view, at one draw call for their figures and one for their shadows.
import { Group } from 'three';
import { figureMesh, looksOf, STRIDE } from '../../../app/meshes/figure';
import { packMeshes } from '../../../app/meshes/mesh';
import { POSE, type Bodies } from '../../../sim/protocol/frame';
import { METRES_WALKED, PEDESTRIAN_SIZE, PEDESTRIAN_TYPE } from '../../../sim/protocol/walkers';
import { riddenBody } from '../camera/rig';
import { geometryOf } from '../shading/geometry';
import { Batch } from '../vehicles/batch';
import { shadowPart, shadowScale } from '../vehicles/parts';
import { figureMaterial } from './material';

const FULL_SWING_SPEED = 1.2;
const SHADOW = shadowScale({ ...PEDESTRIAN_SIZE, length: 0.7 });

export class Crowd extends Group {
  private readonly figures = new Batch([
    { geometry: geometryOf(packMeshes([figureMesh()])), material: figureMaterial },
  ]);
  private readonly shadows = new Batch([shadowPart()]);

  constructor() {
    super();
    this.add(this.figures, this.shadows);
  }

  draw(bodies: Bodies | undefined): void {
    if (bodies?.typeIds.at(-1) === PEDESTRIAN_TYPE) this.placeAll(bodies);
    for (const batch of [this.figures, this.shadows]) batch.finish();
  }

  release(): void {
    for (const batch of [this.figures, this.shadows]) batch.release();
  }

  private placeAll({ count, ids, types, typeIds, poses }: Bodies): void {
    const ridden = riddenBody();
    const pose = new Float32Array(POSE.stride);
    const scale: [number, number, number] = [1, 1, 1];
    for (let body = types.indexOf(typeIds.length - 1); body < count; body++) {
      if (ids[body] === ridden) continue;
      for (let field = 0; field < POSE.stride; field++) pose[field] = poses[body * POSE.stride + field];
      const looks = looksOf(ids[body]);
      const phase = (2 * Math.PI * pose[METRES_WALKED]) / STRIDE + looks;
      const swing = Math.sin(phase) * Math.min(1, pose[POSE.speed] / FULL_SWING_SPEED);
      pose[POSE.pitch] = 0;
      scale.fill(0.92 + (0.16 * (looks >>> 24)) / 255);
      this.figures.place(pose, 0, scale, looks, Math.round(128 + 127 * swing));
      this.shadows.place(pose, 0, SHADOW);
    }
  }
}
