// Edits, from scene to scene.
import { signalTracks } from '../../../app/edits/block-signals';
import { copyObjects, parseClipping, writeClipping } from '../../../app/edits/clipboard';
import { pasteObjects } from '../../../app/edits/clipboard-paste';
import { addCrossing } from '../../../app/edits/crossings';
import { dropObjects } from '../../../app/edits/drop';
import { groupObjects, ungroup } from '../../../app/edits/folders';
import { setGreenWave } from '../../../app/edits/green-wave';
import { deleteObjects, setFlag } from '../../../app/edits/objects';
import { reversePaths } from '../../../app/edits/paths';
import { setUses } from '../../../app/edits/places';
import { setProperty } from '../../../app/edits/properties';
import { withoutDanglers } from '../../../app/edits/references';
import { draftRoad, layRoad } from '../../../app/edits/roads/lay';
import { straightPlan } from '../../../app/edits/roads/plans';
import { retypeRoads, reverseRoads, straightenRoads } from '../../../app/edits/roads/reshape';
import { draftConversion, layRoundabout } from '../../../app/edits/roads/roundabout';
import { splitRoads } from '../../../app/edits/roads/split';
import { addSpawners } from '../../../app/edits/spawners';
import { withTerrain } from '../../../app/edits/terrain-follow';
import { terrainFromHeightmap } from '../../../app/edits/terrain-import';
import { rotateObjects, translateObjects } from '../../../app/edits/transform';
import { setBusLanes } from '../../../app/edits/transit';
import { setSmooth } from '../../../app/edits/waypoints';
import { generateTown } from '../../../app/generate/town';
import { prefabOf } from '../../../app/prefabs/prefab';
import { stampPrefab } from '../../../app/prefabs/stamp';
import { findCorridor } from '../../../app/signals/corridor';
import { absorb } from '../../../app/variants/absorb';
import { viewOf } from '../../../app/variants/views';
import { backdrops } from '../../support/levels';
import { hill } from '../../terrain/hills';
import {
  all,
  at,
  avenueOfSignals,
  avenues,
  flat,
  ids,
  inVariant,
  on,
  onHill,
  railways,
  refs,
  side,
  sized,
  sketches,
  streets,
  then,
  waves,
  withPlans,
  withRoads,
} from './inputs';

function layAcross(scene, junctions) {
  const [from, to] = [at(-60, 45), at(side(junctions) * 100, 45)].map((point) => ({ point, elevation: 0 }));
  return layRoad(scene, draftRoad(scene, { from, to, plan: straightPlan(from.point, to.point), type: 'street' }, flat));
}

const waveAlong = (scene, count) =>
  setGreenWave(
    scene,
    findCorridor(
      scene,
      [1, count - 2].map((x) => ({ kind: 'nodes', id: `${x}:0` })),
    ),
    12,
  );

