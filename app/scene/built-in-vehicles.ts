export const VEHICLE_SHAPES = ['sedan', 'hatchback', 'suv', 'taxi', 'van', 'truck', 'bus', 'train'] as const;
export type VehicleShape = (typeof VEHICLE_SHAPES)[number];

/** Those that a lane of a road can be kept for. */
export const ROAD_CLASSES = ['car', 'taxi', 'van', 'truck', 'bus'] as const;
export type RoadClass = (typeof ROAD_CLASSES)[number];

export const VEHICLE_CLASSES = [...ROAD_CLASSES, 'train'] as const;
export type VehicleClass = (typeof VEHICLE_CLASSES)[number];

export const CLASS_OF_SHAPE: Record<VehicleShape, VehicleClass> = {
  sedan: 'car',
  hatchback: 'car',
  suv: 'car',
  taxi: 'taxi',
  van: 'van',
  truck: 'truck',
  bus: 'bus',
  train: 'train',
};

/** Every scene has one type per shape, with the shape's name as its id. A scene may change them, never remove them. */
export const BUILT_IN_VEHICLES = {
  sedan: { name: 'Sedan', length: 4.6, width: 1.8, height: 1.45, maxSpeed: 50, acceleration: 2.4, weight: 6 },
  hatchback: { name: 'Hatchback', length: 4, width: 1.75, height: 1.5, maxSpeed: 45, acceleration: 2.3, weight: 5 },
  suv: { name: 'SUV', length: 4.8, width: 1.9, height: 1.75, maxSpeed: 48, acceleration: 2.2, weight: 4 },
  taxi: { name: 'Taxi', length: 4.6, width: 1.8, height: 1.45, maxSpeed: 50, acceleration: 2.6, weight: 2 },
  van: { name: 'Van', length: 5.3, width: 2, height: 2.2, maxSpeed: 38, acceleration: 1.8, weight: 2 },
  truck: { name: 'Truck', length: 8, width: 2.45, height: 3.3, maxSpeed: 25, acceleration: 1.3, weight: 1 },
  bus: { name: 'Bus', length: 12, width: 2.5, height: 3.1, maxSpeed: 24, acceleration: 1.2, weight: 0.5 },
  train: { name: 'Train', length: 18, width: 2.8, height: 3.9, maxSpeed: 33, acceleration: 1, weight: 1, cars: 3 },
} as const satisfies Record<VehicleShape, object>;

export function isBuiltInVehicle(id: string): id is VehicleShape {
  return Object.hasOwn(BUILT_IN_VEHICLES, id);
}
