import { describe, expect, test } from 'vitest';
import { auditedRun, HARD_SCENE_SECONDS, hardScene } from '../support/runs';
import { mirrored, moved, turned, withSettings } from '../support/scene-variants';
import { watchCrossings } from '../support/signal-watch';

const VARIANTS = {
  'as written': (scene) => scene,
  turned: (scene) => turned(scene, 37),
  'moved kilometres away': (scene) => moved(scene, { x: 7321.5, y: 140, z: -12_004.25 }),
  mirrored,
  'with another seed': (scene) => withSettings(scene, { seed: 4711 }),
};

async function runToTheEnd(name, scene, watch) {
  const total = scene.spawners.reduce((sum, { count }) => sum + count, 0);
  const isDone = ({ arrived }) => arrived === total;
  const { verdict, simulation } = await auditedRun(scene, HARD_SCENE_SECONDS[name], { watch, isDone });
  expect(verdict).toMatchObject({ clean: true, examples: [] });
  expect(simulation.totals).toMatchObject({ spawned: total, arrived: total, removed: 0 });
  expect(verdict.longestStandstill).toBeLessThanOrEqual(120);
}

describe.each(Object.entries(VARIANTS))('%s', (_, vary) => {
  test.each(Object.keys(HARD_SCENE_SECONDS))('%s: all arrive in time, cleanly, and none on red', async (name) => {
    const scene = vary(hardScene(name));
    const { watch, seen } = watchCrossings(scene.crossings);
    await runToTheEnd(name, scene, watch);
    expect(seen.entries > 0).toBe(scene.crossings.length > 0);
    expect(seen.onRed).toEqual([]);
    expect(seen.standingInside).not.toContain('keep-clear');
  });
});

test('a standing queue leaves at 1,750 to 2,000 vehicles an hour', async () => {
  const passedAt = new Map();
  await runToTheEnd('signal-queue', hardScene('signal-queue'), (rows) => {
    for (const { id, x, length, time } of rows) if (x + length / 2 > -12 && !passedAt.has(id)) passedAt.set(id, time);
  });
  for (const greenStart of [99, 198, 297, 396]) {
    const times = [...passedAt.values()].filter((time) => time >= greenStart);
    const perHour = (11 * 3600) / (times[14] - times[3]);
    expect(perHour).toBeGreaterThan(1750);
    expect(perHour).toBeLessThan(2000);
  }
});

test.each([
  ['sharp-corners', 8],
  ['hairpin', 4.5],
])('%s: cars slow for the bends', async (name, radius) => {
  const last = new Map();
  let fastest = 0;
  await runToTheEnd(name, hardScene(name), (rows) => {
    for (const row of rows) {
      const turn = Math.abs(((row.heading - (last.get(row.id) ?? row.heading) + 540) % 360) - 180);
      fastest = Math.max(fastest, (row.speed * turn * Math.PI) / 18);
      last.set(row.id, row.heading);
    }
  });
  expect(fastest, `sideways acceleration at radius ${radius}`).toBeGreaterThan(2);
  expect(fastest).toBeLessThan(5);
});

test('traffic on a bridge takes no notice of the road below', async () => {
  const scene = hardScene('loop-and-bridge');
  const onBridge = async (spawners) => {
    const poses = [];
    const watch = (rows) => poses.push(...rows.filter(({ y }) => y > 0.5).map(({ time, z }) => `${time} ${z}`));
    await auditedRun({ ...scene, spawners }, 90, { watch });
    return poses;
  };
  const alone = await onBridge(scene.spawners.slice(1));
  expect(alone.length).toBeGreaterThan(1000);
  expect(await onBridge(scene.spawners)).toEqual(alone);
});
