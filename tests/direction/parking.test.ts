import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { reverseRoads } from '../../app/edits/roads/reshape';
import { exportScene } from '../../app/export/export';
import { groundDistance, turned } from '../../app/maths/vectors';
import { streetMesh } from '../../app/meshes/street';
import { planStreets } from '../../app/meshes/street-plans';
import { FINISH } from '../../app/meshes/street-style';
import { layoutScene } from '../../app/network/layout';
import { parkedCars } from '../../app/parking/parked-cars';
import { overlap, slabAt } from '../../app/parking/slabs';
import { indexSegments } from '../../app/picking/segment-index';
import { createScene } from '../../app/scene/complete';
import { parseScene } from '../../app/scene/read';
import { Simulation } from '../../sim/run/simulation';
import { traceRows } from '../../sim/run/trace';
import { node, road } from '../support/random-roads';
import { advance } from '../support/runs';

const street = (parking, rest = {}) =>
  createScene({ nodes: [node('a', 0, 0), node('b', 600, 0)], roads: [road('a', 'b', { parking })], ...rest });
const places = (scene) => parkedCars(scene).map(({ position }) => position);

test('density only adds cars, and an edit elsewhere moves none', () => {
  const [none, half, full] = [0, 0.5, 1].map((density) => places(street({ density })));
  expect([none.length, full.length]).toEqual([0, 182]);
  expect(half.length / full.length).toBeCloseTo(0.5, 0.7);
  expect(full).toEqual(expect.arrayContaining(half));
  const nodes = [node('c', 0, 90), node('d', 80, 90), node('a', 0, 0), node('b', 600, 0)];
  const roads = [road('c', 'd', { parking: {} }), road('a', 'b', { parking: { density: 0.5 } })];
  expect(places(createScene({ nodes, roads })).filter(({ z }) => z < 50)).toEqual(half);
  expect(places(street({ density: 0.5 }, { settings: { seed: 2 } }))).not.toEqual(half);
});

test.each([
  ['right', 1],
  ['left', -1],
])('driving on the %s, cars face the way of the traffic beside them', (drivingSide, way) => {
  const scene = street({ side: 'right' }, { settings: { drivingSide } });
  for (const each of [scene, reverseRoads(scene, [scene.roads[0].id])]) {
    const looks = parkedCars(each).map(
      ({ position, direction }) => `${Math.sign(position.z)} ${Math.round(direction.x)}`,
    );
    expect(new Set(looks)).toEqual(new Set([`1 ${way}`]));
  }
});

test.each(['left', 'right'])('a raised path and its deck widen under the cars on its %s', (side) => {
  const waypoints = [0, 100].map((x) => ({ x, y: 6, z: 0 }));
  const scene = createScene({ paths: [{ id: 'p', waypoints, parking: { side, density: 1 } }] });
  const layout = layoutScene(scene);
  const { corners, finishes } = streetMesh(layout.lanes[0].curve, planStreets(scene, layout)[0]);
  const [{ position, halfWidth }] = parkedCars(scene);
  for (const finish of [FINISH.asphalt, FINISH.concrete]) {
    const across = corners.filter((_, at) => at % 3 === 2 && finishes[Math.floor(at / 9)] === finish);
    const reach = Math.max(...across.map((z) => z * Math.sign(position.z)));
    expect(reach).toBeGreaterThan(Math.abs(position.z) + halfWidth);
  }
});

test("a path's bays stop short of a crossing, and hold every car", () => {
  const waypoints = [0, 200].map((x) => ({ x, y: 0, z: 0 }));
  const crossings = [{ id: 'c', position: { x: 100, y: 0, z: 0 }, size: 20 }];
  const scene = createScene({ paths: [{ id: 'p', waypoints, parking: { density: 1 } }], crossings });
  const { bays } = planStreets(scene, layoutScene(scene))[0].parking;
  expect(bays.flat().map(Math.round)).toEqual([0, 87, 113, 200]);
  const isInBay = ({ from, to }) => bays.some(([start, end]) => [from, to].every(({ x }) => x >= start && x <= end));
  expect(new Set(parkedCars(scene).map(isInBay))).toEqual(new Set([true]));
});

test('stops and footpaths are left free, and the export lists the rest', () => {
  const stop = { x: 100, y: 0, z: 8 };
  const waypoints = [-20, 20].map((z) => ({ x: 300, y: 0, z }));
  const scene = street(
    { density: 1 },
    { stops: [{ id: 's', position: stop }], paths: [{ id: 'f', footpath: true, waypoints }] },
  );
  expect(places(scene).filter((car) => groundDistance(car, stop) < 15 || Math.abs(car.x - 300) < 4)).toEqual([]);
  const exported = JSON.parse([...exportScene(scene, 'unity')].join('')).parkedCars;
  expect(exported).toHaveLength(places(scene).length);
  expect(exported[0].position.x).toBeCloseTo(-places(scene)[0].x, 3);
});

test.each(['town', 'downtown'])('with every kerb of %s full, no bus touches a parked car', (name) => {
  const sample = parseScene(readFileSync(`assets/samples/${name}.scene.json`, 'utf8'));
  const parked = (record) => ({ ...record, parking: { density: 1, side: 'both' } });
  const scene = {
    ...sample,
    roads: sample.roads.map(parked),
    paths: sample.paths.map(parked),
    vehicleTypes: sample.vehicleTypes.map((type) => (type.id === 'bus' ? { ...type, weight: 30 } : type)),
  };
  const cars = parkedCars(scene);
  const { near } = indexSegments(cars, ({ halfWidth }) => halfWidth);
  const touched = (slab) =>
    near([slab.from, slab.to], slab.halfWidth).filter((car) => car !== slab && overlap(car, slab));
  expect(cars.length).toBeGreaterThan(100);
  expect(cars.flatMap(touched)).toEqual([]);
  const simulation = new Simulation(scene);
  const bodies = Array.from({ length: 120 }, () => traceRows(advance(simulation, 0.5))).flat();
  expect(bodies.length).toBeGreaterThan(1000);
  expect(bodies.flatMap((body) => touched(slabAt(body, turned({ x: 0, y: 0, z: 1 }, body.heading), body)))).toEqual([]);
});
