// Fills the land between the downtown sample's streets.
import { Mesh } from '../../app/meshes/mesh';
import { nearestOnCurve } from '../../app/network/curve';
import { layoutScene } from '../../app/network/layout';
import type { Scene } from '../../app/scene/types';
import { ROUNDABOUT } from './downtown';
import { covers, divide, lotOf, type Block } from './lots';
import { addBuilding, addHouse, addTree, outline, random, ring, solid, type Lot, type Town } from './props';

const PAVED: Block[] = [
  [-128, -50, -140, -40],
  [-50, 50, -140, -40],
  [50, 116, -140, -40],
  [-128, -50, -40, 8],
  [-50, 50, -40, 40],
  [50, 108, -40, 40],
];
const SUBURBS: Block[] = [
  [-50, 50, 40, 100],
  [-112, -50, 54, 104],
  [50, 100, 40, 90],
  [138, 190, -40, 40],
  [142, 194, -112, -40],
];
const SQUARE: Lot = { x: 21, z: 20.5, width: 38, depth: 20 };
const LAKE = { x: -160, z: -4, radius: 21 };
/** Away from the camera that a scene opens with. */
const BEHIND = { x: -0.47, z: -0.88 };

export function downtownBackdrop(scene: Scene): Town {
  const town = { solids: new Mesh(), paving: new Mesh(), shadows: new Mesh() };
  const { lanes } = layoutScene(scene);
  const streetGap = (x: number, z: number) =>
    Math.min(...lanes.map(({ curve }) => nearestOnCurve(curve, { x, z }).gap));
  const isOffStreet = (lot: Lot) => outline(lot).every(([x, , z]) => streetGap(x, z) > 6);
  const taken: Lot[] = [];

  for (const block of PAVED) town.paving.floor(solid(0xb7b5ad), ...outline(lotOf(block)));
  for (const lot of PAVED.flatMap((block) => divide(block, 21, () => 3 + random() * 3))) {
    if (!isOffStreet(lot) || covers(SQUARE, lot.x, lot.z, 0)) continue;
    // A building is only as tall as it can be without hiding the High Street or the avenues' crossings.
    let clear = 0;
    while (clear < 70 && streetGap(lot.x + BEHIND.x * clear, lot.z + BEHIND.z * clear) > 3) clear += 2;
    const tallest = Math.min((clear - 8) / 4.4, lot.z > -40 ? 4 : 13);
    addBuilding(town, lot, Math.max(clear > 24 ? 2 : 1, Math.round(tallest * (0.35 + 0.75 * random()))));
    taken.push(lot);
  }
  for (const lot of SUBURBS.flatMap((block) => divide(block, 18, () => 6.5 + random() * 3)).filter(isOffStreet)) {
    addHouse(town, lot);
    taken.push(lot);
  }

  town.paving.floor(solid(0x7fae62), ...outline(SQUARE));
  addFountain(town, SQUARE.x, SQUARE.z, 4.5);
  addFountain(town, ...ROUNDABOUT, 6.5);
  addLake(town);
  taken.push({ ...SQUARE, width: 12, depth: 12 }, { x: ROUNDABOUT[0], z: ROUNDABOUT[1], width: 22, depth: 22 });

  const plant = (x: number, z: number, room: number, size?: number) => {
    const inCrossing = scene.crossings.some(({ position }) => Math.hypot(position.x - x, position.z - z) < 21);
    const inLake = Math.hypot(x - LAKE.x, z - LAKE.z) < LAKE.radius + 8;
    if (inCrossing || inLake || taken.some((lot) => covers(lot, x, z, 1.8)) || streetGap(x, z) < room) return;
    addTree(town, x, z, size);
    taken.push({ x, z, width: 4, depth: 4 });
  };
  for (let along = -132; along <= 108; along += 12) {
    for (const street of [-40, 40]) plant(along, street - 7.3, 5, 0.8);
    for (const avenue of [-50, 50]) if (along < 90) plant(avenue - 7.3, along, 5, 0.8);
  }
  for (const [x, , z] of outline(SQUARE, 0, 4.5)) plant(x, z, 5, 1);
  for (let grove = 0; grove < 150; grove++) {
    const [x, z] = [-250 + random() * 470, -200 + random() * 380];
    for (let tree = random() * 6; tree > 0; tree--) {
      const [treeX, treeZ] = [x + (random() - 0.5) * 26, z + (random() - 0.5) * 26];
      if (!PAVED.some((block) => covers(lotOf(block), treeX, treeZ, 2))) plant(treeX, treeZ, 9);
    }
  }
  return town;
}

export function addFountain({ solids, paving }: Town, x: number, z: number, radius: number): void {
  const [stone, water] = [solid(0xe4e0d5), solid(0x63b3dd)];
  const lathe = (profile: number[][]) => profile.map(([y, share]) => ring(x, y, z, radius * share, 12));
  paving.floor(solid(0xd6d0c0), ...ring(x, 0, z, radius * 1.4, 24));
  solids.loft(
    stone,
    lathe([
      [0, 1],
      [0.8, 1],
      [0.8, 0.88],
      [0.5, 0.88],
    ]),
    water,
  );
  solids.loft(
    stone,
    lathe([
      [0.5, 0.16],
      [2, 0.1],
      [2.7, 0.42],
      [2.7, 0.35],
      [2.6, 0.35],
    ]),
    water,
  );
  solids.loft(
    solid(0xd3eefa),
    lathe([
      [2.6, 0.04],
      [4.4, 0.1],
      [4.9, 0],
    ]),
  );
}

function addLake({ paving }: Town): void {
  for (const [colour, margin] of [
    [0xd9cfa6, 2],
    [0x6db6da, 0],
    [0x5aa7d2, -5],
  ]) {
    for (const [x, z, share] of [
      [-4, 6, 0.85],
      [6, -6, 0.8],
    ]) {
      paving.floor(solid(colour), ...ring(LAKE.x + x, 0, LAKE.z + z, LAKE.radius * share + margin, 18));
    }
  }
}
