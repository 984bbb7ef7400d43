import { pointAt } from '../../app/network/curve';
import { DRIVERS } from '../../app/scene/schema-cast';
import { heroOf } from '../cast/heroes';
import { lookAheadDistance } from '../driving/outlook';
import { CAUSES, type VehicleReport } from '../protocol/frame';
import { explainRoute } from '../routing/explain';
import type { World } from '../state/state';
import { reportCarrier } from '../transit/reports';
import { explainWait } from '../why/chain';
import { routeLine } from './route-line';
import { walkRoute } from './walk-route';

const LOOK_AHEAD_SPACING = 2;

export function reportVehicle(world: World, vehicle: number): VehicleReport {
  const { vehicles } = world.state;
  const lookAhead = lookAheadDistance(vehicles.speed[vehicle]);
  const points: number[] = [];
  walkRoute(world, vehicle, lookAhead, (lane, nose) => {
    const { curve } = world.network.lanes[lane];
    const end = Math.min(curve.length, nose + lookAhead);
    for (let distance = Math.max(0, nose); distance < end + LOOK_AHEAD_SPACING; distance += LOOK_AHEAD_SPACING) {
      const { x, y, z } = pointAt(curve, Math.min(distance, end));
      points.push(x, y, z);
    }
    return false;
  });
  const route = routeLine(world, vehicle);
  const spawner = vehicles.spawner[vehicle];
  return {
    id: vehicles.id[vehicle],
    typeId: world.scene.vehicleTypes[vehicles.type[vehicle]].id,
    spawnerId: spawner < 0 ? undefined : world.scene.spawners[spawner].id,
    heroId: heroOf(world, vehicle),
    driver: DRIVERS[vehicles.driver[vehicle]],
    destinationId: world.network.nodeIds[vehicles.destination[vehicle]],
    speed: vehicles.speed[vehicle],
    cruisingSpeed: (world.network.nodeIds.length ? vehicles.cruisingSpeed : vehicles.pathSpeed)[vehicle],
    cause: CAUSES[vehicles.cause[vehicle]],
    why: explainWait(world, vehicle),
    lookAhead,
    lookAheadPoints: Float32Array.from(points),
    routePoints: route.points,
    routeLength: route.length,
    routeCost: explainRoute(world, vehicle),
    carrier: reportCarrier(world, vehicle),
  };
}
