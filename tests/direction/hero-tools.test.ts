import { expect, test } from 'vitest';
import { exportScene } from '../../app/export/export';
import { exportSchema } from '../../app/export/schema';
import { findProblems } from '../../app/problems/find-problems';
import { createScene } from '../../app/scene/complete';
import { path, spawner } from '../support/runs';
import { activeTool, at, choose, feedback, handsOn, scene, undoSteps } from '../tools/hands';

const main = path('main', [
  [-100, 0],
  [0, 0],
  [100, 0],
]);
const hero = { id: 'hero', position: at([-80, 0]), route: [at([60, 0])] };
const eastings = () => [scene().heroes[0].position, ...scene().heroes[0].route].map(({ x }) => Math.round(x) + 0);

test('a hero is clicked out on a lane, and nowhere else', () => {
  const hands = handsOn({ paths: [main] }, { tool: 'hero' });
  hands.click([-80, 40]);
  expect([scene().heroes, feedback().refusal]).toEqual([[], expect.stringContaining('road or a path')]);
  hands.clicks([-80, 2], [-20, -2], [30, 40], [30, 0]);
  hands.key('Backspace');
  hands.doubleClick([70, 1]);
  expect(eastings()).toEqual([-80, -20, 70]);
  expect(scene().heroes[0].route.map(({ z }) => z)).toEqual([0, 0]);
  expect(activeTool()).toBe('move');
});

test('its start and points are dragged, added to and removed', () => {
  const hands = handsOn({ paths: [main], heroes: [hero] });
  choose('heroes', 'hero');
  hands.drag([-10, 0], [20, 1]);
  hands.drag([60, 0], [90, 1]);
  hands.drag([-80, 0], [-60, 1]);
  expect(eastings()).toEqual([-60, 20, 90]);
  hands.doubleClick([20, 0]);
  expect(eastings()).toEqual([-60, 90]);
  expect(undoSteps()).toEqual(['Add Route Point', 'Move Route Point', "Move Hero's Start", 'Remove Route Point']);
});

test('a path that only a hero drives is no problem', () => {
  expect(findProblems(createScene({ paths: [main], heroes: [{ ...hero, start: 5 }] }))).toEqual([]);
});

test("heroes, drivers and waypoints' marks are exported in the target's units", () => {
  const waypoints = main.waypoints.with(1, { ...main.waypoints[1], speed: 5, wait: 3 });
  const spawners = [spawner('main', 9, 9, { drivers: { calm: 1, aggressive: 3 } })];
  const source = createScene({ paths: [{ ...main, waypoints }], spawners, heroes: [{ ...hero, speed: 8 }] });
  const file = exportSchema.parse(JSON.parse([...exportScene(source, 'unreal')].join('')));
  const laneId = file.lanes[0].id;
  expect(file.laneMarks).toEqual([{ laneId, distance: 10_000, waypointId: 'main.1', speed: 500, wait: 3 }]);
  expect(file.heroes).toMatchObject([
    {
      typeId: 'truck',
      speed: 800,
      hasStart: false,
      heading: 0,
      laneIds: [laneId],
      startDistance: 2000,
      endDistance: 16_000,
    },
  ]);
  expect(file.spawners[0].drivers).toEqual([
    { preset: 'calm', share: 0.25 },
    { preset: 'aggressive', share: 0.75 },
  ]);
});
