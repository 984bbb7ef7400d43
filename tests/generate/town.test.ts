import { expect, test } from 'vitest';
import { generateTown } from '../../app/generate/town';
import { boundsOf } from '../../app/maths/vectors';
import { findProblems } from '../../app/problems/find-problems';
import { roadsAt } from '../../app/scene/lookup';
import { capacityOf } from '../../app/scene/places';
import { parseScene } from '../../app/scene/read';
import { writeScene } from '../../app/scene/write';
import { Simulation } from '../../sim/run/simulation';

const roomFor = (scene, use) =>
  scene.buildings.reduce((sum, building) => sum + (building.use === use ? capacityOf(building) : 0), 0);

test.each([1, 137, 1000, 5000])('a town of %i is sound, with a home for all and a job for most', (citizens) => {
  const scene = generateTown(citizens);
  expect(findProblems(scene)).toEqual([]);
  expect(parseScene(writeScene(scene))).toEqual(scene);
  expect(scene.settings.city.citizens).toBe(citizens);
  expect(roomFor(scene, 'home')).toBeGreaterThanOrEqual(citizens);
  expect(roomFor(scene, 'work')).toBeGreaterThan(citizens / 2);
  expect(Math.min(roomFor(scene, 'shop'), roomFor(scene, 'leisure'))).toBeGreaterThan(0);
  expect(scene.nodes.filter(({ id }) => roadsAt(scene, id).length < 2)).toEqual([]);
});

test('a town of 5,000 is about 2 km long, with avenues, streets and a bus line, and is the same each time', () => {
  const scene = generateTown(5000);
  const { min, max } = boundsOf(scene.nodes.map(({ position }) => position));
  expect(Math.abs(max.x - min.x - 2000)).toBeLessThan(200);
  expect(new Set(scene.roads.map(({ type }) => type))).toEqual(new Set(['avenue', 'street']));
  expect(scene.lines[0].stops.length).toBeGreaterThan(4);
  expect(generateTown(5000)).toEqual(scene);
});

test('in its first half hour a town of 5,000 completes trips on foot, by car and by bus', () => {
  const simulation = new Simulation(generateTown(5000));
  while (simulation.time < 1800) simulation.step();
  for (const trips of Object.values(simulation.world.state.citizens.trips)) expect(trips).toBeGreaterThan(100);
  expect(simulation.totals.removed).toBe(0);
});
