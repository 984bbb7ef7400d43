import { describe, expect, test } from 'vitest';
import { lineOf } from '../../app/edits/roads/lines';
import { layoutScene } from '../../app/network/layout';
import { draftStamp } from '../../app/prefabs/draft';
import { forDrivingSide } from '../../app/prefabs/mirror';
import { placedIn, prefabOf } from '../../app/prefabs/prefab';
import { stampPrefab } from '../../app/prefabs/stamp';
import { createScene } from '../../app/scene/complete';
import { findById } from '../../app/scene/lookup';
import { parseScene } from '../../app/scene/read';
import { writeScene } from '../../app/scene/write';
import { goesInPhase } from '../../app/signals/movements';
import { groundHeight } from '../../app/terrain/height';
import { TILE_SIDE } from '../../app/scene/schema-terrain';
import { Simulation } from '../../sim/run/simulation';
import { advance, path } from '../support/runs';
import { node, tee, teeWith } from './pieces';

function stamped(target, saved, heading = 0, [x, z] = [-40, 70]) {
  const prefab = forDrivingSide(saved, target.settings.drivingSide);
  const position = { x, y: groundHeight(target, x, z), z };
  const { scene } = stampPrefab(target, prefab, draftStamp(target, prefab, { position, heading }));
  return parseScene(writeScene(scene));
}

const emptyScene = (drivingSide) => createScene({ settings: { drivingSide } });
const POSES = [37, 90, 180, -121].flatMap((heading) => ['right', 'left'].map((side) => [heading, side] as const));

/** Each compiled turn: its lanes, whether it crosses traffic, who may use it and the phases in which it goes. */
function turnsOf(scene) {
  const nameOf = (id) => findById(scene.roads, id).name;
  const { phases } = scene.nodes.find(({ signal }) => signal).signal;
  return layoutScene(scene)
    .lanes.filter(({ turn }) => turn && turn.from !== turn.to)
    .map(({ turn: { from, fromLane, to, toLane, side }, access }) => {
      const way = side === 'straight' ? side : side === scene.settings.drivingSide ? 'kerbside' : 'across';
      const greens = phases.map((phase) => (goesInPhase(phase, from, to) ? phase.green : 0));
      return `${nameOf(from)} ${fromLane} ${nameOf(to)} ${toLane} ${way} ${greens} ${access?.classes ?? ''}`;
    })
    .sort();
}

describe('a stamp means what was saved', () => {
  test.each(POSES)('a junction turned by %i°, driving on the %s', (heading, side) => {
    const [saved, scene] = [turnsOf(createScene(tee)), stamped(emptyScene(side), teeWith(), heading)];
    expect(saved).toContain('East 1 South 0 across 0,6,0 ');
    expect(turnsOf(scene)).toEqual(saved);
    expect(scene.roads.find(({ name }) => name === 'West').laneAccess).toEqual(tee.roads[0].laneAccess);
  });

  const crossed = createScene({
    paths: [
      path(
        'a',
        [
          [-80, 2],
          [80, 2],
        ],
        { name: 'Eastward' },
      ),
      path(
        'b',
        [
          [80, -2],
          [-80, -2],
        ],
        { name: 'Westward' },
      ),
    ],
    crossings: [
      {
        id: 'lights',
        position: { x: 0, y: 0, z: 0 },
        heading: 10,
        signal: { phases: [{ go: ['west'], green: 3000 }] },
      },
    ],
    spawners: [
      { id: 'goes', on: 'a', count: 3, interval: { min: 2, max: 2 } },
      { id: 'waits', on: 'b', count: 2, interval: { min: 2, max: 2 } },
    ],
  });

  test.each(POSES)('paths bring their crossing, which holds the same traffic at %i° on the %s', (heading, side) => {
    const prefab = prefabOf(crossed, [
      { kind: 'paths', id: 'a' },
      { kind: 'paths', id: 'b' },
    ]);
    const { totals } = advance(new Simulation(stamped(emptyScene(side), prefab, heading)), 30);
    expect(totals).toMatchObject({ spawned: 5, arrived: 3 });
  });

  test('a road that is cut from a junction leaves its signal behind', () => {
    const { nodes } = prefabOf(createScene(tee), [{ kind: 'roads', id: 'south' }]);
    expect(nodes.map(({ position: _position, ...rest }) => rest)).toEqual([
      { id: 'x', control: 'auto' },
      { id: 's', control: 'auto' },
    ]);
  });

  test("a map's edges stay behind", () => {
    const prefab = teeWith({ nodes: tee.nodes.map((each) => ({ ...each, isEdge: each.id === 'w' })) });
    expect(stamped(createScene(), prefab).nodes.filter(({ isEdge }) => isEdge)).toEqual([]);
  });

  test('a piece of a map keeps its credit, once', () => {
    const prefab = teeWith({ settings: { credit: '© Mappers' } });
    expect(stamped(stamped(createScene(), prefab), prefab, 0, [500, 0]).settings.credit).toBe('© Mappers');
  });
});

