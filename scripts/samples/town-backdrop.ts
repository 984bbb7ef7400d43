// The town sample's buildings, trees and lake.
import { offset, rightOf } from '../../app/maths/vectors';
import { placement, type Vertex } from '../../app/meshes/mesh';
import { directionAt, pointAt } from '../../app/network/curve';
import type { Scene } from '../../app/scene/types';
import { addFountain } from './downtown-backdrop';
import { Land } from './land';
import { divide, lotOf, type Block } from './lots';
import { addBuilding, addHouse, outline, random, solid, type Lot, type Town } from './props';
import { WATER_LEVEL } from './town';

/** With the most storeys that each may have. Those toward the opening camera are lower. */
const CENTRE: [Block, number][] = [
  [[-40, 85, -100, 0], 7],
  [[-160, -40, -100, 0], 5],
  [[-40, 85, 0, 105], 3],
];
const SQUARE: Lot = { x: -3, z: 32, width: 46, depth: 36 };
const BOATS = [
  [212, 52, 0.5],
  [228, 118, 2.2],
  [205, 160, -0.8],
  [186, -58, 0.2],
];
const LAKE: Lot = { x: 220, z: 20, width: 220, depth: 480 };
const LINED_WITH_HOUSES =
  /^(chapel-street|mill-street|west-road|farm-road|market-street|north-street|hill-avenue-[12]|tunnel-road-1|bridge-avenue-7)/;

export function townBackdrop(scene: Scene): Town {
  const land = new Land(scene);
  const { town } = land;
  // The banks hide the water's edges.
  town.solids.floor(solid(0x5aa7d2), ...outline(LAKE, WATER_LEVEL));

  for (const [x, z, heading] of BOATS) addBoat(town, x, z, heading);

  land.reserve({ x: -160, z: 0, width: 62, depth: 62 });
  town.paving.floor(solid(0xb7b5ad), ...outline(lotOf(CENTRE[0][0])));
  town.paving.floor(solid(0xb7b5ad), ...outline(lotOf(CENTRE[2][0])));
  town.paving.floor(solid(0x7fae62), ...outline(SQUARE));
  addFountain(town, SQUARE.x, SQUARE.z, 5);
  for (const [x, , z] of outline(SQUARE, 0, 6)) land.plant(x, z, 1, 1.1);
  land.reserve(SQUARE);

  for (const [block, tallest] of CENTRE) {
    for (const lot of divide(block, 24, () => 4 + random() * 3, 15)) {
      const storeys = Math.max(2, Math.round(tallest * (0.35 + 0.75 * random())));
      land.build(lot, 0.5, (prop) => addBuilding(prop, lot, storeys));
    }
  }
  for (let x = -22; x < 75; x += 11.5) for (const z of [-13.2, 13.2]) land.plant(x, z, 0, 0.8);
  for (let z = -82; z < 95; z += 11.5) for (const x of [-27, 77]) land.plant(x, z, 0, 0.8);
  for (const [block] of [CENTRE[0], CENTRE[2]]) land.reserve(lotOf(block));

  for (const { id, curve, profile } of land.roads) {
    if (!LINED_WITH_HOUSES.test(id)) continue;
    for (let along = 10; along < curve.length; along += 19) {
      for (const side of [-1, 1]) {
        const beside = (distance: number, setback: number) =>
          offset(pointAt(curve, distance), rightOf(directionAt(curve, distance)), side * (profile.halfWidth + setback));
        const { x, z } = beside(along, 13 + 2 * random());
        const lot = { x, z, width: 10 + 3 * random(), depth: 9 + 3 * random() };
        land.build(lot, 2, (prop) => addHouse(prop, lot));
        const tree = beside(along + 9.5, 6.5);
        land.plant(tree.x, tree.z, 1, 0.85);
      }
    }
  }
  land.plantGroves({ x: -20, z: -330, width: 460, depth: 320 }, 85, 8);
  land.plantGroves({ x: 20, z: -50, width: 860, depth: 600 }, 130, 6);
  return town;
}

export function addBoat({ solids }: Town, x: number, z: number, heading: number): void {
  const place = placement({ x, y: WATER_LEVEL, z }, { x: Math.sin(heading), y: 0, z: Math.cos(heading) });
  const hull = (y: number, half: number, bow: number) =>
    [
      [half, 1],
      [half * 0.8, -3],
      [-half * 0.8, -3],
      [-half, 1],
      [0, bow],
    ].map(([left, ahead]) => place([left, y, ahead]));
  solids.loft(solid(0xf3f1ea), [hull(0, 0.9, 3), hull(0.9, 1.3, 4)], solid(0xc9a36f));
  const sail: Vertex[] = [place([0, 1.5, 1]), place([0, 9, 1]), place([0.9, 1.5, -3])];
  for (const side of [sail, sail.toReversed()]) solids.face(solid(0xffffff), ...side);
  solids.box(solid(0x7a5a40), [0, 5, 1], [0.16, 8.4, 0.16], place);
}
