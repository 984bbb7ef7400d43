// Sorts the vehicles in view into batches: one for each built-in body or model, one for all that are far away and one
// for shadows. So draw calls depend on the car pool and never on the traffic.
import { Group, OrthographicCamera, Vector3, type Camera } from 'three';
import type { Vertex } from '../../../app/meshes/mesh';
import { bodyScale } from '../../../app/meshes/vehicle-bodies';
import { paintOf } from '../../../app/meshes/vehicle-paints';
import type { Point, VehicleType } from '../../../app/scene/types';
import { LAMP, POSE, type Bodies } from '../../../sim/protocol/frame';
import { PEDESTRIAN_TYPE } from '../../../sim/protocol/walkers';
import { flattenModel, fittedSize, type Part } from '../../models/flatten';
import type { ModelStatus } from '../../models/load';
import { Batch } from './batch';
import { bodyPart, distantPart, ghostPart, shadowPart, shadowScale } from './parts';

/** A vehicle that covers fewer pixels than this from nose to tail is drawn plain. */
const DETAIL_PIXELS = 9;
const BLINK_SECONDS = 0.8;
const COUPLED = LAMP.coupledAhead | LAMP.coupledBehind;
const CAR_PLACES = [
  [LAMP.coupledBehind, 'first'],
  [COUPLED, 'middle'],
  [LAMP.coupledAhead, 'last'],
] as const;

interface Look {
  type: VehicleType;
  batch: Batch;
  /** For the built-in train, by the ends at which a car is coupled. */
  cars: Map<number, Batch> | undefined;
  scale: Vertex;
  size: Vertex;
  shadow: Vertex;
}

export class Fleet extends Group {
  private readonly distant = new Batch([distantPart()]);
  private readonly shadows = new Batch([shadowPart()]);
  /** Drawn after the ghost of their road. */
  private readonly ghosts = Object.assign(new Batch([ghostPart()]), { renderOrder: 1 });
  /** Set while the scene has a tunnel. */
  private isBuried: ((point: Point) => boolean) | undefined;
  /** The vehicle that the camera is inside. It is not drawn. */
  private ridden: number | undefined;
  private bodies = new Map<string, Batch>();
  private looks = new Map<string, Look>();

  setTypes(types: VehicleType[], models: ReadonlyMap<string, ModelStatus>): void {
    const before = this.bodies;
    this.bodies = new Map();
    const batchFor = (key: string, makeParts: () => Part[]): Batch => {
      this.bodies.set(key, this.bodies.get(key) ?? before.get(key) ?? new Batch(makeParts()));
      return this.bodies.get(key)!;
    };
    const lookOf = (type: VehicleType): Look => {
      const { model: fit, shape } = type;
      const model = fit && models.get(fit.file);
      const hasModel = fit && model?.state === 'ready';
      const size = hasModel ? fittedSize(model, fit) : type;
      return {
        type,
        batch: hasModel
          ? batchFor([model.root.uuid, fit.nose, fit.scale].join(), () => flattenModel(model, fit))
          : batchFor(shape, () => [bodyPart(shape)]),
        cars:
          !hasModel && shape === 'train'
            ? new Map(CAR_PLACES.map(([ends, place]) => [ends, batchFor(place, () => [bodyPart(shape, place)])]))
            : undefined,
        scale: hasModel ? [1, 1, 1] : bodyScale(type),
        size: [size.width, size.height, size.length],
        shadow: shadowScale(size),
      };
    };
    this.looks = new Map(types.map((type) => [type.id, lookOf(type)]));
    for (const [key, batch] of before) if (!this.bodies.has(key)) batch.release();
    this.clear().add(this.distant, this.shadows, this.ghosts, ...this.bodies.values());
  }

  setTunnels(isBuried: Fleet['isBuried']): void {
    this.isBuried = isBuried;
  }

  ride(id: number | undefined): void {
    this.ridden = id;
  }

  draw(bodies: Bodies | undefined, time: number, camera: Camera, viewHeight: number, parked: Bodies[] = []): void {
    for (const cars of parked) this.placeAll(cars, time, camera, viewHeight);
    if (bodies) this.placeAll(bodies, time, camera, viewHeight);
    for (const batch of this.children as Batch[]) batch.finish();
  }

  release(): void {
    for (const batch of this.children as Batch[]) batch.release();
  }

  private placeAll(
    { count, ids, types, typeIds, lamps, poses, paints }: Bodies,
    time: number,
    camera: Camera,
    viewHeight: number,
  ): void {
    const looks = typeIds.map((id) => this.looks.get(id) ?? this.looks.get('sedan')!);
    const detailRange = (camera.projectionMatrix.elements[5] * viewHeight) / 2 / DETAIL_PIXELS;
    const flat = camera instanceof OrthographicCamera;
    const eye = camera.position;
    const place = new Vector3();
    for (let index = 0; index < count && typeIds[types[index]] !== PEDESTRIAN_TYPE; index++) {
      const { type, batch, cars, scale, size, shadow } = looks[types[index]];
      const at = index * POSE.stride;
      if (ids[index] === this.ridden) continue;
      const paint = paints?.get(ids[index]) ?? paintOf(type.shape, ids[index]);
      if (this.isBuried?.(place.fromArray(poses, at + POSE.x))) this.ghosts.place(poses, at, size, paint);
      const x = poses[at + POSE.x] - eye.x;
      const y = poses[at + POSE.y] - eye.y;
      const z = poses[at + POSE.z] - eye.z;
      if ((flat ? 1 : Math.sqrt(x * x + y * y + z * z)) > size[2] * detailRange) {
        this.distant.place(poses, at, size, paint);
        continue;
      }
      // Each indicator keeps its own beat.
      const blinkOn = (time / BLINK_SECONDS + ids[index] * 0.37) % 1 < 0.55;
      const body = cars?.get(lamps[index] & COUPLED) ?? batch;
      body.place(poses, at, scale, paint, blinkOn ? lamps[index] : lamps[index] & LAMP.brake);
      this.shadows.place(poses, at, shadow);
    }
  }
}
