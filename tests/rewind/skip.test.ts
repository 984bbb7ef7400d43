import { expect, test } from 'vitest';
import { Simulation } from '../../sim/run/simulation';
import { driveHost } from '../support/host-driver';
import { roadGrid } from '../support/road-grid';
import { advance } from '../support/runs';

const scene = roadGrid(2, 20);

function skipping(seconds) {
  const driver = driveHost(scene);
  driver.host.receive({ type: 'state', state: 'paused', run: 1 });
  driver.host.receive({ type: 'skip', seconds });
  return driver;
}

test('a skip ends on its moment, with the traffic that waiting gives', () => {
  const { time, totals } = skipping(60).untilIdle();
  expect(time).toBe(60);
  expect(totals).toEqual(advance(new Simulation(scene), scene.settings.warmUp + 60).totals);
});

test.each([
  [{ type: 'seek', time: 0, serial: 1 }],
  [
    { type: 'state', state: 'playing', run: 1 },
    { type: 'state', state: 'paused', run: 1 },
  ],
])('a skip is cut short by %j', (...messages) => {
  const { host, until, untilIdle } = skipping(3600);
  until(1);
  for (const message of messages) host.receive(message);
  expect(untilIdle().time).toBeLessThan(600);
});
