import { expect, test } from 'vitest';
import { Watchdog } from '../../main/simulation/watchdog';

const hangsWithin = (watchdog, seconds) => {
  watchdog.hear();
  return Array.from({ length: seconds }).some(() => watchdog.tick() === 'hung');
};

test('a process that keeps answering is left alone, and a silent one is not', () => {
  const watchdog = new Watchdog();
  expect([10, 10, 10, 11].map((seconds) => hangsWithin(watchdog, seconds))).toEqual([false, false, false, true]);
});

test('a scene that takes 30 s to compile gets to run', () => {
  const watchdog = new Watchdog();
  expect([30, 30, 30].map((seconds) => hangsWithin(watchdog, seconds))).toEqual([true, true, false]);
});

test('a city is not taken for hung while it compiles', () => {
  const watchdog = new Watchdog();
  watchdog.expectRoads(20_000);
  expect([60, 120].map((seconds) => hangsWithin(watchdog, seconds))).toEqual([false, true]);
});
