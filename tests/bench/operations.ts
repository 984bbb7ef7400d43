// Every feature's work, at any size. Each entry is [what, its usual size, a function that prepares it and returns it].
// `take` differs from call to call, so that no cache has seen the input.
import { DEFAULT_BAKE } from '../../app/bake/options';
import { copyObjects, parseClipping, writeClipping } from '../../app/edits/clipboard';
import { pasteObjects } from '../../app/edits/clipboard-paste';
import { addCrossing } from '../../app/edits/crossings';
import { groupObjects, ungroup } from '../../app/edits/folders';
import { setGreenWave } from '../../app/edits/green-wave';
import { deleteObjects, setFlag } from '../../app/edits/objects';
import { reversePaths } from '../../app/edits/paths';
import { setUses } from '../../app/edits/places';
import { setProperty } from '../../app/edits/properties';
import { withoutDanglers } from '../../app/edits/references';
import { draftRoad, layRoad } from '../../app/edits/roads/lay';
import { straightPlan } from '../../app/edits/roads/plans';
import { retypeRoads, reverseRoads, straightenRoads } from '../../app/edits/roads/reshape';
import { draftConversion, layRoundabout } from '../../app/edits/roads/roundabout';
import { splitRoads } from '../../app/edits/roads/split';
import { addSpawners } from '../../app/edits/spawners';
import { rotateObjects, translateObjects } from '../../app/edits/transform';
import { setBusLanes } from '../../app/edits/transit';
import { setSmooth } from '../../app/edits/waypoints';
import { exportScene } from '../../app/export/export';
import { generateGrid } from '../../app/generate/grid';
import { generateTown } from '../../app/generate/town';
import { importMap } from '../../app/import/import-map';
import { compileScene } from '../../app/network/compile';
import { layoutScene } from '../../app/network/layout';
import { parkedCars } from '../../app/parking/parked-cars';
import { prefabOf } from '../../app/prefabs/prefab';
import { stampPrefab } from '../../app/prefabs/stamp';
import { findProblems } from '../../app/problems/find-problems';
import { createScene } from '../../app/scene/complete';
import { applyPatch, diffScenes } from '../../app/scene/patch';
import { parseScene } from '../../app/scene/read';
import { writeScene } from '../../app/scene/write';
import { findCorridor } from '../../app/signals/corridor';
import { earthworksOf } from '../../app/terrain/earthworks';
import { absorb } from '../../app/variants/absorb';
import { addVariant } from '../../app/variants/edits';
import { viewOf } from '../../app/variants/views';
import { walkNetworkOf } from '../../app/walkways/walk-network';
import { modelReader } from '../../main/models/read-model';
import { bake } from '../../sim/bake/bake';
import { comparer } from '../../sim/compare/compare';
import { jobContext } from '../../sim/jobs/job';
import { optimise } from '../../sim/jobs/optimise/optimise';
import { loadTraffic } from '../../sim/library';
import { scopeOf } from '../../sim/measures/scope';
import { Simulation } from '../../sim/run/simulation';
import { explainWait } from '../../sim/why/chain';
import { longestQueue } from '../../sim/why/longest-queue';
import { Sketch } from '../import/osm-text';
import { crookedTown } from '../support/crooked-town';
import { roadGrid } from '../support/road-grid';
import { advance, path } from '../support/runs';
import { sumoNet, twoWay } from '../support/sumo-net';
import { hill } from '../terrain/hills';

const range = (count) => Array.from({ length: count }, (_, index) => index);
const side = (count) => Math.round(Math.sqrt(count));
const at = (x, z) => ({ x, y: 0, z });
const flat = ({ x, z }) => at(x, z);
const ids = (records) => records.map(({ id }) => id);
const refs = (scene, ...kinds) => kinds.flatMap((kind) => scene[kind].map(({ id }) => ({ kind, id })));
const all = (scene) => refs(scene, 'nodes', 'roads');
const withRoads = (scene, more) => ({ ...scene, roads: scene.roads.map((road) => ({ ...road, ...more })) });
const streets = (junctions, take) => crookedTown(side(junctions), 90 + take);
const avenues = (junctions, take) => roadGrid(side(junctions), 10 * junctions, { block: 200 + take });
const sketches = (count, take) =>
  createScene({
    paths: range(count).map((row) =>
      path(
        `p${row}`,
        range(4).map((x) => [x * (50 + take), row * 8]),
      ),
    ),
  });
