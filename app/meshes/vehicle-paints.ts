import type { VehicleShape } from '../scene/built-in-vehicles';

// Yellow is left to taxis, and nothing is as dark as asphalt.
const CAR = [
  0xe2493f, 0xf3f3ef, 0x3b7ddd, 0xb8c0c9, 0x27a79a, 0xf0853a, 0x8fc3ec, 0x9c3450, 0xe9dcc0, 0x2f56a3, 0x6fae55,
];

const PAINTS: Record<VehicleShape, number[]> = {
  sedan: CAR,
  hatchback: [...CAR.slice(4), ...CAR.slice(0, 4)],
  suv: [...CAR.slice(2), ...CAR.slice(0, 2)],
  taxi: [0xffc824],
  van: [0xf3f3ef, 0xf3f3ef, 0xb8c0c9, 0x3b7ddd, 0xf0853a, 0xa9774f],
  truck: [0xf0853a, 0xe2493f, 0x3b7ddd, 0x3f9b63],
  bus: [0xdc3d3a, 0x1fa187, 0x2f7fe0],
  train: [0xd9382f],
};

/** The same for a vehicle's whole life, and in no order that the eye can follow. Id 0 gives the showroom colour. */
export function paintOf(shape: VehicleShape, id: number): number {
  const paints = PAINTS[shape];
  return paints[(Math.imul(id, 0x9e3779b1) >>> 12) % paints.length];
}

export const HERO_PAINT = 0xf2711c;