describe('types', () => {
  const prefab = teeWith({
    roadTypes: [{ id: 'avenue', laneWidth: 4 }],
    vehicleTypes: [{ id: 'float', name: 'Float', length: 9, weight: 5 }],
    spawners: [{ ...tee.spawners[0], vehicles: ['float', 'sedan'] }],
  });
  const target = createScene({
    roadTypes: [{ id: 'street', lanes: { forward: 3, backward: 3 }, speedLimit: 8 }],
    vehicleTypes: [
      { id: 'float', name: 'Float', length: 3 },
      { id: 'sedan', length: 5.5 },
    ],
  });

  test("those that differ come in beside the scene's own, and stay out of its pool", () => {
    const scene = stamped(target, prefab);
    expect(scene.roadTypes.slice(0, -1)).toEqual(target.roadTypes);
    expect(scene.vehicleTypes.slice(0, -1)).toEqual(target.vehicleTypes);
    expect(findById(scene.roadTypes, scene.roads[0].type)).toMatchObject({ name: 'Avenue 2', laneWidth: 4 });
    expect(scene.spawners[0].vehicles.map(({ type }) => findById(scene.vehicleTypes, type))).toMatchObject([
      { name: 'Float 2', length: 9, weight: 0 },
      { id: 'sedan', length: 5.5 },
    ]);
    expect(scene.roads[2]).toMatchObject({ type: 'street', lanes: { forward: 1, backward: 1 } });
  });

  test('a second stamp uses those that the first brought', () => {
    const once = stamped(target, prefab);
    const twice = stamped(once, prefab, 0, [500, 0]);
    expect([twice.roadTypes, twice.vehicleTypes]).toEqual([once.roadTypes, once.vehicleTypes]);
    expect(twice.roads[3].type).toBe(once.roads[0].type);
  });
});

describe('terrain', () => {
  const heights = Array.from({ length: TILE_SIDE ** 2 }, (_, at) => 10 + 4 * Math.sin((at % TILE_SIDE) / 2));
  const hills = createScene({ terrain: { cellSize: 12, tiles: [{ column: 0, row: 0, heights }] } });
  const middle: [number, number] = [6 * TILE_SIDE, 6 * TILE_SIDE];

  test('roads and paths follow it, and lie flat again when they are saved from it', () => {
    const source = createScene({
      ...tee,
      paths: [
        path('lane', [
          [250, 170],
          [350, 170],
        ]),
      ],
    });
    const scene = stamped(hills, prefabOf(source, placedIn(source)), 20, middle);
    const points = [
      ...scene.roads.flatMap((road) =>
        [0, 0.25, 0.5, 0.75].map((share) => lineOf(scene, road).at(share * lineOf(scene, road).length).point),
      ),
      ...scene.paths[0].waypoints,
    ];
    expect(scene.paths[0].waypoints.length).toBeGreaterThan(2);
    expect(Math.max(...points.map(({ x, y, z }) => Math.abs(y - groundHeight(scene, x, z))))).toBeLessThan(1.5);

    const flat = stamped(createScene(), prefabOf(scene, placedIn(scene)));
    const heightsOf = (road) => lineOf(flat, road).bezier.map(({ y }) => y + 0);
    expect(new Set([...flat.roads.flatMap(heightsOf), ...flat.paths[0].waypoints.map(({ y }) => y)])).toEqual(
      new Set([0]),
    );
  });

  test('a bridge keeps its height over it', () => {
    const source = createScene({
      nodes: [node('a', 0, 0), { id: 'b', position: { x: 90, y: 6, z: 0 }, elevation: 6 }],
      roads: [{ id: 'ramp', from: 'a', to: 'b' }],
    });
    const { position, elevation } = stamped(hills, prefabOf(source, placedIn(source)), 0, middle).nodes[1];
    expect(elevation).toBe(6);
    expect(position.y - groundHeight(hills, position.x, position.z)).toBeCloseTo(6, 2);
  });
});
