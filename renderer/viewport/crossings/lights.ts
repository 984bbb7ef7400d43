// Every signal's state, shown twice: as a lit lamp on each mast and as a sign on the road at each stop line.
import { Group } from 'three';
import { packMeshes } from '../../../app/meshes/mesh';
import { LAMP_COLOURS, lampPosition, roadSignMeshes, type SignalSite } from '../../../app/meshes/signal';
import { sameItems } from '../../../app/scene/list-changes';
import { movementIndex } from '../../../app/signals/movements';
import { LIGHT, POSE } from '../../../sim/protocol/frame';
import { liveLights } from '../../simulation/lights';
import { WalkLights } from '../pedestrians/walk-lights';
import { geometryOf } from '../shading/geometry';
import { sceneryMaterial } from '../shading/materials';
import { Batch } from '../vehicles/batch';
import { Glow } from './glow';
import { restingLights } from './resting-lights';

export class Lights extends Group {
  readonly glow = new Glow();
  private readonly signs = roadSignMeshes().map(
    (mesh) => new Batch([{ geometry: geometryOf(packMeshes([mesh])), material: sceneryMaterial }]),
  );

  private readonly walkLights = new WalkLights();

  private shown: unknown[] = [];

  constructor() {
    super();
    this.add(this.glow, this.walkLights, ...this.signs);
  }

  show(sites: SignalSite[], hasPedestrians: boolean): void {
    const shown = [sites, hasPedestrians, ...sites.map(({ id }) => liveLights(id))];
    if (sameItems(shown, this.shown)) return;
    this.light(sites);
    this.walkLights.show(hasPedestrians ? sites : []);
    this.shown = shown;
  }

  release(): void {
    this.glow.geometry.dispose();
    this.walkLights.release();
    for (const batch of this.signs) batch.release();
  }

  private light(sites: SignalSite[]): void {
    const lamps = sites.flatMap(({ id, signal, armIds, arms }) => {
      const lights = liveLights(id) ?? restingLights({ id, signal }, armIds);
      return arms.flatMap((plan) => {
        const lit = new Set<number>();
        for (const { point, direction, to } of plan.stops) {
          const states = to.map((exit) => lights[movementIndex(plan.arm, exit, armIds)] ?? LIGHT.red);
          // A head shows every light that one of its turns has; the road shows the most that the lane may do.
          for (const state of states) lit.add(state);
          const pose: number[] = [];
          [pose[POSE.x], pose[POSE.y], pose[POSE.z]] = [point.x, point.y, point.z];
          pose[POSE.heading] = Math.atan2(direction.x, direction.z);
          pose[POSE.pitch] = Math.asin(direction.y);
          this.signs[Math.max(LIGHT.red, ...states)].place(pose, 0, [1, 1, 1]);
        }
        return [...lit].map((state) => ({ position: lampPosition(plan, state), colour: LAMP_COLOURS[state] }));
      });
    });
    this.glow.setLamps(lamps);
    for (const batch of this.signs) batch.finish();
  }
}
