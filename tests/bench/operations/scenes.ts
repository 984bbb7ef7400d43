// Reading and writing scenes, and all that is derived from one.
import { exportScene } from '../../../app/export/export';
import { generateGrid } from '../../../app/generate/grid';
import { importMap } from '../../../app/import/import-map';
import { RoadTiles } from '../../../app/meshes/roads/road-tiles';
import { pathScenery } from '../../../app/meshes/scenery';
import { compileScene } from '../../../app/network/compile';
import { layoutScene } from '../../../app/network/layout';
import { parkedCars } from '../../../app/parking/parked-cars';
import { roadThrough } from '../../../app/picking/pick-road';
import { findProblems } from '../../../app/problems/find-problems';
import { createScene } from '../../../app/scene/complete';
import { applyPatch, diffScenes } from '../../../app/scene/patch';
import { parseScene } from '../../../app/scene/read';
import { writeScene } from '../../../app/scene/write';
import { earthworksOf } from '../../../app/terrain/earthworks';
import { walkNetworkOf } from '../../../app/walkways/walk-network';
import { gridScene } from '../../support/grid-scene';
import {
  at,
  avenues,
  compiled,
  LANES,
  on,
  onHill,
  onLevel,
  osmText,
  side,
  sketches,
  streets,
  sumoText,
  then,
  town,
  withCuedClosures,
  withRoads,
  withTrips,
} from './inputs';

// prettier-ignore
export const ON_SCENES = [
  ['Write: junctions', 400, on(streets, writeScene)],
  ['Read: junctions', 400, on(then(streets, writeScene), (text) => parseScene(text))],
  ['Patch: junctions', 400, on(streets, (scene) => applyPatch(scene, diffScenes(scene, withRoads(scene, { name: 'A' }))))],
  ['Import OSM: junctions', 100, on(osmText, (text) => importMap([text]))],
  ['Import SUMO: junctions', 100, on(sumoText, (text) => importMap([text]))],
  ['Generate a grid: junctions', 400, on(side, (count) => generateGrid(count))],
  ['Generate a town: citizens', 5000, on((size, take) => () => town(size, take), (generate) => generate())],
  ['Lay out: junctions', 64, on(streets, (scene) => layoutScene(scene), LANES)],
  ['Compile: junctions', 36, on(streets, (scene) => compileScene(scene), LANES)],
  ['Compile: paths', 100, on(sketches, (scene) => compileScene(scene))],
  ['Walkways: junctions', 25, on(compiled(streets), (scene) => walkNetworkOf(scene), LANES)],
  ['Problems: junctions', 36, on(compiled(avenues), (scene) => findProblems(scene), LANES)],
  ['Problems: spawners with destinations', 36, on(compiled(then(avenues, withTrips)), (scene) => findProblems(scene), LANES)],
  ['Problems: crossings', 36, on(compiled((size) => gridScene(side(size), 0, { turns: true })), (scene) => findProblems(scene), LANES)],
  ['Problems on a backdrop: junctions', 36, on(then(streets, (scene) => { const input = onLevel(scene); compileScene(input.scene); return input; }), ({ scene, level }) => findProblems(scene, undefined, level), { of: 'lanes', count: ({ scene }) => LANES.count(scene) })],
  ['Problems, with a player watching: junctions', 36, on(compiled(then(avenues, (scene) => createScene({ ...scene, players: [{ id: 'player', position: at(20, 20) }] }))), (scene) => findProblems(scene), LANES)],
  ['Problems: cues and closures', 20, on(withCuedClosures, (scene) => findProblems(scene))],
  ['Pick every road: junctions', 200, on(streets, (scene) => scene.nodes.map(({ position }) => roadThrough(scene, position)))],
  ['Tile the roads: junctions', 400, on(streets, (scene) => new RoadTiles().show(scene))],
  ['Mesh: paths', 50, on(sketches, (scene) => pathScenery(scene))],
  ['Parked cars: junctions', 36, on(then(streets, (scene) => withRoads(scene, { parking: { density: 0.6, side: 'both' } })), (scene) => parkedCars(parseScene(writeScene(scene))), LANES)],
  ['Fit terrain to roads: junctions', 36, on(then(streets, onHill), (scene) => earthworksOf(scene), LANES)],
  ['Export: junctions', 36, on(compiled(streets), (scene) => [...exportScene(scene, 'unity')], LANES)],
];
