import { expect, test } from 'vitest';
import { pathCommands } from '../../renderer/tools/path-commands';
import { choose, handsOn, line, scene, selected, undoSteps } from './hands';

test('the Path menu changes every selected path in one step, and no other', () => {
  const bend = (id, index) =>
    line(id, [
      [0, 50 * index],
      [40, 50 * index],
      [40, 50 * index + 20],
    ]);
  handsOn({ paths: ['a', 'b', 'c'].map(bend) });
  const untouched = scene().paths[1];
  choose('paths', 'a', 'c');
  for (const id of ['path.reverse', 'path.close', 'path.add-spawner'])
    pathCommands.find((command) => command.id === id).run();
  expect(scene().paths.map(({ closed, waypoints }) => [closed, waypoints[0].id])).toEqual([
    [true, 'a2'],
    [false, 'b0'],
    [true, 'c2'],
  ]);
  expect(scene().paths[1]).toBe(untouched);
  expect(scene().spawners).toMatchObject([
    { on: 'a', name: 'Spawner 1' },
    { on: 'c', name: 'Spawner 2' },
  ]);
  expect(selected()).toEqual(['spawner-1', 'spawner-2']);
  expect(undoSteps()).toEqual(['Reverse Path', 'Close Loop', 'Add Spawner']);
});
