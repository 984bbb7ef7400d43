// The interchange sample's sign gantries, depot, ponds and woods.
import { placement, type Vertex } from '../../app/meshes/mesh';
import type { Scene } from '../../app/scene/types';
import { APART, LOOP_CENTRE, SLIP_ROAD_AT, turnedTo } from './interchange';
import { Land } from './land';
import { divide } from './lots';
import { addBuilding, random, ring, solid, type Town } from './props';

const [STEEL, WHITE] = [solid(0x8a929c), solid(0xf6f6f2)];

export function interchangeBackdrop(scene: Scene): Town {
  const land = new Land(scene);
  for (const way of [0, 1, 2, 3]) {
    addGantry(land.town, way);
    const [x, z] = turnedTo(way, [LOOP_CENTRE, LOOP_CENTRE]);
    if (way % 2 === 0) addPond(land, x, z);
    land.plantGroves({ x, z, width: 44, depth: 44 }, 7, 6, 9);
  }
  for (const lot of divide([150, 330, 130, 260], 52, () => 14 + random() * 10)) {
    land.build(lot, 12, (town) => addBuilding(town, lot, 2 + Math.floor(random() * 2)));
  }
  land.plantGroves({ x: -300, z: -280, width: 300, depth: 300 }, 45, 8, 10);
  land.plantGroves({ x: 0, z: 0, width: 1000, depth: 1000 }, 190, 7, 10);
  return land.town;
}

/** Ahead of a slip road: an arrow straight on, and one for the exit. */
function addGantry({ solids }: Town, way: number): void {
  const [[x, z], [aheadX, aheadZ]] = [turnedTo(way, [-SLIP_ROAD_AT - 45, APART]), turnedTo(way, [1, 0])];
  const place = placement({ x, y: 0, z }, { x: aheadX, y: 0, z: aheadZ });
  for (const left of [-6.6, 6.6]) solids.box(STEEL, [left, 3.9, 0], [0.4, 7.8, 0.4], place);
  solids.box(STEEL, [0, 7.3, 0], [13.2, 0.5, 0.3], place);
  for (const [left, lean, colour] of [
    [2.5, 0, 0x1f7a4d],
    [-2.5, Math.PI / 4, 0x2a62b8],
  ]) {
    solids.box(solid(colour), [left, 7.3, -0.3], [4.4, 2.8, 0.2], place);
    const corner = ([across, up]: number[]): Vertex =>
      place([
        left + across * Math.cos(lean) - up * Math.sin(lean),
        7.3 + across * Math.sin(lean) + up * Math.cos(lean),
        -0.46,
      ]);
    // prettier-ignore
    for (const shape of [[[0.2, -1], [-0.2, -1], [-0.2, 0.1], [0.2, 0.1]], [[0.7, 0.1], [-0.7, 0.1], [0, 1.05]]]) {
      solids.face(WHITE, ...shape.map(corner));
    }
  }
}

function addPond(land: Land, x: number, z: number): void {
  land.reserve({ x, z, width: 38, depth: 38 });
  for (const [colour, radius] of [
    [0xd9cfa6, 20],
    [0x6db6da, 18],
    [0x5aa7d2, 13],
  ]) {
    land.town.paving.floor(solid(colour), ...ring(x, 0, z, radius, 18));
  }
}
