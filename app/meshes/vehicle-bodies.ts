// The built-in bodies, each at the size of its built-in type.
import { BUILT_IN_VEHICLES, type VehicleShape } from '../scene/built-in-vehicles';
import type { VehicleType } from '../scene/types';
import { Mesh, QUADRANTS, type Vertex } from './mesh';
import { addRailCar, type CarPlace } from './rail-car';
import { addAxle, addCabin, addHull, addLamps, fixed, GLASS, HEADLAMP, PAINT, TRIM, WHITE } from './vehicle-parts';

/** `w` and `l` are half the width and half the length; `h` is the height. */
type Builder = (mesh: Mesh, w: number, l: number, h: number, place?: CarPlace) => void;

/** A car up to its windows. */
function addTub(mesh: Mesh, w: number, l: number, waist: number, wheel: number): void {
  const side = w - 0.04;
  const floor = wheel * 0.65;
  addHull(mesh, TRIM, [
    [floor, side - 0.05, 0.12 - l, l - 0.12],
    [floor + 0.14, side, 0.02 - l, l - 0.02],
  ]);
  addHull(mesh, PAINT, [
    [floor + 0.14, side, 0.04 - l, l - 0.04],
    [waist - 0.16, side, 0.04 - l, l - 0.06],
    [waist, side - 0.07, 0.16 - l, l - 0.55],
  ]);
  for (const z of [-0.6 * l, 0.62 * l]) addAxle(mesh, z, w, wheel);
  addLamps(mesh, w, l, waist - 0.21, waist - 0.12);
}

const sedan: Builder = (mesh, w, l, h) => {
  addTub(mesh, w, l, 0.9, 0.34);
  addCabin(mesh, [0.9, w - 0.12, -1.6, 1.1], [h - 0.07, w - 0.25, -1.02, 0.38], h, [-0.3]);
};

const hatchback: Builder = (mesh, w, l, h) => {
  addTub(mesh, w, l, 0.92, 0.32);
  addCabin(mesh, [0.92, w - 0.12, 0.18 - l, 1.05], [h - 0.07, w - 0.23, 0.52 - l, 0.3], h, [-0.3, -1.2]);
};

const suv: Builder = (mesh, w, l, h) => {
  addTub(mesh, w, l, 1.1, 0.42);
  addCabin(mesh, [1.1, w - 0.12, 0.18 - l, 1.1], [h - 0.14, w - 0.2, 0.36 - l, 0.58], h - 0.07, [-0.2, -1.3]);
  for (const side of [-1, 1]) mesh.box(TRIM, [side * (w - 0.38), h - 0.035, -0.75], [0.08, 0.07, 2]);
};

const taxi: Builder = (mesh, w, l, h) => {
  sedan(mesh, w, l, h - 0.04);
  mesh.box(TRIM, [0, h - 0.02, -0.3], [0.85, 0.06, 0.42]);
  mesh.box(HEADLAMP, [0, h + 0.08, -0.3], [0.7, 0.16, 0.28]);
  for (let square = 0; square < 8; square++) {
    mesh.box(TRIM, [0, square % 2 ? 0.56 : 0.68, -0.84 + square * 0.24], [2 * w - 0.06, 0.12, 0.24]);
  }
};

const van: Builder = (mesh, w, l, h) => {
  addTub(mesh, w, l, 1.2, 0.38);
  addCabin(mesh, [1.2, w - 0.12, 0.4, l - 0.7], [h - 0.3, w - 0.18, 0.4, l - 1.3], h - 0.12, []);
  addHull(mesh, PAINT, [
    [1.15, w - 0.06, 0.12 - l, 0.7],
    [h - 0.12, w - 0.11, 0.16 - l, 0.7],
    [h, w - 0.22, 0.26 - l, 0.5],
  ]);
  for (const side of [-1, 1]) mesh.box(GLASS, [side * 0.38, 1.68, 0.16 - l], [0.62, 0.45, 0.08]);
};

