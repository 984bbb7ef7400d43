// Five signals along a tree-lined avenue, unevenly spaced and each on its own time: a street that wants a green wave.
import { createScene } from '../../app/scene/complete';
import type { Scene } from '../../app/scene/types';
import { addFountain } from './downtown-backdrop';
import { Land } from './land';
import { divide, lotOf, type Block } from './lots';
import { addBuilding, outline, random, solid, type Town } from './props';
import { RoadPlan } from './road-plan';

/** From west to east, with the boulevard's green at each. */
const CROSS_STREETS: [name: string, x: number, green: number, offset: number][] = [
  ['Ash', -290, 30, 0],
  ['Birch', -160, 26, 32],
  ['Cedar', 10, 30, 8],
  ['Elm', 130, 24, 41],
  ['Linden', 290, 30, 15],
];
const END = 430;
const SIDE = 105;
const SIDE_GREEN = 16;
/** The block south of the boulevard that is a park. */
const PARK = 2;

export function boulevardScene(backdropFile: string): Scene {
  const plan = new RoadPlan({ cellSize: 8, tiles: [] });
  const [west, east] = [plan.node('West Gate', [-END, 0]), plan.node('East Gate', [END, 0])];
  const crosses = CROSS_STREETS.map(([name, x]) => plan.node(`${name} Cross`, [x, 0], { control: 'signal' }));
  plan.route('Boulevard', 'avenue', [west, ...crosses, east]);
  const ends = CROSS_STREETS.map(([name, x, green, offset], at) => {
    const [north, south] = [plan.node(`${name} North`, [x, -SIDE]), plan.node(`${name} South`, [x, SIDE])];
    plan.route(`${name} Street`, 'street', [north, crosses[at], south]);
    const phase = (roads: { id: string }[], seconds: number) => ({
      go: roads.map(({ id }) => id),
      green: seconds,
      yellow: 3.5,
      allRed: 2,
    });
    const phases = [phase(plan.roads.slice(at, at + 2), green), phase(plan.roads.slice(-2), SIDE_GREEN)];
    crosses[at].signal = { offset, phases };
    return [north, south];
  });
  const bothWays = ([a, b]: (typeof west)[], min: number, max: number) =>
    [a, b].map(({ id, name }) => ({
      id: `${id}-traffic`,
      name: `${name} Traffic`,
      on: id,
      to: [id === a.id ? b.id : a.id],
      interval: { min, max },
    }));
  return createScene({
    settings: { warmUp: 90 },
    backdrops: [{ id: 'town', name: 'Town', file: backdropFile, locked: true }],
    nodes: plan.nodes,
    roads: plan.roads,
    spawners: [...bothWays([west, east], 3, 7), ...ends.flatMap((pair) => bothWays(pair, 12, 30))],
  });
}

export function boulevardBackdrop(scene: Scene): Town {
  const land = new Land(scene);
  const { town } = land;
  const edges = [-END, ...CROSS_STREETS.map(([, x]) => x), END];
  for (let x = 10 - END; x < END; x += 14) for (const z of [-13.2, 13.2]) land.plant(x, z, 0, 0.85);
  edges.slice(1).forEach((east, at) => {
    const [north, south]: Block[] = [
      [edges[at], east, -SIDE, 0],
      [edges[at], east, 0, SIDE],
    ];
    for (const block of [north, south]) {
      const ground = lotOf(block);
      const isPark = block === south && at === PARK;
      town.paving.floor(solid(isPark ? 0x7fb35f : 0xb7b5ad), ...outline(ground));
      if (isPark) {
        addFountain(town, ground.x, ground.z, 7);
        land.reserve({ ...ground, width: 30, depth: 30 });
        land.plantGroves({ ...ground, width: ground.width - 40, depth: ground.depth - 40 }, 9, 5, 3);
      }
      // Those toward the opening camera are lower, and all are lower toward the ends.
      const tallest = (block === north ? 7 : 3.5) * (1 - Math.abs(ground.x) / END / 1.5);
      for (const lot of isPark ? [] : divide(block, 30, () => 5 + random() * 3, 17)) {
        const storeys = Math.max(2, Math.round(tallest * (0.4 + 0.7 * random())));
        land.build(lot, 0.5, (prop) => addBuilding(prop, lot, storeys));
      }
      land.reserve(ground);
    }
  });
  land.plantGroves({ x: 0, z: 0, width: 1050, depth: 440 }, 110, 6, 4);
  return town;
}
