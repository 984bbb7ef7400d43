import { readFileSync } from 'node:fs';
import { readScene } from '../../app/scene/read';
import { Simulation } from '../../sim/run/simulation';
import { traceRows } from '../../sim/run/trace';
import { audit } from './audit-trace.mjs';

const fixture = (name) => readFileSync(new URL(`../fixtures/hard-scenes/${name}`, import.meta.url));

export const HARD_SCENE_SECONDS = JSON.parse(fixture('seconds.json').toString());

export const hardScene = (name) => readScene(fixture(`${name}.scene.json`));

export function advance(simulation, seconds, eachStep = (_simulation) => {}) {
  for (let step = 0; step < Math.round(seconds * 10); step++) {
    simulation.step();
    eachStep(simulation);
  }
  return simulation;
}

/** Runs a scene under the audit, until the time is up or `isDone` says so. `watch` sees each step's rows. */
export async function auditedRun(
  scene,
  seconds,
  { watch = (_rows, _simulation) => {}, isDone = (_totals) => false } = {},
) {
  const simulation = new Simulation(scene);
  function* steps() {
    for (; simulation.time <= seconds && !isDone(simulation.totals); simulation.step()) {
      const rows = traceRows(simulation);
      watch(rows, simulation);
      yield rows;
    }
  }
  return { verdict: await audit(steps()), simulation };
}

/** A path through [x, z] or [x, z, y] points, whose waypoints are named `id.0`, `id.1` and so on. */
export function path(id, points, rest = {}) {
  return { id, waypoints: points.map(([x, z, y = 0], index) => ({ x, y, z, id: `${id}.${index}` })), ...rest };
}

export function spawner(on, min, max = min, rest = {}) {
  return { id: `from-${on}`, on, interval: { min, max }, ...rest };
}
