import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { createScene } from '../../app/scene/complete';
import { levelCrossing } from '../rail/railways';
import { audit } from '../support/audit-trace.mjs';
import { path, spawner } from '../support/runs';
import { crossroads } from '../walking/streets';
import { bakedLoop, endsIn, overSeam } from './checks';
import { baked, errorsIn } from './player';

const CLEAN = { clean: true, examples: [] };

const crossing = createScene({
  paths: [path('east', [[-150, 0], [150, 0]]), path('south', [[0, -150], [0, 150]])],
  crossings: [{ id: 'x', position: { x: 0, y: 0, z: 0 }, size: 16, signal: { actuated: true, phases: [{ go: ['west'], green: 17 }, { go: ['north'], green: 9 }] } }],
  spawners: [spawner('east', 3, 6), spawner('south', 5, 9)],
}); // prettier-ignore

test('a loop has no seam, and its lamps agree with its traffic', async () => {
  const loop = await bakedLoop(crossing, 40);
  const steps = overSeam(crossing, loop, 40);
  expect(await audit(steps)).toMatchObject(CLEAN);
  expect(steps[400].length).toBeGreaterThan(6);
  for (const { x, z } of endsIn(steps)) expect(Math.hypot(x, z)).toBeGreaterThan(135);
  expect(loop.report.notes[1]).toBe('One signal was retimed to fit it.');

  const litAt = (time) => loop.shownAt(time, 'Signals');
  expect(litAt(40).map(({ name }) => name)).toEqual(litAt(0).map(({ name }) => name));
  let entries = 0;
  steps.slice(1).forEach((rows, at) => {
    for (const row of rows) {
      const axis = Math.abs(row.heading) < 1 ? 'z' : 'x';
      const hasEntered = (body) => body[axis] + body.length / 2 > -8;
      const was = steps[at].find(({ id }) => id === row.id);
      if (!was || hasEntered(was) || !hasEntered(row)) continue;
      // A lamp's node holds the sign on the road just inside its own stop line.
      const isOwn = ({ node }) =>
        node
          .getMesh()
          .listPrimitives()[0]
          .getAttribute('POSITION')
          .getArray()
          .some(
            (value, index, all) => index % 3 === 1 && value < 0.2 && all[axis === 'x' ? index - 1 : index + 1] < -7,
          );
      const own = litAt(((at + 1) % 400) / 10)
        .filter(isOwn)
        .map(({ name }) => name.split(' ').at(-1));
      expect(own.join()).toMatch(/^(green|yellow)$/);
      entries++;
    }
  });
  expect(entries).toBeGreaterThan(10);
});

test('random trips and pedestrians that are folded onto a short loop never touch', async () => {
  const scene = crossroads({ ambientVehicles: 4 }, { cars: 30, people: 20 });
  const steps = overSeam(scene, await bakedLoop(scene, 20), 20);
  expect(await audit(steps)).toMatchObject(CLEAN);
  const walking = steps[200].filter(({ kind }) => kind === 'pedestrian').length;
  expect(Math.min(walking, steps[200].length - walking)).toBeGreaterThan(2);
  expect(endsIn(steps.slice(199, 201)).length).toBeLessThan(3);
});

test('trains loop with their barriers', async () => {
  const scene = levelCrossing(1, [spawner('west', 200), spawner('north', 6)]);
  const scheduled = {
    ...scene,
    spawners: scene.spawners.map((own, at) => (at ? own : { ...own, interval: { min: 60, max: 60 } })),
  };
  const loop = await bakedLoop(scheduled, 60);
  expect(await errorsIn(loop.glb)).toEqual([]);
  const steps = overSeam(scheduled, loop, 60);
  expect(await audit(steps)).toMatchObject(CLEAN);
  const risesAt = (time) =>
    loop
      .shownAt(time, 'Signals')
      .filter(({ name }) => name === 'Boom')
      .map(({ rotation }) => new Vector3(0, 0, 1).applyQuaternion(rotation).y);
  const passing = steps.findIndex((rows) => rows.some(({ kind, x }) => kind === 'train' && Math.abs(x) < 10));
  expect(risesAt(passing / 10).map(Math.round)).toEqual([0, 0]);
  expect(risesAt(60)[0]).toBeCloseTo(risesAt(0)[0], 2);
});

test('a loop that cannot be made says why', async () => {
  await expect(baked(crossing, { seconds: 5, loop: true })).rejects.toThrow(/needs a loop of at least \d+ s/);
  const ring = createScene({
    settings: { ambientVehicles: 3 },
    paths: [path('ring', [[0, 0], [100, 0], [100, 100], [0, 100]], { closed: true })],
  }); // prettier-ignore
  await expect(baked(ring, { seconds: 20, loop: true })).rejects.toThrow('whole trips');
});
