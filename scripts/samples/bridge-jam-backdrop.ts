// The Bridge Jam sample's river, arches, depot and banks.
import type { Vertex } from '../../app/meshes/mesh';
import type { Scene } from '../../app/scene/types';
import { QUAY } from './bridge-jam';
import { Land } from './land';
import { divide, type Block } from './lots';
import { addBuilding, addHouse, outline, random, solid, type Lot, type Town } from './props';
import { WATER_LEVEL } from './town';
import { addBoat } from './town-backdrop';

const [STEEL, CABLE, STONE] = [solid(0xf3f1ea), solid(0xd5d9dd), solid(0xb7b5ad)];
const ARCH = { middle: 10, half: 46, rise: 19, aside: 12, pieces: 16 };
const PROMENADE: Lot = { x: -65, z: 30, width: 29, depth: 39 };
/** With the most storeys that each may have. Those toward the opening camera are lower. */
const BLOCKS: [Block, number][] = [
  [[-215, -55, -95, 0], 6],
  [[75, 215, -95, 0], 8],
  [[-215, QUAY, 0, 60], 2],
];

export function bridgeJamBackdrop(scene: Scene): Town {
  const land = new Land(scene);
  const { town } = land;
  town.solids.floor(solid(0x5aa7d2), ...outline({ x: 10, z: 0, width: 170, depth: 500 }, WATER_LEVEL));
  addBoat(town, 22, 48, 0.4);
  addBoat(town, -4, -62, 2.6);
  for (const side of [-1, 1]) addArch(town, side * ARCH.aside);

  town.paving.floor(solid(0xd9cfb8), ...outline(PROMENADE));
  land.reserve(PROMENADE);
  for (const [block, tallest] of BLOCKS) {
    for (const lot of divide(block, 24, () => 4 + random() * 3, 17)) {
      const storeys = Math.max(2, Math.round(tallest * (0.35 + 0.75 * random())));
      land.build(lot, 0.5, (prop) => addBuilding(prop, lot, storeys));
    }
  }
  for (const lot of divide([80, 220, 8, 80], 21, () => 8 + random() * 3))
    land.build(lot, 2, (prop) => addHouse(prop, lot));
  for (let x = -320; x < 250; x += 13) {
    if (x < QUAY - 12 || x > 75) for (const z of [-13.4, 13.4]) land.plant(x, z, 0, 0.8);
  }
  land.plantGroves({ x: -20, z: 0, width: 680, depth: 480 }, 110, 6);
  return town;
}

function addArch({ solids }: Town, z: number): void {
  const { middle, half, rise, pieces } = ARCH;
  const crown = Array.from({ length: pieces + 1 }, (_, piece) => {
    const share = (2 * piece) / pieces - 1;
    return [middle + half * share, rise * (1 - share * share) - 1];
  });
  const section = ([x, y]: number[]): Vertex[] => [
    [x, y - 0.6, z - 0.5],
    [x, y + 0.6, z - 0.5],
    [x, y + 0.6, z + 0.5],
    [x, y - 0.6, z + 0.5],
  ];
  solids.loft(STEEL, crown.map(section));
  for (const [x, y] of crown.slice(2, -2)) solids.box(CABLE, [x, (y + 1) / 2, z], [0.14, y - 1, 0.14]);
  solids.box(STEEL, [middle, 0.9, z], [1.86 * half, 0.8, 0.8]);
  for (const end of [-1, 1]) solids.box(STONE, [middle + end * half, -3.5, z], [4, 7, 2.4]);
}
