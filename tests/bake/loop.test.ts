import { readFileSync } from 'node:fs';
import { MathUtils, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { createScene } from '../../app/scene/complete';
import { displayName } from '../../app/scene/lookup';
import { readScene } from '../../app/scene/read';
import { PEDESTRIAN_SIZE } from '../../sim/protocol/walkers';
import { levelCrossing } from '../rail/railways';
import { audit } from '../support/audit-trace.mjs';
import { path, spawner } from '../support/runs';
import { baked, errorsIn, SCENERY } from './player';

/** A lap and the start of the next, as a trace. At the seam a body keeps its id if some node takes over its very pose and look. */
function overSeam(scene, { shownAt }, seconds) {
  const groups = ['Vehicles', 'Pedestrians'];
  const [steps, ids] = [[], new Map()];
  let [lastId, before] = [0, []];
  for (let step = 0; step < 10 * seconds + 50; step++) {
    const time = (step % (10 * seconds)) / 10;
    const shown = shownAt(time, ...groups);
    const ending = step > 0 && time === 0 ? shownAt(seconds, ...groups) : undefined;
    const known = new Map(before.map(({ node }) => [node, ids.get(node)]));
    for (const { node, position, rotation } of shown) {
      const same = ending?.find((other) => other.node.getMesh() === node.getMesh() && other.position.equals(position));
      if (same) expect(same.rotation.angleTo(rotation)).toBeLessThan(0.002);
      ids.set(node, known.get(ending ? same?.node : node) ?? ++lastId);
    }
    const rowOf = ({ node, position, rotation }) => {
      const type = scene.vehicleTypes.find((each) => displayName(each) === node.getMesh().getName());
      const ahead = new Vector3(0, 0, 1).applyQuaternion(rotation);
      const [{ length, width }, heading] = [type ?? PEDESTRIAN_SIZE, MathUtils.radToDeg(Math.atan2(ahead.x, ahead.z))];
      return {
        time: step / 10,
        id: ids.get(node),
        ...position,
        heading,
        speed: 0,
        length,
        width,
        kind: type?.id ?? 'pedestrian',
      };
    };
    const rows = shown.map(rowOf);
    for (const row of rows) {
      const was = steps.at(-1)?.find(({ id }) => id === row.id);
      if (was) row.speed = Math.min(40, 10 * Math.hypot(row.x - was.x, row.z - was.z));
    }
    steps.push(rows);
    before = shown;
  }
  return steps;
}

/** Where bodies come and go. */
const endsIn = (steps) =>
  steps.slice(1).flatMap((rows, at) => {
    const only = (these, those) => these.filter(({ id }) => !those.some((other) => other.id === id));
    return [...only(rows, steps[at]), ...only(steps[at], rows)];
  });

const crossing = createScene({
  paths: [path('east', [[-150, 0], [150, 0]]), path('south', [[0, -150], [0, 150]])],
  crossings: [{ id: 'x', position: { x: 0, y: 0, z: 0 }, size: 16, signal: { actuated: true, phases: [{ go: ['west'], green: 17 }, { go: ['north'], green: 9 }] } }],
  spawners: [spawner('east', 3, 6), spawner('south', 5, 9)],
}); // prettier-ignore

test('a loop has no seam, and its lamps agree with its traffic', async () => {
  const loop = await baked(crossing, { seconds: 40, loop: true, without: SCENERY });
  const steps = overSeam(crossing, loop, 40);
  expect(await audit(steps)).toMatchObject({ overlaps: 0, jumps: 0, spins: 0 });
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
  const town = readScene(readFileSync('assets/samples/town.scene.json'));
  const scene = {
    ...town,
    spawners: [
      ...town.spawners,
      {
        ...town.spawners[0],
        id: 'walkers',
        pedestrians: true,
        to: undefined,
        vehicles: [],
        interval: { min: 15, max: 25 },
      },
    ],
  };
  const loop = await baked(scene, { seconds: 40, loop: true, without: SCENERY });
  const steps = overSeam(scene, loop, 40);
  expect(await audit(steps)).toMatchObject({ overlaps: 0, jumps: 0, spins: 0 });
  expect(steps[400].length).toBeGreaterThan(45);
  const atSeam = endsIn(steps.slice(399, 401)).length;
  expect(atSeam).toBeLessThan(4);
});

test('trains loop with their barriers', async () => {
  const scene = levelCrossing(1, [spawner('west', 200), spawner('north', 6)]);
  const scheduled = {
    ...scene,
    spawners: scene.spawners.map((own, at) => (at ? own : { ...own, interval: { min: 60, max: 60 } })),
  };
  const loop = await baked(scheduled, { seconds: 60, loop: true, without: SCENERY });
  expect(await errorsIn(loop.glb)).toEqual([]);
  const steps = overSeam(scheduled, loop, 60);
  expect(await audit(steps)).toMatchObject({ overlaps: 0, jumps: 0 });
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