const truck: Builder = (mesh, w, l, h) => {
  const cab = l - 2.05;
  mesh.box(TRIM, [0, 0.75, 0], [2 * w - 0.5, 0.5, 2 * l - 0.1]);
  addHull(mesh, PAINT, [
    [0.5, w - 0.06, cab, l - 0.04],
    [1.65, w - 0.06, cab, l - 0.08],
  ]);
  addCabin(mesh, [1.65, w - 0.09, cab, l - 0.1], [2.4, w - 0.15, cab, l - 0.35], 2.62, [cab + 0.1, cab + 0.55]);
  addHull(
    mesh,
    WHITE,
    [
      [1.08, w - 0.02, 0.1 - l, cab - 0.15],
      [h, w - 0.02, 0.1 - l, cab - 0.15],
    ],
    0.05,
  );
  mesh.box(PAINT, [0, 1.65, (cab - l) / 2], [2 * w, 0.45, l + cab - 0.5]);
  for (const z of [l - 1.15, 2.4 - l, 1.25 - l]) addAxle(mesh, z, w, 0.5);
  addLamps(mesh, w, l, 0.9, 0.95);
};

const bus: Builder = (mesh, w, l, h) => {
  const pillars = [-5.5, -4, -2.4, -0.8, 0.8, 2.4, 4];
  addHull(mesh, PAINT, [
    [0.32, w - 0.04, 0.05 - l, l - 0.05],
    [1.45, w - 0.04, 0.05 - l, l - 0.05],
  ]);
  addCabin(mesh, [1.45, w - 0.06, 0.08 - l, l - 0.07], [2.5, w - 0.1, 0.12 - l, l - 0.25], h - 0.25, pillars);
  mesh.box(WHITE, [0, h - 0.24, -0.1], [2 * w - 0.6, 0.06, 2 * l - 1]);
  for (const z of [-3.2, 2.2]) mesh.box(fixed(0xc5cad0), [0, h - 0.11, z], [1.4, 0.22, 2]);
  mesh.box({ ...HEADLAMP, colour: 0xffb547 }, [0, 2.62, l - 0.3], [1.5, 0.22, 0.16]);
  for (const z of [l - 2.5, 3 - l]) addAxle(mesh, z, w, 0.5);
  addLamps(mesh, w, l, 0.75, 1.15);
};

const train: Builder = (mesh, w, l, h, place = 'only') => addRailCar(mesh, w, l, h, place);

const BUILDERS: Record<VehicleShape, Builder> = { sedan, hatchback, suv, taxi, van, truck, bus, train };

export function vehicleMesh(shape: VehicleShape, place?: CarPlace): Mesh {
  const { width, length, height } = BUILT_IN_VEHICLES[shape];
  const mesh = new Mesh();
  BUILDERS[shape](mesh, width / 2, length / 2, height, place);
  return mesh;
}

type Build = Pick<VehicleType, 'shape' | 'width' | 'height' | 'length'>;

export function fittedBody(type: Build, place?: CarPlace): Mesh {
  const [mesh, scale] = [vehicleMesh(type.shape, place), bodyScale(type)];
  mesh.corners.forEach((value, at) => (mesh.corners[at] = value * scale[at % 3]));
  return mesh;
}

/** Stands in for any vehicle that covers only a few pixels. It is one metre each way. */
export function distantVehicleMesh(): Mesh {
  const mesh = new Mesh();
  mesh.box(PAINT, [0, 0.35, 0], [1, 0.6, 1]);
  const ring = (y: number, half: number) => QUADRANTS.map(([side, end]): Vertex => [side * 0.43, y, end * half - 0.06]);
  mesh.loft(GLASS, [ring(0.65, 0.32), ring(1, 0.24)], PAINT);
  return mesh;
}

/** What fits a built-in body to a type. */
export function bodyScale({ shape, width, height, length }: Build): Vertex {
  const made = BUILT_IN_VEHICLES[shape];
  return [width / made.width, height / made.height, length / made.length];
}
