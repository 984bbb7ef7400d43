import { createScene } from '../../app/scene/complete';

const point = (id: string, x: number, z = 0) => ({ id, x, y: 0, z });

/** A street with a bypass, a spawner on each, a crossing with a single turn, and a vehicle type of its own. */
export const forkedScene = createScene({
  vehicleTypes: [{ id: 'tram', name: 'Tram', shape: 'bus', length: 18 }],
  paths: [
    { id: 'main', name: 'Main Street', waypoints: [point('a', 0), point('b', 50), point('c', 150), point('d', 200)] },
    { id: 'side', name: 'Bypass', fork: { from: 'b' }, join: 'c', waypoints: [point('e', 100, 40)] },
  ],
  crossings: [
    {
      id: 'lights',
      position: { x: 100, y: 0, z: 0 },
      signal: { phases: [{ go: ['east', { from: 'north', to: 'west' }], green: 12 }] },
    },
  ],
  spawners: [
    { id: 'cars', on: 'main', interval: { min: 2, max: 4.56789 }, vehicles: ['tram', 'bus'] },
    { id: 'side-cars', on: 'side', interval: { min: 5, max: 9 }, lifetime: 60 },
  ],
});
