// A run as it was seen: each body's pose at each step, and all that switches.
import { BAKE_LIMITS } from '../../app/bake/options';
import { addTo } from '../../app/maths/lists';
import { sinDegrees } from '../../app/maths/angles';
import { groundDistance } from '../../app/maths/vectors';
import { STRIDE } from '../../app/meshes/figure';
import type { CarPlace } from '../../app/meshes/rail-car';
import { paintOf } from '../../app/meshes/vehicle-paints';
import { railwayOf } from '../../app/network/railway';
import { blockSignalKey } from '../../app/network/roads/tracks';
import { findById } from '../../app/scene/lookup';
import type { VehicleType } from '../../app/scene/types';
import { STEPS_PER_SECOND } from '../../app/signals/plan';
import { isClosed } from '../blockages/survey';
import { LAMP, POSE, type Bodies } from '../protocol/frame';
import { METRES_WALKED } from '../protocol/walkers';
import { trainInWay } from '../rail/holds';
import { reportRail } from '../rail/report';
import { packBodies } from '../run/frames';
import { emptyPose, poseOf } from '../run/poses';
import { LightsSent } from '../run/signal-frames';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { withWalkers } from '../walking/frames';
import { outfitOf } from './outfits';

/** A pose in a track is a frame's without its speed. A pedestrian has the swing of its limbs in place of a pitch. */
export const TRACK_STRIDE = POSE.speed;

/** With no type it is a pedestrian, and its paint is its outfit. */
export interface Look {
  type: VehicleType | undefined;
  paint: number;
  place?: CarPlace;
}

export interface BodyTrack {
  id: number;
  /** The same for all the cars of a train. */
  vehicle: number;
  look: Look;
  first: number;
  poses: number[];
}

/** One step of a closure that is shut, a block signal at red, or a barrier that is `level` of the way down. */
export interface Switching {
  kind: 'closed' | 'red' | 'barrier';
  id: string;
  step: number;
  level: number;
  /** The id of the train that is the cause. */
  train?: number;
}

export interface Film {
  steps: number;
  isLoop: boolean;
  tracks: BodyTrack[];
  /** By signal, its lights from each step at which they change. */
  lights: Map<string, { step: number; lights: Uint8Array }[]>;
  switchings: Switching[];
}

export const lastStepOf = ({ first, poses }: BodyTrack): number => first + poses.length / TRACK_STRIDE - 1;

export function checkBodySeconds(bodySeconds: number): void {
  if (bodySeconds <= BAKE_LIMITS.bodySeconds) return;
  throw new Error(
    `A bake holds at most ${BAKE_LIMITS.bodySeconds.toLocaleString('en')} seconds, summed over its vehicles and ` +
      'pedestrians. Bake a shorter time, or less traffic.',
  );
}

const COUPLED = LAMP.coupledAhead | LAMP.coupledBehind;
const PLACES: Record<number, CarPlace> = {
  [LAMP.coupledBehind]: 'first',
  [COUPLED]: 'middle',
  [LAMP.coupledAhead]: 'last',
};

export class Camera {
  readonly film: Film;
  /** By id, the tracks of those that were out at the last step. */
  open = new Map<number, BodyTrack>();
  private readonly lightsSent = new LightsSent();
  private poses = 0;

  constructor(
    private readonly world: World,
    steps: number,
    private readonly wants: { vehicles: boolean; pedestrians: boolean },
  ) {
    this.film = { steps, isLoop: false, tracks: [], lights: new Map(), switchings: [] };
  }

  bodies(): Bodies {
    const vehicles = packBodies(this.world, undefined, undefined);
    return this.wants.pedestrians ? withWalkers(vehicles, this.world) : vehicles;
  }

  /** Call at every step. `follows` is asked about each newcomer. Gives how many are out, followed or not. */
  shoot(follows: (id: number, type?: VehicleType) => boolean = () => true) {
    const { scene, state } = this.world;
    const { count, ids, types, lamps, poses, paints } = this.bodies();
    const open = new Map<number, BodyTrack>();
    const out = { vehicles: 0, pedestrians: 0 };
    for (let body = 0, vehicle = 0; body < count; body++) {
      const [id, type, at] = [ids[body], scene.vehicleTypes.at(types[body]), body * POSE.stride];
      if (type && !this.wants.vehicles) continue;
      out[type ? 'vehicles' : 'pedestrians']++;
      if (!(lamps[body] & LAMP.coupledAhead)) vehicle = id;
      let track = this.open.get(id);
      if (!track && !follows(id, type)) continue;
      if (!track) {
        const paint = type ? (paints?.get(id) ?? paintOf(type.shape, id)) : outfitOf(id);
        track = {
          id,
          vehicle,
          look: { type, paint, place: PLACES[lamps[body] & COUPLED] },
          first: state.step,
          poses: [],
        };
        this.film.tracks.push(track);
      }
      const swing = () =>
        sinDegrees((360 * poses[at + METRES_WALKED]) / STRIDE + (id % 360)) * Math.min(1, poses[at + POSE.speed]);
      for (let field = 0; field < TRACK_STRIDE; field++)
        track.poses.push(!type && field === METRES_WALKED ? swing() : poses[at + field]);
      open.set(id, track);
    }
    this.open = open;
    this.poses += open.size;
    // Traffic seldom falls by half, so a bake that is sure to be too large is refused at its start.
    checkBodySeconds((this.poses + (open.size * Math.max(0, this.film.steps - state.step)) / 2) / STEPS_PER_SECOND);
    if (state.step <= this.film.steps) this.noteLights();
    this.noteRailway();
    return out;
  }

  private noteLights(): void {
    const { world, film } = this;
    const { step } = world.state;
    const { signalIds, ends, lights } = this.lightsSent.changes(world, undefined);
    signalIds.forEach((id, at) => {
      addTo(film.lights, id, { step, lights: lights.slice(ends[at - 1] ?? 0, ends[at]) });
    });
    for (const closure of world.scene.closures)
      if (isClosed(world, closure)) film.switchings.push({ kind: 'closed', id: closure.id, step, level: 1 });
  }

  private noteRailway(): void {
    const { world, film } = this;
    const { step, vehicles, places } = world.state;
    const report = reportRail(world);
    if (!report) return;
    const { lanes } = world.network;
    const reds = new Set(report.redSignals);
    for (const lane of railwayOf(lanes).lightOf.keys()) {
      const [id, holder] = [blockSignalKey(lanes[lane].turn!), trainInWay(world, NONE, lane)];
      if (holder !== NONE && reds.delete(id))
        film.switchings.push({ kind: 'red', id, step, level: 1, train: vehicles.id[holder] });
    }
    for (const { nodeId, down } of report.barriers) {
      const { position } = findById(world.scene.nodes, nodeId)!;
      const distanceTo = (train: number) => groundDistance(position, poseOf(world, train, emptyPose()));
      const nearest = [...places.trains.keys()].reduce((a, b) => (distanceTo(a) <= distanceTo(b) ? a : b));
      film.switchings.push({ kind: 'barrier', id: nodeId, step, level: down, train: vehicles.id[nearest] });
    }
  }
}
