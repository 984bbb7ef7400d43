// The car pool and spawners' mixes. Functions that return nothing are immer recipes.
import { BUILT_IN_VEHICLES, CLASS_OF_SHAPE, isBuiltInVehicle, type VehicleShape } from '../scene/built-in-vehicles';
import { completeVehicleType } from '../scene/complete';
import { idMaker } from '../scene/ids';
import { LIMITS } from '../scene/limits';
import { isTrain } from '../scene/trains';
import type { MixEntry, Point, Scene, Spawner, VehicleType } from '../scene/types';
import { nameFromFile } from './backdrops';
import { nextName, type Added } from './paths';
import { clampedTo, tidy } from './storable';

export type VehicleModel = NonNullable<VehicleType['model']>;

/** A model whose length in its own units is outside this was not made in metres. */
const PLAUSIBLE_LENGTH = { min: 1.8, max: LIMITS.vehicleLength.max };

export function addVehicleType(scene: Scene): Added {
  return withType(scene, { name: nextName(scene.vehicleTypes, 'Vehicle') });
}

/** `size` is the model's bounding box in its own units. */
export function addModelVehicle(scene: Scene, file: string, size: Point): Added {
  const model = guessFit(file, size);
  return withType(scene, { name: nameFromFile(file), model, ...bodySize(model, size) });
}

export function checkPoolSize(types: number): void {
  if (types > LIMITS.vehicleTypes) throw new Error(`The car pool holds at most ${LIMITS.vehicleTypes} types.`);
}

function withType(scene: Scene, details: Partial<VehicleType>): Added {
  checkPoolSize(scene.vehicleTypes.length + 1);
  const id = idMaker(scene)('vehicle');
  return { scene: { ...scene, vehicleTypes: [...scene.vehicleTypes, completeVehicleType({ id, ...details })] }, id };
}

/** A vehicle is longer than it is wide, and glTF says that a model faces +Z. */
export function guessFit(file: string, size: Point): VehicleModel {
  const length = Math.max(size.x, size.z);
  const inMetres = length === 0 || clampedTo(length, PLAUSIBLE_LENGTH) === length;
  const scale = inMetres ? 1 : Number((BUILT_IN_VEHICLES.sedan.length / length).toPrecision(3));
  return { file, nose: size.x > size.z ? '+x' : '+z', scale: clampedTo(scale, LIMITS.modelScale) };
}

function bodySize({ nose, scale }: VehicleModel, size: Point): Pick<VehicleType, 'length' | 'width' | 'height'> {
  const [along, across] = nose.endsWith('x') ? [size.x, size.z] : [size.z, size.x];
  return {
    length: clampedTo(tidy(along * scale), LIMITS.vehicleLength),
    width: clampedTo(tidy(across * scale), LIMITS.vehicleWidth),
    height: clampedTo(tidy(size.y * scale), LIMITS.vehicleHeight),
  };
}

/** The room that the vehicle takes on the road follows its model, where that model's size is known. */
export function setModel(type: VehicleType, model: VehicleModel, size: Point | undefined): void {
  Object.assign(type, { model }, size && bodySize(model, size));
}

/** Gives the type a built-in body, at that body's size. A train's body takes it on to the rails, and any other off. */
export function setShape(type: VehicleType, shape: VehicleShape): void {
  const { length, width, height } = BUILT_IN_VEHICLES[shape];
  if (shape === 'train' && !isTrain(type)) Object.assign(type, { class: 'train', cars: BUILT_IN_VEHICLES.train.cars });
  if (shape !== 'train' && isTrain(type)) type.class = CLASS_OF_SHAPE[shape];
  Object.assign(type, { shape, length, width, height });
  delete type.model;
}

export function resetVehicleType(type: VehicleType): void {
  if (!isBuiltInVehicle(type.id)) return;
  Object.assign(type, completeVehicleType({ id: type.id }));
  delete type.model;
}

/** A file may name a type more than once; its weights add up. */
export function mixWeight({ vehicles }: Spawner, typeId: string): number | undefined {
  const entries = vehicles.filter(({ type }) => type === typeId);
  return entries.length > 0 ? totalWeight(entries) : undefined;
}

export const totalWeight = (entries: readonly Pick<MixEntry, 'weight'>[]): number =>
  entries.reduce((sum, { weight }) => sum + weight, 0);

/** No weight takes the type out of the mix. */
export function setMixWeight(spawner: Spawner, typeId: string, weight: number | undefined): void {
  const place = spawner.vehicles.findIndex(({ type }) => type === typeId);
  const mix = spawner.vehicles.filter(({ type }) => type !== typeId);
  if (weight !== undefined) mix.splice(place < 0 ? mix.length : place, 0, { type: typeId, weight });
  spawner.vehicles = mix;
}
