import { readFileSync } from 'node:fs';
import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { BAKE_PARTS } from '../../app/bake/options';
import { generateGrid } from '../../app/generate/grid';
import { parkedCars } from '../../app/parking/parked-cars';
import { createScene } from '../../app/scene/complete';
import { readScene } from '../../app/scene/read';
import { LIGHT } from '../../sim/protocol/frame';
import { reportSignals } from '../../sim/run/signal-frames';
import { Simulation } from '../../sim/run/simulation';
import { advance, path, spawner } from '../support/runs';
import { withSettings } from '../support/scene-variants';
import { crossroads } from '../walking/streets';
import { worstError } from './checks';
import { baked, errorsIn, SCENERY } from './player';

const sample = (file) => withSettings(readScene(readFileSync(`assets/samples/${file}`)), { warmUp: 0 });

test('every corner stays within the tolerance of the trace, and a looser one makes a smaller file', async () => {
  const scene = crossroads({ warmUp: 5 });
  const [usual, loose] = [await baked(scene, { seconds: 15 }), await baked(scene, { seconds: 15, tolerance: 0.5 })];
  expect(await errorsIn(usual.glb)).toEqual([]);
  expect(usual.groups).toEqual(expect.arrayContaining(['Vehicles', 'Pedestrians']));
  expect(worstError(scene, usual, 15)).toBeLessThan(0.05);
  expect(loose.glb.length).toBeLessThan(usual.glb.length);
});

const ramp = createScene({
  paths: [{ id: 'ramp', waypoints: [{ x: 0, y: 0, z: 0 }, { x: 60, y: 6, z: 0 }] }],
  spawners: [spawner('ramp', 2, 2, { vehicles: ['taxi'], speed: { min: 10, max: 10 } })],
}); // prettier-ignore

test('a node serves many vehicles, and is never seen to slide or shrink between them', async () => {
  const { report, shownAt } = await baked(ramp, { seconds: 30, without: SCENERY });
  expect(report.bodies).toBeGreaterThan(3 * report.nodes);
  let before = [];
  for (let frame = 0; frame < 900; frame++) {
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
  const scene = sample('crossroads.scene.json');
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
  const { shownAt } = await baked(sample('bridge-jam.scene.json'), { seconds: 3, without: SCENERY }, { calls });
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
