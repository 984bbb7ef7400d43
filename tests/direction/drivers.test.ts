import { expect, test } from 'vitest';
import { createScene } from '../../app/scene/complete';
import { vehiclesOnRoad } from '../../sim/run/poses';
import { Simulation } from '../../sim/run/simulation';
import { traceRows } from '../../sim/run/trace';
import { reportVehicle } from '../../sim/run/vehicle-report';
import { node, road } from '../support/random-roads';
import { advance, auditedRun, hardScene, spawner } from '../support/runs';

const only = (preset) => ({ calm: 0, ordinary: 0, aggressive: 0, [preset]: 1 });
const driven = (scene, drivers) => ({ ...scene, spawners: scene.spawners.map((each) => ({ ...each, drivers })) });

const street = (interval) =>
  createScene({
    nodes: [node('west', 0, 0), node('east', 900, 0)],
    roads: [road('west', 'east')],
    spawners: [spawner('west', interval, interval, { vehicles: ['sedan'] })],
  });

test('aggressive drivers go faster and closer than ordinary ones, and calm ones slower and further apart', () => {
  const [calm, ordinary, aggressive] = ['calm', 'ordinary', 'aggressive'].map((preset) => ({
    speed: traceRows(advance(new Simulation(driven(street(60), only(preset))), 20))[0].speed,
    flow: advance(new Simulation(driven(street(0.5), only(preset))), 60).totals.spawned,
  }));
  for (const figure of ['speed', 'flow']) {
    expect(aggressive[figure]).toBeGreaterThan(1.1 * ordinary[figure]);
    expect(calm[figure]).toBeLessThan(0.9 * ordinary[figure]);
  }
});

test('a mix is drawn by its weights, and takes effect on those already out', () => {
  const simulation = advance(new Simulation(street(2.5)), 60);
  simulation.edit(driven(street(2.5), { calm: 1, ordinary: 0, aggressive: 3 }));
  const drivers = vehiclesOnRoad(simulation.world).map((slot) => reportVehicle(simulation.world, slot).driver);
  expect(new Set(drivers)).toEqual(new Set(['calm', 'aggressive']));
  expect(drivers.filter((driver) => driver === 'aggressive').length).toBeGreaterThan(drivers.length / 2);
});

test.each([only('ordinary'), { calm: 0, ordinary: 0, aggressive: 0 }])('the mix %o changes nothing', (mix) => {
  const rowsOf = (scene) => traceRows(advance(new Simulation(scene), 40));
  expect(rowsOf(driven(hardScene('lane-drop'), mix))).toEqual(rowsOf(hardScene('lane-drop')));
});

test.each([
  ['crossroads', 'aggressive'],
  ['lane-drop', 'aggressive'],
  ['left-across-traffic', 'calm'],
])('%s stays clean with %s drivers', async (name, preset) => {
  const scene = driven(hardScene(name), only(preset));
  const { verdict, simulation } = await auditedRun(scene, 70);
  expect(verdict).toMatchObject({ clean: true, examples: [] });
  expect(simulation.totals.removed).toBe(0);
});
