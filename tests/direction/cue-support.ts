import { expect } from 'vitest';
import { createScene } from '../../app/scene/complete';
import { auditedRun, path, spawner } from '../support/runs';

export const at = (x, z, y = 0) => ({ x, y, z });
export const eastward = (id, z, length = 400) => path(id, [[0, z], [length, z]]); // prettier-ignore
export const timed = (seconds, ...actions) => ({ id: `at-${seconds}`, when: { on: 'time', at: seconds }, actions });
export const entering = (when, ...actions) => ({ id: 'entry', when: { on: 'enter', volume: 'box', ...when }, actions });
export const act = (action, target, rest = {}) => ({ do: action, target, ...rest });

/** Two paths: `main` has traffic of its own, and `side` only what cues send. */
export const stage = (rest) =>
  createScene({
    paths: [eastward('main', 0), eastward('side', 50)],
    spawners: [spawner('main', 4), spawner('side', 4, 4, { waitsForCue: true })],
    ...rest,
  });

/** Runs it under the audit, and gives the times at which vehicles appeared on each path. */
export async function cleanRun(scene, seconds, watch = (_rows, _simulation) => {}) {
  const [seen, main, side] = [new Set(), [], []];
  const { verdict, simulation } = await auditedRun(scene, seconds, {
    watch: (rows, running) => {
      for (const { id, z } of rows) if (!seen.has(id) && seen.add(id)) (z > 25 ? side : main).push(running.time);
      watch(rows, running);
    },
  });
  expect(verdict).toMatchObject({ clean: true, examples: [] });
  expect(simulation.totals.removed).toBe(0);
  return { main, side, simulation };
}
