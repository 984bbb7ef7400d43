import { expect, test } from 'vitest';
import { diffScenes } from '../../app/scene/patch';
import { driveHost } from '../support/host-driver';
import { roadGrid } from '../support/road-grid';

test('an edit is shown before the steps that are due, and they follow', () => {
  const scene = roadGrid(2, 20);
  const { host, until, untilIdle, reports } = driveHost(scene);
  host.receive({ type: 'state', state: 'paused', run: 1 });
  const { time } = untilIdle();
  const patch = diffScenes(scene, { ...scene, settings: { ...scene.settings, ambientVehicles: 25 } });
  host.receive({ type: 'edit', patch, revision: 2 });
  host.receive({ type: 'skip', seconds: 1 });
  expect(until(time + 1).time).toBe(time + 1);
  expect(reports.find(({ revision }) => revision === 2).time).toBe(time);
});
