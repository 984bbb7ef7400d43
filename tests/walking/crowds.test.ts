import { expect, test, vi } from 'vitest';
import { createScene } from '../../app/scene/complete';
import { LIMITS } from '../../app/scene/limits';
import { Simulation } from '../../sim/run/simulation';
import { traceRows } from '../../sim/run/trace';
import { advance } from '../support/runs';
import { footpath, walkers } from './streets';

test('spawners together keep to the limit on people, and go on as those arrive', () => {
  const most = 30;
  vi.spyOn(LIMITS, 'pedestrians', 'get').mockReturnValue(most as never);
  const paths = [0, 50].map((z) => footpath(`at${z}`, [[0, z], [40, z]])); // prettier-ignore
  const simulation = new Simulation(createScene({ paths, spawners: paths.map(({ id }) => walkers(id, 0.1)) }));
  const onFoot = [];
  advance(simulation, 90, () => onFoot.push(traceRows(simulation).length));
  expect(Math.max(...onFoot)).toBe(most);
  expect(simulation.world.state.spawners.reduce((sum, { spawned }) => sum + spawned, 0)).toBeGreaterThan(2 * most);
});
