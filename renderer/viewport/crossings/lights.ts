// Every signal's state, shown twice: as a lit lamp on each mast and as a sign on the road at each stop line.
import { Group } from 'three';
import { packMeshes, type Vertex } from '../../../app/meshes/mesh';
import { LAMP_COLOURS, lampPosition, roadSignMeshes, type SignalSite } from '../../../app/meshes/signal';
import { sameItems } from '../../../app/scene/list-changes';
import { movementIndex } from '../../../app/signals/movements';
import { LIGHT, POSE } from '../../../sim/protocol/frame';
import { liveLights } from '../../simulation/lights';
import { WalkLights } from '../pedestrians/walk-lights';
import { geometryOf } from '../shading/geometry';
import { sceneryMaterial } from '../shading/materials';
import { Batch } from '../vehicles/batch';
import { Glow, type Lamp } from './glow';
import { restingLights } from './resting-lights';

const TRUE_SIZE: Vertex = [1, 1, 1];

interface Look {
  live: Uint8Array | undefined;
  lamps: Lamp[];
  signs: { state: number; pose: Float32Array }[];
}

export class Lights extends Group {
  readonly glow = new Glow();
  private readonly signs = roadSignMeshes().map(
    (mesh) => new Batch([{ geometry: geometryOf(packMeshes([mesh])), material: sceneryMaterial }]),
  );

  private readonly walkLights = new WalkLights();
  private readonly looks = new WeakMap<SignalSite, Look>();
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
    const lamps: Lamp[] = [];
    for (const site of sites) {
      const look = this.lookOf(site);
      lamps.push(...look.lamps);
      for (const { state, pose } of look.signs) this.signs[state].place(pose, 0, TRUE_SIZE);
    }
    this.glow.setLamps(lamps);
    for (const batch of this.signs) batch.finish();
  }

  /** Of the many signals in view, one or two change in a frame. */
  private lookOf(site: SignalSite): Look {
    const live = liveLights(site.id);
    let look = this.looks.get(site);
    if (!look || look.live !== live) this.looks.set(site, (look = lookWith(site, live)));
    return look;
  }
}

function lookWith({ id, signal, armIds, arms }: SignalSite, live: Look['live']): Look {
  const lights = live ?? restingLights({ id, signal }, armIds);
  const look: Look = { live, lamps: [], signs: [] };
  for (const plan of arms) {
    const lit = new Set<number>();
    for (const { point, direction, to } of plan.stops) {
      const states = to.map((exit) => lights[movementIndex(plan.arm, exit, armIds)] ?? LIGHT.red);
      // A head shows every light that one of its turns has; the road shows the most that the lane may do.
      for (const state of states) lit.add(state);
      const pose = new Float32Array(POSE.stride);
      pose.set([point.x, point.y, point.z], POSE.x);
      pose[POSE.heading] = Math.atan2(direction.x, direction.z);
      pose[POSE.pitch] = Math.asin(direction.y);
      look.signs.push({ state: Math.max(LIGHT.red, ...states), pose });
    }
    for (const state of lit) look.lamps.push({ position: lampPosition(plan, state), colour: LAMP_COLOURS[state] });
  }
  return look;
}
