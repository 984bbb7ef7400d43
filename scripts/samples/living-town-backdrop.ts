// The living town's trees and paving. Its buildings are places, in the scene itself.
import { between } from '../../app/maths/vectors';
import { pointAt } from '../../app/network/curve';
import { layoutScene } from '../../app/network/layout';
import { boundsOfBuilding } from '../../app/scene/buildings';
import type { Scene } from '../../app/scene/types';
import { addFountain } from './downtown-backdrop';
import { Land } from './land';
import { ROWS, STATIONS } from './living-town';
import { lotOf } from './lots';
import { outline, solid, type Town } from './props';

const CENTRE = lotOf([-200, 130, ROWS.north, ROWS.high]);
const GREEN = lotOf([-45, 130, ROWS.high, ROWS.railway]);
const FOUNTAIN = { x: 8, z: 6, width: 16, depth: 16 };

export function livingTownBackdrop(scene: Scene): Town {
  const land = new Land(scene);
  const { town } = land;
  for (const { min, max } of scene.buildings.map(boundsOfBuilding)) {
    const { x, z } = between(min, max, 0.5);
    land.reserve({ x, z, width: max.x - min.x + 2, depth: max.z - min.z + 2 });
  }
  for (const { curve } of layoutScene(scene).footpaths)
    for (let along = 0; along < curve.length; along += 3)
      land.reserve({ ...pointAt(curve, along), width: 5, depth: 5 });
  for (const [, x] of STATIONS) land.reserve({ x, z: ROWS.railway, width: 130, depth: 26 });

  town.paving.floor(solid(0xb7b5ad), ...outline(CENTRE));
  town.paving.floor(solid(0x7fb35f), ...outline(GREEN));
  addFountain(town, FOUNTAIN.x, FOUNTAIN.z, 5);
  land.reserve(FOUNTAIN);
  for (let x = -30; x < 125; x += 13) land.plant(x, ROWS.high + 19, 1, 0.8);
  for (let x = -185; x < 120; x += 15) land.plant(x, (ROWS.north + ROWS.high) / 2, 2, 1);
  land.plantGroves({ ...GREEN, width: GREEN.width - 30, depth: 30 }, 5, 4, 3);
  land.reserve(CENTRE);
  land.reserve(GREEN);
  land.plantGroves({ x: 0, z: 40, width: 620, depth: 280 }, 110, 5, 3);
  land.plantGroves({ x: 0, z: -20, width: 1500, depth: 460 }, 210, 6, 4);
  return town;
}
