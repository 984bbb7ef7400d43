import { expect, test } from 'vitest';
import { generateTown } from '../../app/generate/town';
import { CHARTS, plot } from '../../renderer/charts/series';
import { Recorder } from '../../sim/measures/recorder';
import { TownWatch } from '../../sim/measures/town-watch';
import { packBodies } from '../../sim/run/frames';
import { Simulation } from '../../sim/run/simulation';
import { generateGrid } from '../../app/generate/grid';

const modeShare = CHARTS.find(({ title }) => title === 'Mode share');
const sum = (counts) => Object.values(counts).reduce((total, count) => total + count, 0);

test('a scene with no citizens reports no town and has no chart of them', () => {
  const scene = generateGrid(1);
  expect(new TownWatch().report(new Simulation(scene).world, undefined)).toBeUndefined();
  expect(modeShare.isFor(scene)).toBe(false);
});

test('the editor is told where everyone is, who is in the selected places, whose a car is, and how trips were made', () => {
  const scene = generateTown(1500);
  const simulation = new Simulation(scene);
  const { world } = simulation;
  while (simulation.time < 0) simulation.step();
  const recorder = new Recorder(world);
  while (simulation.time < 200) {
    simulation.step();
    recorder.afterStep(world);
  }
  const watch = new TownWatch(scene.buildings.filter(({ use }) => use === 'home').map(({ id }) => id));
  const { city, places } = watch.report(world, undefined);
  expect(sum(city.inside) + sum(city.travelling) + city.unseen).toBe(1500);
  expect(places).toMatchObject({ taken: 1500, present: city.inside.home });

  const { ids, count } = packBodies(world, undefined, undefined);
  const drivers = [...ids.slice(0, count)].flatMap((id) => watch.report(world, id).citizen ?? []);
  expect(drivers.filter(({ mode }) => mode === 'car')).toHaveLength(city.travelling.car);
  expect(city.travelling.car).toBeGreaterThan(0);

  const [, ...shares] = plot(modeShare, recorder.history).map((line) => line.at(-1));
  expect(sum(shares)).toBeCloseTo(100);
  expect(shares[0]).toBeCloseTo((100 * city.trips.walk) / sum(city.trips), -1);
});
