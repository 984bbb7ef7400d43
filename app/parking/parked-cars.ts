// Parked cars, as a pure function of the scene. A kerb is cut into spaces, and each space draws its own lots from the
// seed and its road's id: so an edit elsewhere changes nothing here, and a higher density only adds cars.
import { hash, streamFor, uniform } from '../maths/random';
import { minus, offset, rightOf, scaled, unit } from '../maths/vectors';
import { isLarge } from '../network/bodies';
import { directionAt, pointAt } from '../network/curve';
import type { Curve } from '../network/layout-types';
import { serialOf } from '../network/memo';
import { indexSegments } from '../picking/segment-index';
import { sameItems } from '../scene/list-changes';
import { remembered } from '../scene/remembered';
import type { Point, Road, Scene, VehicleType } from '../scene/types';
import { surroundingsIn } from './keep-clear';
import { kerbsOfPaths, kerbsOfRoad, type Kerbs } from './kerbs';
import { overlap, slabAt, type Slab } from './slabs';
import { sidesOf } from './strip';

const SPACE_LENGTH = 6.4;
const FROM_KERB = 0.2;
/** How far from the middle of its space a car may stand. */
const SLACK = 0.3;

export interface ParkedCar extends Slab {
  kind: Kerbs['kind'];
  hostId: string;
  type: VehicleType;
  position: Point;
  direction: Point;
  /** Chooses its paint. */
  lot: number;
}

const filled = new WeakMap<Curve, { key: string; curves: Curve[]; cars: ParkedCar[] }>();

/** The cars of one road, and those of all paths, which must share the ground. */
export const parkingOf = remembered(
  (scene: Scene) =>
    (
      ['roads', 'nodes', 'paths', 'spawners', 'crossings', 'stops', 'roadTypes', 'vehicleTypes', 'settings'] as const
    ).map((input) => scene[input]),
  (scene) => {
    const pool = scene.vehicleTypes.filter((type) => type.weight > 0 && type.class === 'car' && !isLarge(type));
    const { seed } = scene.settings;
    const common = `${seed} ${pool.map(serialOf)}`;
    let surroundingsOf: ReturnType<typeof surroundingsIn> | undefined;
    const carsAt = (kerbs: Kerbs | undefined): ParkedCar[] => {
      if (!kerbs || pool.length === 0) return [];
      const { key: around, curves, slabs } = (surroundingsOf ??= surroundingsIn(scene))(kerbs);
      const key = `${common} ${JSON.stringify({ ...kerbs, curve: 0 })} ${around}`;
      let known = filled.get(kerbs.curve);
      if (known?.key !== key || !sameItems(known.curves, curves))
        filled.set(kerbs.curve, (known = { key, curves, cars: clearOf(slabs(), fill(kerbs, pool, seed)) }));
      return known.cars;
    };
    let onPaths: ParkedCar[] | undefined;
    return {
      onRoad: (road: Road) => carsAt(kerbsOfRoad(scene, road)),
      onPaths: () => (onPaths ??= apart(kerbsOfPaths(scene).flatMap(carsAt))),
    };
  },
);

export function parkedCars(scene: Scene): ParkedCar[] {
  const { onRoad, onPaths } = parkingOf(scene);
  return scene.roads.flatMap(onRoad).concat(onPaths());
}

function fill(kerbs: Kerbs, pool: VehicleType[], seed: number): ParkedCar[] {
  const { kind, id, curve, start, end, halfWidth } = kerbs;
  const cars: ParkedCar[] = [];
  for (const side of sidesOf(kerbs)) {
    const stream = streamFor(seed, `parking ${side} ${kerbs.key}`);
    const atKerb = (along: number) =>
      offset(pointAt(curve, along), rightOf(directionAt(curve, along)), side * halfWidth);
    for (let space = Math.ceil(start / SPACE_LENGTH); (space + 1) * SPACE_LENGTH <= end + SLACK; space++) {
      const lot = hash(stream, space);
      if (uniform(lot, 0) >= kerbs.density) continue;
      const type = drawType(pool, uniform(lot, 1));
      const middle = (space + 0.5) * SPACE_LENGTH + (2 * uniform(lot, 2) - 1) * SLACK;
      const [rear, beside, front] = [-0.5, 0, 0.5].map((share) => atKerb(middle + share * type.length));
      const [along, chordMiddle] = [unit(minus(front, rear)), offset(rear, minus(front, rear), 0.5)];
      const inward = scaled(rightOf(along), -side);
      // On the inside of a bend the kerb bulges toward the car's door.
      const bulge = Math.max(0, (beside.x - chordMiddle.x) * inward.x + (beside.z - chordMiddle.z) * inward.z);
      const position = offset(chordMiddle, inward, bulge + FROM_KERB + type.width / 2);
      const direction = scaled(along, kerbs.isAgainst[side < 0 ? 0 : 1] ? -1 : 1);
      const car = { ...slabAt(position, direction, type), kind, hostId: id, type, position, direction, lot };
      if (cars.length === 0 || !overlap(cars.at(-1)!, car)) cars.push(car);
    }
  }
  return cars;
}

function drawType(pool: VehicleType[], share: number): VehicleType {
  let left = share * pool.reduce((sum, { weight }) => sum + weight, 0);
  return pool.find(({ weight }) => (left -= weight) < 0) ?? pool[0];
}

function clearOf(slabs: Slab[], cars: ParkedCar[]): ParkedCar[] {
  const { near } = indexSegments(slabs, ({ halfWidth }) => halfWidth);
  return cars.filter((car) => !near([car.from, car.to], car.halfWidth).some((slab) => overlap(slab, car)));
}

/** Two paths side by side may want the same ground; the first has it. */
function apart(cars: ParkedCar[]): ParkedCar[] {
  const { near } = indexSegments(cars, ({ halfWidth }) => halfWidth);
  const kept = new Set<ParkedCar>();
  for (const car of cars) {
    if (!near([car.from, car.to], car.halfWidth).some((other) => kept.has(other) && overlap(other, car))) kept.add(car);
  }
  return [...kept];
}
