// What operations work on, at any size. An operation is [what, its usual size, what `on` gives].
// `take` is a few metres that differ from call to call, so that no cache has seen the input.
import { generateTown } from '../../../app/generate/town';
import { compileScene } from '../../../app/network/compile';
import { layoutScene } from '../../../app/network/layout';
import { createScene } from '../../../app/scene/complete';
import { roadsAt } from '../../../app/scene/lookup';
import { addVariant } from '../../../app/variants/edits';
import { viewOf } from '../../../app/variants/views';
import { Simulation } from '../../../sim/run/simulation';
import { Sketch } from '../../import/osm-text';
import { crookedTown } from '../../support/crooked-town';
import { backdrops, levelFrom, slab } from '../../support/levels';
import { node, road } from '../../support/random-roads';
import { roadGrid } from '../../support/road-grid';
import { advance, path, spawner } from '../../support/runs';
import { sumoNet, twoWay } from '../../support/sumo-net';
import { hill } from '../../terrain/hills';

const range = (count) => Array.from({ length: count }, (_, index) => index);
export const side = (count) => Math.round(Math.sqrt(count));
export const at = (x, z) => ({ x, y: 0, z });
export const flat = ({ x, z }) => at(x, z);
export const ids = (records) => records.map(({ id }) => id);
export const refs = (scene, ...kinds) => kinds.flatMap((kind) => scene[kind].map(({ id }) => ({ kind, id })));
export const all = (scene) => refs(scene, 'nodes', 'roads');
export const withRoads = (scene, more) => ({ ...scene, roads: scene.roads.map((road) => ({ ...road, ...more })) });
export const streets = (junctions, take) => crookedTown(side(junctions), 90 + take);
export const avenues = (junctions, take) => roadGrid(side(junctions), 10 * junctions, { block: 200 + take });
export const sketches = (count, take) =>
  createScene({
    paths: range(count).map((row) =>
      path(
        `p${row}`,
        range(4).map((x) => [x * (50 + take), row * 8]),
      ),
    ),
  });
export const compiled = (make) => (size, take) => {
  const scene = make(size, take);
  compileScene(scene);
  return scene;
};
export const running = (size, take) => advance(new Simulation(avenues(size, take)), 30);

/** Times `work` on what `make` gives. `job` is for work whose amount the size does not tell. */
export const on = (make, work, job) => (size, take) => {
  const input = make(size, take);
  return { work: () => work(input, size), job, input };
};
export const then = (make, next) => (size, take) => next(make(size, take), size);

export function osmText(junctions, take) {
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

export function sumoText(junctions, take) {
  const { nodes, roads } = streets(junctions, take);
  return sumoNet({
    junctions: Object.fromEntries(nodes.map(({ id, position }) => [id, [position.x, position.z]])),
    edges: roads.flatMap(({ from, to }) => twoWay(from, to)),
  });
}

export function withCuedClosures(count, take) {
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

export function inVariant(scene) {
  const added = addVariant(viewOf(scene, undefined));
  return viewOf(added, added.variants[0].id);
}

export function avenueOfSignals(count, take) {
  const nodes = range(count).flatMap((x) =>
    [-1, 0, 1].map((z) => ({
      id: `${x}:${z}`,
      position: at(x * (200 + take), z * 100),
      control: z ? 'auto' : 'signal',
    })),
  );
  const avenue = (from, to) => road(from, to, { type: 'avenue' });
  const roads = range(count).flatMap((x) => [
    avenue(`${x}:-1`, `${x}:0`),
    avenue(`${x}:0`, `${x}:1`),
    ...(x ? [avenue(`${x - 1}:0`, `${x}:0`)] : []),
  ]);
  return createScene({ nodes, roads });
}

export const onHill = (scene, junctions) => ({
  ...scene,
  terrain: hill(side(junctions) * 45, side(junctions) * 45, side(junctions) * 45, 2),
});

/** A small grid is mostly edge, where junctions have few turns, so lanes outgrow junctions. */
export const LANES = { of: 'lanes', count: (scene) => layoutScene(scene).lanes.length };
export const sized = (size) => size;
export const town = (citizens, take) => generateTown(citizens + Math.round(16 * take));

export const withPlans = (scene) => ({
  ...scene,
  nodes: scene.nodes.map((each) => {
    const go = roadsAt(scene, each.id).flatMap(({ id, to }) => (to === each.id ? id : []));
    return go.length > 1 ? { ...each, signal: { offset: 0, phases: [{ go, green: 20, yellow: 3, allRed: 2 }] } } : each;
  }),
});

export function withTrips(scene) {
  const isDeadEnd = (id) => roadsAt(scene, id).length === 1;
  const to = ids(scene.nodes).filter(isDeadEnd).slice(0, 2);
  const spawners = ids(scene.nodes).flatMap((id) => (isDeadEnd(id) ? [] : spawner(id, 30, 30, { to })));
  return { ...scene, spawners: createScene({ ...scene, spawners }).spawners };
}

/** Roads side by side, 900 m long, each with what `more` gives for it. */
function rowsOf(type, more = (_row, _z) => ({})) {
  return compiled((count, take) => {
    const parts = range(count).map((row) => ({
      nodes: [node(`west${row}`, 0, row * 60), node(`east${row}`, 900 + take, row * 60)],
      roads: [road(`west${row}`, `east${row}`, { type })],
      ...more(row, row * 60),
    }));
    return createScene(
      Object.fromEntries(Object.keys(parts[0]).map((list) => [list, parts.flatMap((part) => part[list])])),
    );
  });
}

export const railways = rowsOf('rail', (row) => ({ spawners: [spawner(`west${row}`, 20)] }));
export const busLines = rowsOf('street', (row, z) => ({
  stops: range(3).map((stop) => ({ id: `stop${row}-${stop}`, position: at(150 + 300 * stop, z + 6) })),
  lines: [{ id: `line${row}`, stops: range(3).map((stop) => `stop${row}-${stop}`), headway: 30 }],
}));
export const heroStreets = rowsOf('street', (row, z) => ({
  spawners: [spawner(`west${row}`, 4)],
  heroes: [{ id: `hero${row}`, position: at(100, z + 2), route: [at(800, z + 2)], start: 10 }],
}));
export const walkedStreets = rowsOf('street', (row) => ({
  spawners: [spawner(`west${row}`, 1, 1, { pedestrians: true, to: [`east${row}`] })],
}));
export const watchedStreets = rowsOf('street', (row, z) => ({
  spawners: [spawner(`west${row}`, 4)],
  volumes: [{ id: `volume${row}`, position: at(100, z) }],
  cues: [
    {
      id: `cue${row}`,
      when: { on: 'enter', volume: `volume${row}`, who: 'vehicle', repeats: true },
      actions: [{ do: 'spawn', target: spawner(`west${row}`, 4).id }],
    },
  ],
}));

/** Rolling ground under `sketches`, whose every leg needs more points. */
export const waves = (x) => [1 + Math.sin(x / 8)];
export const onLevel = (scene) => ({
  scene: { ...scene, backdrops: createScene({ backdrops }).backdrops },
  level: levelFrom([slab(0, { size: [2e4, 1, 2e4] })]),
});