const compiled = (make) => (size, take) => {
  const scene = make(size, take);
  compileScene(scene);
  return scene;
};
const running = (size, take) => advance(new Simulation(avenues(size, take)), 30);

/** Times `work` on what `make` gives. */
const on = (make, work) => (size, take) => {
  const input = make(size, take);
  return () => work(input, size);
};
const then = (make, next) => (size, take) => next(make(size, take), size);

function osmText(junctions, take) {
  const [sketch, lines] = [new Sketch(), range(side(junctions)).map((line) => line * (100 + take))];
  for (const line of lines) {
    sketch.road(
      `Row ${line}`,
      lines.map((along) => [along, line]),
    );
    sketch.road(
      `Column ${line}`,
      lines.map((along) => [line, along]),
    );
  }
  return sketch.text();
}

function sumoText(junctions, take) {
  const { nodes, roads } = streets(junctions, take);
  return sumoNet({
    junctions: Object.fromEntries(nodes.map(({ id, position }) => [id, [position.x, position.z]])),
    edges: roads.flatMap(({ from, to }) => twoWay(from, to)),
  });
}

function withCuedClosures(count, take) {
  const closures = range(count).map((row) => ({ id: `works${row}`, position: at(80, row * 8), closed: false }));
  const cues = closures.map(({ id }, row) => ({
    id: `cue${row}`,
    when: { on: 'time', at: 1 + (row % 20) },
    actions: [{ do: 'close', target: id }],
  }));
  const scene = sketches(count, take);
  return compiled(() => createScene({ ...scene, settings: { ambientVehicles: 2 * count }, closures, cues }))(
    count,
    take,
  );
}

function inVariant(scene) {
  const added = addVariant(viewOf(scene, undefined));
  return viewOf(added, added.variants[0].id);
}

function layAcross(scene, junctions) {
  const [from, to] = [at(-60, 45), at(side(junctions) * 100, 45)].map((point) => ({ point, elevation: 0 }));
  return layRoad(scene, draftRoad(scene, { from, to, plan: straightPlan(from.point, to.point), type: 'street' }, flat));
}

