import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { readScene } from '../../app/scene/read';
import { isClosed } from '../../sim/blockages/survey';
import { auditedRun } from '../support/runs';

const scene = readScene(readFileSync(new URL('../../assets/samples/bridge-jam.scene.json', import.meta.url)));
const [ENTERS, CLEARS, ENDS] = [20, 90, 150];

it('the Bridge Jam sample jams when the player arrives, and clears on its named cue', async () => {
  const moments = [];
  const { verdict, simulation } = await auditedRun(scene, ENDS, {
    watch(rows, run) {
      const { time, world } = run;
      if (time === ENTERS)
        run.edit({ ...scene, players: [{ ...scene.players[0], position: scene.volumes[0].position }] });
      if (time === CLEARS) run.fire('clear');
      const hero = world.state.cast.roles.get('slow-truck');
      const truck = rows.find(({ id }) => id === world.state.vehicles.id[hero?.slot]);
      const queue = rows.filter(({ x, z, speed }) => x < 0 && z > 0 && z < 9 && speed < 4).length;
      moments.push({ time, queue, truck, closed: isClosed(world, scene.closures[0]) });
    },
  });
  const between = (from, to) => moments.filter(({ time }) => time > from && time <= to);
  const longest = (from, to) => Math.max(...between(from, to).map(({ queue }) => queue));

  expect(between(0, ENTERS - 1).some(({ closed, truck }) => closed || truck)).toBe(false);
  expect(longest(0, ENTERS)).toBe(0);
  expect(between(ENTERS + 1, CLEARS - 1).every(({ closed }) => closed)).toBe(true);
  expect(between(ENTERS, ENTERS + 10).some(({ truck }) => truck?.kind === 'truck' && truck.z < 9)).toBe(true);
  expect(between(ENTERS, CLEARS).some(({ truck }) => truck?.x > 40)).toBe(true);
  expect(longest(ENTERS, ENTERS + 50)).toBeGreaterThan(7);
  expect(longest(CLEARS - 5, CLEARS)).toBeGreaterThan(15);
  expect(between(CLEARS + 1, ENDS).some(({ closed }) => closed)).toBe(false);
  expect(longest(ENDS - 20, ENDS)).toBe(0);
  expect(verdict).toMatchObject({ clean: true });
  expect(simulation.totals.removed).toBe(0);
});