// prettier-ignore
export const EDITS = [
  ['Draw a road across: junctions', 400, on(streets, layAcross)],
  ['Make a roundabout among: junctions', 400, on(streets, (scene) => layRoundabout(scene, draftConversion(scene, scene.nodes[(scene.nodes.length >> 1) + 5].id, flat)))],
  ['Add a crossing among: paths', 200, on(sketches, (scene) => addCrossing(scene, { position: at(75, 0), heading: 0, size: 14 }))],
  ['Move: junctions', 400, on(streets, (scene) => translateObjects(scene, all(scene), at(5, 5)))],
  ['Rotate: paths', 400, on(sketches, (scene) => rotateObjects(scene, refs(scene, 'paths'), at(0, 0), 30))],
  ['Reverse: paths', 400, on(sketches, (scene) => reversePaths(scene, ids(scene.paths)))],
  ['Smooth: paths', 200, on(sketches, (scene) => setSmooth(scene, ids(scene.paths.flatMap(({ waypoints }) => waypoints)), true))],
  ['Add spawners: paths', 200, on(sketches, (scene) => addSpawners(scene, scene.paths.map(({ id }) => ({ on: id }))))],
  ['Delete every third road: junctions', 400, on(streets, (scene) => withoutDanglers(deleteObjects(scene, refs(scene, 'roads').filter((_, index) => index % 3 === 0))))],
  ['Delete every third: junctions', 400, on(streets, (scene) => deleteObjects(scene, refs(scene, 'nodes').filter((_, index) => index % 3 === 0)))],
  ['Split roads: junctions', 200, on(streets, (scene) => splitRoads(scene, scene.roads.map((road) => ({ road, distance: 30 }))))],
  ['Reverse roads: junctions', 400, on(streets, (scene) => reverseRoads(scene, ids(scene.roads)))],
  ['Reverse one-way roads at signals: junctions', 200, on(then(streets, (scene) => withPlans(withRoads(scene, { lanes: { forward: 1, backward: 0 } }))), (scene) => reverseRoads(scene, ids(scene.roads)))],
  ['Retype roads: junctions', 400, on(streets, (scene) => retypeRoads(scene, ids(scene.roads), 'avenue'))],
  ['Straighten roads: junctions', 400, on(streets, (scene) => straightenRoads(scene, ids(scene.roads)))],
  ['Bus lanes: junctions', 400, on(avenues, (scene) => setBusLanes(scene, ids(scene.roads), true))],
  ['Signal tracks: railways', 40, on(railways, (scene) => signalTracks(scene, ids(scene.roads)))],
  ['Drop onto a backdrop: paths', 20, on(sketches, (scene) => dropObjects({ ...scene, backdrops }, refs(scene, 'paths'), waves))],
  ['Drop onto a backdrop: junctions', 36, on(streets, (scene) => dropObjects({ ...scene, backdrops }, all(scene), waves))],
  ['Paint uses: citizens', 5000, on((size) => generateTown(size), (scene) => setUses(scene, new Map(ids(scene.buildings).map((id) => [id, 'work']))))],
  ['Lock: junctions', 400, on(streets, (scene) => setFlag(scene, all(scene), 'locked', true))],
  ['Set a property: junctions', 400, on(streets, (scene) => setProperty(scene, all(scene), 'zone', 'docks'))],
  ['Copy and paste: junctions', 200, on(streets, (scene) => pasteObjects(scene, parseClipping(writeClipping(copyObjects(scene, all(scene))))))],
  ['Copy and paste: paths', 200, on(sketches, (scene) => pasteObjects(scene, copyObjects(scene, refs(scene, 'paths'))))],
  ['Save and stamp a prefab: junctions', 100, on(streets, (scene) => stampPrefab(scene, prefabOf(scene, all(scene)), { pose: { position: at(-9000, 0), heading: 1 }, joins: [] }))],
  ['Override in a variant: junctions', 200, on(then(streets, inVariant), (view) => viewOf(absorb(view, withRoads(view, { speedLimit: 9 })), undefined))],
  ['Group and ungroup: junctions', 400, on(streets, (start) => { const { scene, id } = groupObjects(start, all(start)); return ungroup(scene, [id]); })],
  ['Terrain brush: hectares', 10, on(sized, (size) => hill(0, 0, Math.sqrt((size * 1e4) / Math.PI), 10))],
  ['Terrain from an image: pixels', 40_000, on((size) => ({ width: side(size), height: side(size), levels: new Float32Array(side(size) ** 2).fill(0.5) }), (map) => terrainFromHeightmap(map, { size: 4 * map.width, low: 0, high: 50, x: 0, z: 0 }))],
  ['Raise the ground under: junctions', 36, on(then(streets, (scene, size) => [scene, onHill(scene, size).terrain]), ([scene, terrain]) => withTerrain(scene, terrain))],
  ['Green wave: signals', 8, on(avenueOfSignals, waveAlong)],
];