function avenueOfSignals(count, take) {
  const nodes = range(count).flatMap((x) =>
    [-1, 0, 1].map((z) => ({
      id: `${x}:${z}`,
      position: at(x * (200 + take), z * 100),
      control: z ? 'auto' : 'signal',
    })),
  );
  const road = (from, to) => ({ id: `${from}-${to}`, from, to, type: 'avenue' });
  const roads = range(count).flatMap((x) => [
    road(`${x}:-1`, `${x}:0`),
    road(`${x}:0`, `${x}:1`),
    ...(x ? [road(`${x - 1}:0`, `${x}:0`)] : []),
  ]);
  return createScene({ nodes, roads });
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
const explainAll = ({ world }) => world.state.vehicles.id.forEach((id, vehicle) => id && explainWait(world, vehicle));
const compareSpeeds = (scene) =>
  comparer()(
    scene,
    { baseline: diffScenes(scene, withRoads(scene, { speedLimit: 10 })), pin: 1, seeds: 2, seconds: 30 },
    jobContext(),
  );
const onHill = (scene, junctions) => ({
  ...scene,
  terrain: hill(side(junctions) * 45, side(junctions) * 45, side(junctions) * 45, 2),
});

// prettier-ignore
export const OPERATIONS = [
  ['Write: junctions', 400, on(streets, writeScene)],
  ['Read: junctions', 400, on(then(streets, writeScene), (text) => parseScene(text))],
  ['Patch: junctions', 400, on(streets, (scene) => applyPatch(scene, diffScenes(scene, withRoads(scene, { name: 'A' }))))],
  ['Import OSM: junctions', 100, on(osmText, (text) => importMap([text]))],
  ['Import SUMO: junctions', 100, on(sumoText, (text) => importMap([text]))],
  ['Generate a grid: junctions', 400, (size) => () => generateGrid(side(size))],
  ['Generate a town: citizens', 5000, (size, take) => () => generateTown(size + take)],
  ['Lay out: junctions', 64, on(streets, (scene) => layoutScene(scene))],
  ['Compile: junctions', 36, on(streets, (scene) => compileScene(scene))],
  ['Compile: paths', 100, on(sketches, (scene) => compileScene(scene))],
  ['Walkways: junctions', 25, on(compiled(streets), (scene) => walkNetworkOf(scene))],
  ['Problems: junctions', 36, on(compiled(avenues), (scene) => findProblems(scene))],
  ['Problems: cues and closures', 20, on(withCuedClosures, (scene) => findProblems(scene))],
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
  ['Retype roads: junctions', 400, on(streets, (scene) => retypeRoads(scene, ids(scene.roads), 'avenue'))],
  ['Straighten roads: junctions', 400, on(streets, (scene) => straightenRoads(scene, ids(scene.roads)))],
  ['Bus lanes: junctions', 400, on(avenues, (scene) => setBusLanes(scene, ids(scene.roads), true))],
  ['Paint uses: citizens', 5000, on((size) => generateTown(size), (scene) => setUses(scene, new Map(ids(scene.buildings).map((id) => [id, 'work']))))],
  ['Lock: junctions', 400, on(streets, (scene) => setFlag(scene, all(scene), 'locked', true))],
  ['Set a property: junctions', 400, on(streets, (scene) => setProperty(scene, all(scene), 'zone', 'docks'))],
  ['Copy and paste: junctions', 200, on(streets, (scene) => pasteObjects(scene, parseClipping(writeClipping(copyObjects(scene, all(scene))))))],
  ['Copy and paste: paths', 200, on(sketches, (scene) => pasteObjects(scene, copyObjects(scene, refs(scene, 'paths'))))],
  ['Save and stamp a prefab: junctions', 100, on(streets, (scene) => stampPrefab(scene, prefabOf(scene, all(scene)), { pose: { position: at(-9000, 0), heading: 1 }, joins: [] }))],
  ['Override in a variant: junctions', 200, on(then(streets, inVariant), (view) => viewOf(absorb(view, withRoads(view, { speedLimit: 9 })), undefined))],
  ['Group and ungroup: junctions', 400, on(streets, (start) => { const { scene, id } = groupObjects(start, all(start)); return ungroup(scene, [id]); })],
  ['Parked cars: junctions', 36, on(then(streets, (scene) => withRoads(scene, { parking: { density: 0.6, side: 'both' } })), (scene) => parkedCars(parseScene(writeScene(scene))))],
  ['Run: cues and closures', 20, on(withCuedClosures, (scene) => advance(new Simulation(scene), 30))],
  ['Terrain brush: hectares', 10, (size) => () => hill(0, 0, Math.sqrt((size * 1e4) / Math.PI), 10)],
  ['Fit terrain to roads: junctions', 36, on(then(streets, onHill), (scene) => earthworksOf(scene))],
  ['Why, for every vehicle: junctions', 16, on(running, explainAll)],
  ['Longest queue: junctions', 16, on(running, ({ world }) => longestQueue(world, scopeOf(world, all(world.scene))))],
  ['Snapshot and restore: junctions', 16, on(running, (simulation) => simulation.restore(simulation.snapshot()))],
  ['Green wave: signals', 8, on(avenueOfSignals, waveAlong)],
  ['Compare: junctions', 9, on(avenues, compareSpeeds)],
  ['Optimise, with work to match: junctions', 2, on(avenues, (scene, size) => optimise(scene, {}, jobContext(), 100_000 * size))],
  ['Export: junctions', 36, on(compiled(streets), (scene) => [...exportScene(scene, 'unity')])],
  ['Bake: junctions', 4, on(compiled(avenues), (scene) => bake(scene, { ...DEFAULT_BAKE, seconds: 10 }, { readModel: modelReader(undefined) }))],
  ['Library, load and play: junctions', 16, on(then(avenues, writeScene), (text) => { const traffic = loadTraffic(text); traffic.advance(20); return traffic.bodies; })],
];
