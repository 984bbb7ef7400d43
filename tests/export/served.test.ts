import { expect, test } from 'vitest';
import { exportScene } from '../../app/export/export';
import { compileScene } from '../../app/network/compile';
import { serveExport } from '../../sim/process/export';
import { withNodeMoved } from '../support/moved-node';
import { roadGrid } from '../support/road-grid';

/** Every piece takes a whole slice by this clock. */
function serve(json, known, betweenSlices = () => {}) {
  const [replies, due] = [[], []];
  let time = 0;
  const clock = { now: () => (time += 100), after: (_, action) => (due.push(action), () => {}) };
  serveExport({ json, target: 'unity', tolerance: 0.05 }, known, clock, (reply) => replies.push(reply));
  for (const action of due) {
    betweenSlices();
    action();
  }
  return replies;
}

test('an export made in slices is of the scene asked for, whatever is compiled in between', () => {
  const scene = roadGrid(2, 0);
  const whole = [...exportScene(scene, 'unity', 0.05)].join('');
  const edited = { ...withNodeMoved(scene, 1, 9, 5), roads: scene.roads.slice(1) };
  compileScene(edited);
  const replies = serve(JSON.stringify(scene), edited, () => void compileScene(edited));
  expect(replies.length).toBeGreaterThan(10);
  expect(replies.findIndex(({ isLast }) => isLast)).toBe(replies.length - 1);
  expect(replies.map(({ text }) => text).join('') === whole).toBe(true);
});

test('an export that fails is answered, and throws nothing into the simulation', () => {
  expect(serve('{', undefined)).toEqual([{ error: expect.stringContaining('JSON') }]);
});
