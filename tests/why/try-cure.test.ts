import { afterEach, expect, it, vi } from 'vitest';
import { createScene } from '../../app/scene/complete';
import { pinBaseline, unpinBaseline, useCompare } from '../../renderer/compare/compare-state';
import { currentScene, loadScene } from '../../renderer/document/document';
import { startJob } from '../../renderer/jobs/client';
import { useSimulation } from '../../renderer/simulation/client';
import { tryCure } from '../../renderer/why/try-cure';
import { node, through } from '../rail/railways';

vi.mock('../../renderer/jobs/client', () => ({ startJob: vi.fn(() => ({ cancel() {}, result: Promise.resolve() })) }));
vi.mock('../../renderer/layout/dock', () => ({ showPanel() {} }));
vi.mock('../../renderer/simulation/client', () => ({ useSimulation: { getState: vi.fn() } }));

afterEach(unpinBaseline);

const fork = createScene({
  nodes: [node('fork', 0, 0), node('west', -80, 0), node('east', 80, 0), node('side', 0, 80)],
  roads: [...through('street', ['west', 'fork', 'east']), ...through('street', ['side', 'fork'])],
});

it.each([
  ['early in a run is compared for the usual time', 60, false, undefined],
  ['late in a run is compared for 15 minutes', 600, false, 900],
  ['leaves alone a comparison that is under way', 600, true, undefined],
])('a cure %s', (_case, time, isPinned, seconds) => {
  loadScene(fork);
  if (isPinned) pinBaseline();
  vi.mocked(useSimulation.getState).mockReturnValue({ report: { time } });
  tryCure('Try a Signal', 'signal', { kind: 'nodes', id: 'fork' });
  expect(vi.mocked(startJob).mock.lastCall[2].seconds).toBe(seconds);
  expect(useCompare.getState().baseline).toBe(fork);
  expect(currentScene().nodes[0].control).toBe('signal');
});
