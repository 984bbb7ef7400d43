// Parked cars as bodies for the fleet to draw, in tiles so that only those in view cost anything.
import { Box3, Frustum, Matrix4, Vector3, type Camera } from 'three';
import { addTo } from '../../../app/maths/lists';
import type { Job } from '../../../app/meshes/gradual';
import { parkingOf, type ParkedCar } from '../../../app/parking/parked-cars';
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

export interface Parked {
  tiles: ParkedTile[];
  /** By the id of the road or path, hidden or not. */
  counts: Record<ParkedCar['kind'], Map<string, number>>;
}

export const noneParked = (): Parked => ({ tiles: [], counts: { roads: new Map(), paths: new Map() } });

export function* park(scene: Scene): Job<Parked> {
  const { onRoad, onPaths } = parkingOf(scene);
  const { tiles, counts } = noneParked();
  const squares = new Map<number, ParkedCar[]>();
  const add = (car: ParkedCar) => {
    const { kind, hostId, position } = car;
    counts[kind].set(hostId, (counts[kind].get(hostId) ?? 0) + 1);
    if (findById<{ id: string; hidden?: boolean }>(scene[kind], hostId)!.hidden) return;
    const key = Math.floor(position.x / TILE_SIZE) * 4096 + Math.floor(position.z / TILE_SIZE);
    addTo(squares, key, car);
  };
  for (const road of scene.roads.filter(({ parking }) => parking)) yield void onRoad(road).forEach(add);
  onPaths().forEach(add);
  for (const own of squares.values()) {
    let tile = madeFrom.get(own[0]);
    if (!tile || !sameItems(tile.cars, own)) madeFrom.set(own[0], (tile = tileOf(own)));
    yield void tiles.push(tile);
  }
  return { tiles, counts };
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
