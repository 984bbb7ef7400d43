import { readdirSync, readFileSync } from 'node:fs';
import { MathUtils, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { BAKE_PARTS } from '../../app/bake/options';
import { generateGrid } from '../../app/generate/grid';
import { parkedCars } from '../../app/parking/parked-cars';
import { createScene } from '../../app/scene/complete';
import { readScene } from '../../app/scene/read';
import { LIGHT } from '../../sim/protocol/frame';
import { reportSignals } from '../../sim/run/signal-frames';
import { Simulation } from '../../sim/run/simulation';
import { traceRows } from '../../sim/run/trace';
import { advance, path, spawner } from '../support/runs';
import { withSettings } from '../support/scene-variants';
import { baked, errorsIn, SCENERY } from './player';

const sample = (file, warmUp = 10) => withSettings(readScene(readFileSync(`assets/samples/${file}`)), { warmUp });
const SAMPLES = readdirSync('assets/samples').filter((file) => file.endsWith('.scene.json'));

test.each(SAMPLES)('%s bakes to valid core glTF', async (file) => {
  const { glb, root, groups } = await baked(sample(file), { seconds: 3 });
  expect(await errorsIn(glb)).toEqual([]);
  expect(root.listExtensionsUsed()).toEqual([]);
  expect(groups).toEqual(expect.arrayContaining(['Roads', 'Terrain', 'Vehicles']));
});

/** The furthest that a corner of any body is from where the trace has it. */
function worstError(scene, { shownAt }, seconds) {
  const simulation = advance(new Simulation(scene), scene.settings.warmUp);
  let worst = 0;
  advance(simulation, seconds, () => {
    const [rows, shown] = [traceRows(simulation), shownAt(simulation.time, 'Vehicles', 'Pedestrians')];
    expect(shown.length).toBe(rows.length);
    for (const { x, y, z, heading, length, width } of rows) {
      const centre = new Vector3(x, y, z);
      const errors = shown
        .filter(({ position }) => position.distanceTo(centre) < 1)
        .flatMap(({ position, rotation }) => {
          // The trace has no pitch, so the corners are compared on the level.
          const ahead = new Vector3(0, 0, 1).applyQuaternion(rotation);
          const up = new Vector3(0, 1, 0);
          const off = [-1, 1].flatMap((side) =>
            [-1, 1].map((end) => {
              const corner = (degrees) =>
                new Vector3((side * width) / 2, 0, (end * length) / 2).applyAxisAngle(up, degrees);
              return corner(Math.atan2(ahead.x, ahead.z))
                .add(position)
                .distanceTo(corner(MathUtils.degToRad(heading)).add(centre));
            }),
          );
          return Math.max(...off);
        });
      worst = Math.max(worst, Math.min(...errors));
    }
  });
  return worst;
}

test('every corner stays within the tolerance of the trace, and a looser one makes a smaller file', async () => {
  const town = sample('town.scene.json');
  const walkers = { ...town.spawners[0], id: 'walkers', pedestrians: true, to: undefined, vehicles: [] };
  const scene = { ...town, spawners: [...town.spawners, walkers] };
  const options = { seconds: 20, without: [...SCENERY, 'signals', 'parked'] };
  const [usual, loose] = [await baked(scene, options), await baked(scene, { ...options, tolerance: 0.5 })];
  expect(usual.groups).toEqual(['Vehicles', 'Pedestrians']);
  expect(worstError(scene, usual, 20)).toBeLessThan(0.05);
  expect(loose.glb.length).toBeLessThan(usual.glb.length);
});

test('a minute of 200 vehicles, with their streets, is under 5 MB', async () => {
  const { glb, shownAt } = await baked(withSettings(generateGrid(4), { ambientVehicles: 200 }));
  expect(shownAt(30, 'Vehicles').length).toBeGreaterThan(195);
  expect(glb.length).toBeLessThan(5e6);
});

const ramp = createScene({
  paths: [{ id: 'ramp', waypoints: [{ x: 0, y: 0, z: 0 }, { x: 60, y: 6, z: 0 }] }],
  spawners: [spawner('ramp', 2, 2, { vehicles: ['taxi'], speed: { min: 10, max: 10 } })],
}); // prettier-ignore

test('a node serves many vehicles, and is never seen to slide or shrink between them', async () => {
  const { report, shownAt } = await baked(ramp, { seconds: 30, without: SCENERY });
  expect(report.bodies).toBeGreaterThan(3 * report.nodes);
  let before = [];
  for (let frame = 0; frame < 1800; frame++) {
    const shown = shownAt(frame / 60, 'Vehicles');
    for (const { node, position, rotation, scale } of shown) {
      expect(scale).toEqual([1, 1, 1]);
      expect(new Vector3(0, 0, 1).applyQuaternion(rotation).y).toBeCloseTo(0.1, 1);
      const was = before.find((other) => other.node === node);
      expect(was ? position.distanceTo(was.position) : position.x).toBeLessThan(was ? 0.2 : 3);
    }
    before = shown;
  }
});

test('lamps show what the signal does', async () => {
  const scene = sample('crossroads.scene.json', 0);
  const { shownAt } = await baked(scene, { seconds: 60, without: [...SCENERY, 'vehicles'] });
  const simulation = new Simulation(scene);
  const seen = new Set();
  advance(simulation, 60, () => {
    const { lights } = reportSignals(simulation.world, [scene.crossings[0].id])[0];
    const lit = new Set(shownAt(simulation.time, 'Signals').map(({ name }) => LIGHT[name.split(' ').at(-1)]));
    for (const light of [LIGHT.yellow, LIGHT.green]) expect(lit.has(light)).toBe(lights.includes(light));
    for (const light of lit) seen.add(light);
  });
  expect(seen.size).toBe(3);
});

test('cones stand from the cue that closes their lane to the one that clears it', async () => {
  const calls = new Map([[10, ['jam']], [20, ['clear']]]); // prettier-ignore
  const { shownAt } = await baked(sample('bridge-jam.scene.json', 0), { seconds: 3, without: SCENERY }, { calls });
  expect([0.5, 1.5, 2.5].map((time) => shownAt(time, 'Cones').length)).toEqual([0, 1, 0]);
});

test('parked cars are there, names stay text, and each part can be left out', async () => {
  const name = '"}],<b>\\ é';
  const scene = createScene({ paths: [path('street', [[0, 0], [200, 0]], { parking: {} })], spawners: [spawner('street', 2)] }); // prettier-ignore
  const named = { ...scene, vehicleTypes: scene.vehicleTypes.map((type) => ({ ...type, name })) };
  const { nodesIn, groups } = await baked(named, { seconds: 1 });
  expect(groups).toEqual(['Vehicles', 'Parked cars', 'Roads', 'Terrain']);
  expect(nodesIn('Parked cars')).toHaveLength(parkedCars(scene).length);
  expect(nodesIn('Vehicles')[0].getName()).toBe(`${name} 1`);
  expect((await baked(scene, { seconds: 1, without: ['vehicles', 'roads'] })).groups).toEqual([
    'Parked cars',
    'Terrain',
  ]);
  await expect(baked(scene, { seconds: 1, without: BAKE_PARTS })).rejects.toThrow('nothing to bake');
});

test('too much is refused before anything runs', async () => {
  const onProgress = () => expect.unreachable();
  const crowded = withSettings(generateGrid(2), { ambientVehicles: 1000 });
  await expect(baked(crowded, { seconds: 600 }, { onProgress })).rejects.toThrow('at most 500,000 seconds');
  await expect(baked(generateGrid(40), { seconds: 1 }, { onProgress })).rejects.toThrow('at most 3000 roads');
});
