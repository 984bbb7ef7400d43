import { expect, test } from 'vitest';
import { exportScene } from '../../app/export/export';
import { compileScene } from '../../app/network/compile';
import { serveExport } from '../../sim/process/export';
import { Simulation } from '../../sim/run/simulation';
import { traceText } from '../../sim/run/trace';
import { withNodeMoved } from '../support/moved-node';
import { roadGrid } from '../support/road-grid';
import { advance } from '../support/runs';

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

test('traffic drives the same, through edits and a rewind, whatever is exported beside it', () => {
  const scene = roadGrid(3, 60);
  const other = { ...withNodeMoved(scene, 6, -12, 7), roads: scene.roads.slice(1) };
  const drive = (betweenEdits) => {
    const simulation = advance(new Simulation(scene), 5);
    const snapshot = simulation.snapshot();
    const traces = [6, 7, 11].map((at) => {
      betweenEdits(simulation.world.scene);
      simulation.edit(withNodeMoved(simulation.world.scene, at, 3, 2));
      return traceText(advance(simulation, 3));
    });
    betweenEdits(simulation.world.scene);
    simulation.restore(snapshot);
    return [...traces, traceText(advance(simulation, 3))];
  };
  const undisturbed = drive(() => {});
  expect(new Set(undisturbed).size).toBe(4);
  expect(drive((known) => expect(serve(JSON.stringify(other), known).at(-1).isLast).toBe(true))).toEqual(undisturbed);
});
