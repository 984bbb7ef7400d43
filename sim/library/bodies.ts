// The frames that the editor gets, as one lasting object for each body, which glides from one step's pose to the next.
import { topOf } from '../../app/meshes/figure';
import { paintOf } from '../../app/meshes/vehicle-paints';
import { LAMP, POSE } from '../protocol/frame';
import { packBodies } from '../run/frames';
import type { World } from '../state/state';
import { withWalkers } from '../walking/frames';
import type { Body, BodyType } from './types';

const TURN = 2 * Math.PI;

class GlidingBody implements Body {
  readonly position = { x: 0, y: 0, z: 0 };
  heading = 0;
  pitch = 0;
  speed = 0;
  isBraking = false;
  indicator: Body['indicator'] = undefined;
  /** The step of the last frame that had it, and where its pose is in that one and the one before, if it was there. */
  seenAt = NaN;
  at = 0;
  wasAt: number | undefined = undefined;

  constructor(
    readonly id: number,
    readonly type: BodyType,
    readonly paint: number,
  ) {}
}

export class GlidingBodies {
  private readonly byId = new Map<number, GlidingBody>();
  private readonly list: GlidingBody[] = [];
  private poses: Float32Array = new Float32Array();
  private posesBefore = this.poses;
  private step = NaN;
  private isCurrent = false;
  private share = NaN;

  constructor(
    private readonly world: World,
    private readonly types: readonly BodyType[],
  ) {}

  /** Notes where everything is at this step, to glide on from there. */
  look(): void {
    const { world, byId, list } = this;
    const { step } = world.state;
    if (step === this.step && this.isCurrent) return;
    const { count, ids, types, lamps, poses, paints } = withWalkers(packBodies(world, undefined, undefined), world);
    const isNewStep = step !== this.step;
    list.length = 0;
    for (let index = 0; index < count; index++) {
      const id = ids[index];
      const type = this.types[types[index]];
      let body = byId.get(id);
      if (body?.type !== type) {
        const paint = type.shape === 'pedestrian' ? topOf(id) : paintOf(type.shape, id);
        byId.set(id, (body = new GlidingBody(id, type, paints?.get(id) ?? paint)));
      }
      if (isNewStep) body.wasAt = body.seenAt === step - 1 ? body.at : undefined;
      body.seenAt = step;
      body.at = index * POSE.stride;
      body.isBraking = (lamps[index] & LAMP.brake) !== 0;
      body.indicator = lamps[index] & LAMP.left ? 'left' : lamps[index] & LAMP.right ? 'right' : undefined;
      list.push(body);
    }
    if (byId.size > count) for (const body of byId.values()) if (body.seenAt !== step) byId.delete(body.id);
    if (isNewStep) this.posesBefore = this.poses;
    Object.assign(this, { poses, step, isCurrent: true, share: NaN });
  }

  /** For a change between steps, such as a cue that sends a hero out. */
  lookAgain(): void {
    this.isCurrent = false;
  }

  /** For a jump in time, after which an id may be another body's. */
  forget(): void {
    this.byId.clear();
    this.step = NaN;
  }

  /** `share` of the way from the step before to this one. */
  posed(share: number): Body[] {
    this.look();
    const { list, poses } = this;
    if (share === this.share) return list;
    this.share = share;
    const back = 1 - share;
    for (const body of list) {
      const { at, position } = body;
      const from = body.wasAt === undefined ? poses : this.posesBefore;
      const was = body.wasAt ?? at;
      position.x = poses[at + POSE.x] * share + from[was + POSE.x] * back;
      position.y = poses[at + POSE.y] * share + from[was + POSE.y] * back;
      position.z = poses[at + POSE.z] * share + from[was + POSE.z] * back;
      body.speed = poses[at + POSE.speed] * share + from[was + POSE.speed] * back;
      const turn = poses[at + POSE.heading] - from[was + POSE.heading];
      body.heading = poses[at + POSE.heading] - (turn - TURN * Math.round(turn / TURN)) * back;
      if (body.type.shape !== 'pedestrian') body.pitch = poses[at + POSE.pitch] * share + from[was + POSE.pitch] * back;
    }
    return list;
  }
}
