// A lakeside town: an avenue that winds over a hill, a tunnel under it, a bridge, a roundabout and every kind of junction.
import { createScene } from '../../app/scene/complete';
import type { Scene } from '../../app/scene/types';
import { mound, RoadPlan, terrainOf, type Stop } from './road-plan';
import type { Spot } from './streets';

export const WATER_LEVEL = -3;
const CIRCLE = { x: -160, z: 0, radius: 21 };
const [NORTH, EAST, SOUTH, WEST]: Spot[] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

function groundAt(x: number, z: number): number {
  const hills =
    15 * mound(x, z, [-25, -290], 165, 175) +
    26 * mound(x, z, [-135, -375], 125) +
    17 * mound(x, z, [105, -385], 110) +
    20 * mound(x, z, [385, -190], 120, 140) +
    11 * mound(x, z, [-345, -170], 115);
  const lake = mound(x - 22 * Math.sin(z / 75), z, [200, 20], 58, 235) + mound(x, z, [225, 165], 85, 80);
  return hills - 8 * Math.min(1, 1.25 * lake);
}

export function townScene(backdropFile: string): Scene {
  const terrain = terrainOf(groundAt, 512);
  const plan = new RoadPlan(terrain);
  const node = plan.node.bind(plan);

  const market = node('Market Cross', [-40, 0], { control: 'signal' });
  const harbour = node('Harbour Cross', [85, 0], { control: 'signal' });
  const hillFoot = node('Hill Foot', [-40, -100], { control: 'signal' });
  const chapel = node('Chapel Cross', [-40, 105]);
  const mill = node('Mill Corner', [85, -100]);
  const school = node('School Cross', [85, 105], { control: 'stop' });
  const quarry = node('Quarry Corner', [-160, -100]);
  const eastBank = node('East Bank', [300, 0]);
  const gates = {
    north: node('North Gate', [-5, -500]),
    south: node('South Gate', [-40, 215]),
    west: node('West Gate', [-330, 35]),
    east: node('East Gate', [400, 10]),
    shore: node('Shore Gate', [75, 215]),
    farm: node('Farm Gate', [345, 130]),
  };

  const ring = Object.entries({ East: EAST, North: NORTH, West: WEST, South: SOUTH }).map(([side, [x, z]]): Stop => {
    const at: Spot = [CIRCLE.x + CIRCLE.radius * x, CIRCLE.z + CIRCLE.radius * z];
    return [node(`Garden Circle ${side}`, at), [z, -x]];
  });
  const [circleEast, circleNorth, circleWest, circleSouth] = plan.nodes.slice(-4);
  plan.route('Garden Circle', 'roundabout', [...ring, ring[0]]);

  plan.route('Hill Avenue', 'avenue', [
    gates.south,
    chapel,
    market,
    [hillFoot, NORTH],
    node('Lower Bend', [-52, -165]),
    node('Hillside', [-42, -228]),
    node('Hilltop', [5, -285]),
    node('Upper Bend', [22, -355]),
    node('Far Side', [2, -430]),
    gates.north,
  ]);
  plan.route('Bridge Avenue', 'avenue', [
    market,
    harbour,
    node('West Abutment', [135, 0], { y: 0 }),
    node('West Span', [172, 0], { y: 1.8 }),
    node('East Span', [228, 0], { y: 1.8 }),
    node('East Abutment', [265, 0], { y: 0 }),
    [eastBank, EAST],
    gates.east,
  ]);
  plan.route('Market Street', 'street', [circleEast, market]);
  plan.route('West Road', 'street', [[circleWest, WEST], node('West Bend', [-260, 12]), gates.west]);
  plan.route('North Street', 'street', [quarry, hillFoot, mill]);
  plan.route('Mill Street', 'street', [mill, harbour, [school, SOUTH], gates.shore]);
  plan.route('Chapel Street', 'street', [
    circleSouth,
    [node('Chapel Bend North', [-160, 60]), SOUTH],
    [node('Chapel Bend South', [-115, 105]), EAST],
    chapel,
    school,
  ]);
  plan.route('Farm Road', 'street', [[eastBank, SOUTH], node('Farm Bend', [312, 70]), gates.farm]);
  plan.route('Tunnel Road', 'street', [
    circleNorth,
    [quarry, NORTH],
    [node('West Cutting', [-160, -180], { y: 0 }), NORTH],
    [node('West Tunnel', [-80, -262], { y: 0 }), EAST],
    [node('East Tunnel', [10, -262], { y: 0 }), EAST],
    [node('East Cutting', [85, -185], { y: 0 }), SOUTH],
    mill,
  ]);

  const ends = Object.values(gates);
  return createScene({
    settings: { warmUp: 60, ambientVehicles: 45 },
    terrain,
    backdrops: [{ id: 'buildings', name: 'Buildings and Trees', file: backdropFile, locked: true }],
    nodes: plan.nodes,
    roads: plan.roads,
    spawners: [gates.north, gates.south, gates.west, gates.east].map(({ id, name }) => ({
      id: `${id}-traffic`,
      name: `${name} Traffic`,
      on: id,
      to: ends.map((gate) => gate.id).filter((other) => other !== id),
      interval: { min: 7, max: 15 },
    })),
  });
}
