import { Group } from 'three';
import { packMeshes } from '../../../app/meshes/mesh';
import type { SignalSite } from '../../../app/meshes/signal';
import { walkLightMeshes, walkLightPlaces } from '../../../app/meshes/walk-lights';
import { walkLight } from '../../../app/signals/movements';
import { planJunction } from '../../../app/signals/plan';
import { LIGHT, POSE } from '../../../sim/protocol/frame';
import { liveLights } from '../../simulation/lights';
import { lightsAtStart } from '../crossings/resting-lights';
import { geometryOf } from '../shading/geometry';
import { sceneryMaterial } from '../shading/materials';
import { Batch } from '../vehicles/batch';

/** One that no phase opens has no light. */
export class WalkLights extends Group {
  private readonly states = walkLightMeshes().map(
    (mesh) => new Batch([{ geometry: geometryOf(packMeshes([mesh])), material: sceneryMaterial }]),
  );

  constructor() {
    super();
    this.add(...this.states);
  }

  show(sites: SignalSite[]): void {
    for (const { id, junction } of sites) {
      if (!junction) continue;
      const plan = planJunction(junction);
      const lights = liveLights(id) ?? lightsAtStart(plan);
      junction.arms.forEach((arm, index) => {
        if (plan.phases.every(({ walks }) => walks[index] === 0)) return;
        for (const { point, direction } of walkLightPlaces(arm)) {
          const pose = new Float32Array(POSE.stride);
          pose.set([point.x, point.y, point.z], POSE.x);
          pose[POSE.heading] = Math.atan2(direction.x, direction.z);
          this.states[lights[walkLight(index, junction.arms.length)] ?? LIGHT.red].place(pose, 0, [1, 1, 1]);
        }
      });
    }
    for (const batch of this.states) batch.finish();
  }

  release(): void {
    for (const batch of this.states) batch.release();
  }
}
