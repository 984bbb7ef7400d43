// Parked cars as bodies for the fleet to draw, in tiles so that only those in view cost anything.
import { Box3, Frustum, Matrix4, Vector3, type Camera } from 'three';
import { parkedCars, type ParkedCar } from '../../../app/parking/parked-cars';
import { remembered } from '../../../app/picking/segment-index';
import { sameItems } from '../../../app/scene/list-changes';
import { findById } from '../../../app/scene/lookup';
import type { Scene } from '../../../app/scene/types';
import { POSE, type Bodies } from '../../../sim/protocol/frame';

const TILE_SIZE = 250;
const CAR_REACH = 4;
/** From further off, a car is less than a pixel or two. */
const LEAST_PIXELS_A_METRE = 0.3;

export interface ParkedTile {
  cars: ParkedCar[];
  box: Box3;
  bodies: Bodies;
}

/** By its first car. */
const madeFrom = new WeakMap<ParkedCar, ParkedTile>();

const tilesOf = remembered(
  ({ cars }: { cars: ParkedCar[]; scene: Scene }) => [cars],
  ({ cars, scene }) => {
    const tiles = new Map<number, ParkedCar[]>();
    for (const car of cars) {
      if (findById<{ id: string; hidden?: boolean }>(scene[car.kind], car.hostId)!.hidden) continue;
      const key = Math.floor(car.position.x / TILE_SIZE) * 4096 + Math.floor(car.position.z / TILE_SIZE);
      (tiles.get(key) ?? tiles.set(key, []).get(key)!).push(car);
    }
    return [...tiles.values()].map((own) => {
      let tile = madeFrom.get(own[0]);
      if (!tile || !sameItems(tile.cars, own)) madeFrom.set(own[0], (tile = tileOf(own)));
      return tile;
    });
  },
);

const NO_TILES: ParkedTile[] = [];

export function parkedTiles(scene: Scene): ParkedTile[] {
  const cars = parkedCars(scene);
  return cars.length > 0 ? tilesOf({ cars, scene }) : NO_TILES;
}

function tileOf(cars: ParkedCar[]): ParkedTile {
  const count = cars.length;
  const typeIds = [...new Set(cars.map(({ type }) => type.id))];
  const [ids, types, poses] = [new Uint32Array(count), new Uint16Array(count), new Float32Array(count * POSE.stride)];
  const [box, place] = [new Box3(), new Vector3()];
  cars.forEach(({ position, direction, type, lot }, index) => {
    const at = index * POSE.stride;
    box.expandByPoint(place.copy(position));
    place.toArray(poses, at + POSE.x);
    poses[at + POSE.heading] = Math.atan2(direction.x, direction.z);
    poses[at + POSE.pitch] = Math.asin(direction.y);
    ids[index] = lot;
    types[index] = typeIds.indexOf(type.id);
  });
  return {
    cars,
    box: box.expandByScalar(CAR_REACH),
    bodies: { count, ids, types, typeIds, poses, lamps: new Uint8Array(count) },
  };
}

export function parkedInView(tiles: ParkedTile[], camera: Camera, viewHeight: number): Bodies[] {
  if (tiles.length === 0) return [];
  camera.updateMatrixWorld();
  const { projectionMatrix, matrixWorldInverse, position } = camera;
  const view = new Frustum().setFromProjectionMatrix(
    new Matrix4().multiplyMatrices(projectionMatrix, matrixWorldInverse),
  );
  const range = (projectionMatrix.elements[5] * viewHeight) / 2 / LEAST_PIXELS_A_METRE;
  const isFlat = 'isOrthographicCamera' in camera;
  return tiles
    .filter(({ box }) => (isFlat ? 1 : box.distanceToPoint(position)) < range && view.intersectsBox(box))
    .map(({ bodies }) => bodies);
}
