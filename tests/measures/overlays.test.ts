import { expect, test } from 'vitest';
import { keySamples } from '../../app/meshes/lane-strips';
import { layoutScene } from '../../app/network/layout';
import { createScene } from '../../app/scene/complete';
import { showOverlay } from '../../renderer/simulation/interest';
import { acceptReadings, useReadings } from '../../renderer/simulation/readings';
import { LEVEL, levelOfReading, OVERLAYS, scaleOf } from '../../renderer/viewport/overlays/scales';
import { Observer } from '../../sim/measures/observer';
import { readLanes, readRemovals } from '../../sim/measures/overlay';
import { NO_READING, READING_STEP } from '../../sim/protocol/readings';
import { Simulation } from '../../sim/run/simulation';
import { advance, path, spawner } from '../support/runs';

const steady = { speed: { min: 10, max: 10 }, vehicles: ['sedan'] };
const street = (id, z) =>
  path(id, [
    [0, z],
    [600, z],
  ]);
const scene = createScene({
  paths: [street('free', 0), street('held', 100), street('unused', 5000)],
  crossings: [{ id: 'red', position: { x: 300, y: 0, z: 100 }, signal: { phases: [{ go: ['north'], green: 3000 }] } }],
  spawners: [spawner('free', 6, 6, steady), spawner('held', 6, 6, { ...steady, count: 4 })],
});

test('a free lane, a held one and an unused one read as they are', () => {
  const { world } = advance(new Simulation(scene), 400);
  const on = (id, kind) => readLanes(world, kind)[world.network.lanes.findIndex(({ pathId }) => pathId === id)];
  expect(on('free', 'flow') * READING_STEP).toBeCloseTo(600, -2);
  expect(on('free', 'speed') * READING_STEP).toBeCloseTo(10, 0);
  expect(on('free', 'congestion') * READING_STEP).toBeLessThan(2);
  expect(levelOfReading(scaleOf('congestion', 'km/h'), on('held', 'congestion'))).toBe(LEVEL.most);
  expect(levelOfReading(scaleOf('speed', 'mph'), on('held', 'speed'))).toBe(LEVEL.most);
  expect(on('unused', 'flow')).toBe(NO_READING);
});

test('every removal is shown where it happened, however many one edit causes', () => {
  const crowded = createScene({
    settings: { ambientVehicles: 150 },
    paths: [
      path('long', [
        [0, 0],
        [9000, 0],
      ]),
    ],
  });
  const simulation = advance(new Simulation(crowded), 2);
  simulation.edit({ ...crowded, paths: [] });
  const spots = readRemovals(simulation.world);
  expect(simulation.totals.removed).toBeGreaterThan(100);
  expect(spots.filter((_, at) => at % 4 === 3).reduce((sum, count) => sum + count)).toBe(simulation.totals.removed);
});

test.each(Object.keys(OVERLAYS))('the %s scale reads by lightness alone', (kind) => {
  const lightness = scaleOf(kind, 'km/h').colours.map((colour) => {
    const [red, green, blue] = [1, 3, 5].map((at) => (parseInt(colour.slice(at, at + 2), 16) / 255) ** 2.2);
    return 116 * Math.cbrt(0.2126 * red + 0.7152 * green + 0.0722 * blue) - 16;
  });
  const steps = lightness.slice(1).map((next, at) => (next - lightness[at]) * Math.sign(lightness[1] - lightness[0]));
  expect(Math.min(...steps)).toBeGreaterThan(5);
});

test('the page follows edits tile by tile, and is sent a shape only when it lacks it', () => {
  const [simulation, observer] = [advance(new Simulation(scene), 100), new Observer()];
  let now = 0;
  const show = (kind) => {
    showOverlay(kind);
    observer.showOverlay(kind);
    let shapes = 0;
    while (observer.wakeAt < Infinity) {
      const readings = observer.read(simulation.world, () => (now += 5));
      if (readings) acceptReadings(readings);
      shapes += readings?.tiles.filter(({ tile }) => tile?.strips).length ?? 0;
    }
    const speedsByZ = [...useReadings.getState().overlayTiles.values()].flatMap(({ strips, values }) =>
      [...values].map((value, at) => [
        strips.origin[2] + strips.positions[3 * strips.ends[at] - 1],
        value === NO_READING ? 'none' : value > 90 ? 'fast' : 'slow',
      ]),
    );
    return { shapes, ...Object.fromEntries(speedsByZ) };
  };
  expect(show('flow').shapes).toBe(2);
  expect(show('speed')).toEqual({ shapes: 0, 0: 'fast', 100: 'slow', 5000: 'none' });
  simulation.edit({ ...scene, paths: scene.paths.slice(1), spawners: [] });
  expect(show('speed')).toEqual({ shapes: 1, 100: 'slow', 5000: 'none' });
  simulation.edit({ ...scene, paths: [scene.paths[1]], spawners: [] });
  expect(show('speed')).toEqual({ shapes: 0, 100: 'slow' });
  expect(show(undefined)).toEqual({ shapes: 0 });
  expect(show('speed')).toEqual({ shapes: 1, 100: 'slow' });
});

test('a ribbon needs two points on a straight, and keeps to a bend', () => {
  expect(keySamples(layoutScene(scene).lanes[0].curve)).toHaveLength(2);
  const [{ curve }] = layoutScene(
    createScene({
      paths: [
        path('bend', [
          [0, 0],
          [200, 0],
          [200, 200],
        ]),
      ],
    }),
  ).lanes;
  const samples = keySamples(curve);
  const at = (sample) => [curve.points[3 * sample], curve.points[3 * sample + 2]];
  for (let sample = 1; sample < samples.at(-1); sample++) {
    const next = samples.findIndex((kept) => kept >= sample);
    const [[ax, az], [bx, bz], [x, z]] = [samples[next - 1], samples[next], sample].map(at);
    expect(Math.abs((bx - ax) * (z - az) - (bz - az) * (x - ax)) / Math.hypot(bx - ax, bz - az)).toBeLessThan(0.25);
  }
  expect(samples.length).toBeLessThan(12);
});
