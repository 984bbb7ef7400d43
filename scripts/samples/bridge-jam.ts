// A staged moment: as the player nears a bridge, a lane closes, a slow truck pulls out and the traffic thickens.
import { QUADRANTS } from '../../app/meshes/mesh';
import { createScene } from '../../app/scene/complete';
import type { Scene } from '../../app/scene/types';
import { mound, RoadPlan, terrainOf } from './road-plan';

export const DECK_HEIGHT = 1.6;
export const QUAY = -85;
const KERB_LANE = 6.25;

const groundAt = (x: number, z: number): number =>
  -8 * Math.min(1, 1.7 * mound(x - 14 * Math.sin(z / 70), z, [10, 0], 66, 250));

export function bridgeJamScene(backdropFile: string): Scene {
  const terrain = terrainOf(groundAt, 256);
  const plan = new RoadPlan(terrain);
  const node = plan.node.bind(plan);

  const [west, east] = [node('West Gate', [-340, 0]), node('East Gate', [260, 0])];
  const corner = node('Depot Corner', [QUAY, 0], { control: 'priority' });
  plan.route('Bridge Avenue', 'avenue', [
    west,
    corner,
    node('West Abutment', [-55, 0], { y: 0 }),
    node('West Span', [-15, 0], { y: DECK_HEIGHT }),
    node('East Span', [35, 0], { y: DECK_HEIGHT }),
    node('East Abutment', [75, 0], { y: 0 }),
    east,
  ]);
  plan.route('Depot Lane', 'works-road', [node('Depot', [QUAY, 75]), corner]);

  return createScene({
    settings: { warmUp: 60 },
    terrain,
    backdrops: [{ id: 'riverside', name: 'Riverside', file: backdropFile, locked: true }],
    // Its right of way lets the truck pull out on cue, however thick the traffic.
    roadTypes: [{ id: 'works-road', name: 'Works Road', priority: 4 }],
    // The truck appears behind it, out of the player's sight.
    buildings: [
      {
        id: 'shed',
        name: 'Depot Shed',
        position: { x: QUAY + 10, y: 0, z: 32 },
        outline: QUADRANTS.map(([x, z]) => [3.5 * x, 13 * z]),
        height: 4.2,
      },
    ],
    nodes: plan.nodes,
    roads: plan.roads,
    spawners: [
      { id: 'eastbound', name: 'Eastbound', on: west.id, to: [east.id], interval: { min: 2, max: 4 } },
      { id: 'westbound', name: 'Westbound', on: east.id, to: [west.id], interval: { min: 3, max: 6 } },
    ],
    players: [{ id: 'player', name: 'Player', position: { x: -60, y: 0, z: 40 }, heading: 170 }],
    volumes: [
      {
        id: 'bridge-approach',
        name: 'Bridge Approach',
        position: { x: -60, y: 0, z: 21 },
        size: { x: 16, y: 6, z: 16 },
      },
    ],
    closures: [
      {
        id: 'bridge-lane',
        name: 'Bridge Lane',
        position: { x: -10, y: DECK_HEIGHT, z: KERB_LANE },
        length: 50,
        closed: false,
      },
    ],
    heroes: [
      {
        id: 'slow-truck',
        name: 'Slow Truck',
        position: { x: QUAY + 1.75, y: 0, z: 28 },
        route: [{ x: 250, y: 0, z: KERB_LANE }],
        speed: 5,
        driver: 'aggressive',
      },
    ],
    cues: [
      {
        id: 'jam',
        name: 'Jam the Bridge',
        when: { on: 'enter', volume: 'bridge-approach', repeats: true },
        actions: [
          { do: 'close', target: 'bridge-lane' },
          { do: 'spawn', target: 'slow-truck' },
          { do: 'rate', target: 'eastbound', scale: 2 },
        ],
      },
      {
        id: 'clear',
        name: 'Clear the Bridge',
        actions: [
          { do: 'reopen', target: 'bridge-lane' },
          { do: 'rate', target: 'eastbound', scale: 1 },
        ],
      },
    ],
  });
}
