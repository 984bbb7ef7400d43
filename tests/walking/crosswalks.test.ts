import { describe, expect, test } from 'vitest';
import { createScene } from '../../app/scene/complete';
import { LIGHT } from '../../sim/protocol/frame';
import { isBarrierDown } from '../../sim/rail/level-crossings';
import { colourOf } from '../../sim/signals/lights';
import { walkMapOf } from '../../sim/walking/walk-map';
import { levelCrossing } from '../rail/railways';
import { path, spawner } from '../support/runs';
import { at, crossroads, footpath, midBlock, walkedRun, walkers } from './streets';

const VARIANTS = [{ seed: 1 }, { seed: 2, drivingSide: 'left' }];
const SLOW = 60_000;

function expectSafe({ verdict, simulation, people }) {
  expect(verdict).toMatchObject({ clean: true, examples: [] });
  expect(simulation.totals.removed).toBe(0);
  expect(people.longestStride).toBeLessThan(0.2);
}

describe.each(VARIANTS)('%o', (settings) => {
  test.each(['street', 'avenue'])(
    'with a walker a second at an unsignalled crosswalk on a busy %s, nobody waits over 60 s',
    async (type) => {
      const run = await walkedRun(midBlock(settings, { type }), 160);
      expectSafe(run);
      expect(run.people.longestWait).toBeLessThanOrEqual(60);
      expect(run.verdict.longestStandstill).toBeLessThanOrEqual(60);
      expect(run.people.finished).toBeGreaterThan(70);
      expect(run.simulation.totals.arrived).toBeGreaterThan(25);
    },
    SLOW,
  );

  test.each(['priority', 'signal'])(
    'no car or bus touches a pedestrian at a %s junction, and both get through',
    async (control) => {
      const run = await walkedRun(crossroads(settings, { node: { control }, cars: 16, people: 6 }), 170);
      expectSafe(run);
      expect(run.people.longestWait).toBeLessThanOrEqual(60);
      expect(run.people.finished).toBeGreaterThan(20);
      expect(run.simulation.totals.arrived).toBeGreaterThan(20);
    },
    SLOW,
  );

  test(
    'a footpath gets a crosswalk over a road and over a path',
    async () => {
      const scene = createScene({
        settings,
        nodes: [
          { id: 'w', position: at(-100, 0) },
          { id: 'e', position: at(100, 0) },
        ],
        roads: [{ id: 'road', from: 'w', to: 'e', type: 'avenue' }],
        paths: [path('lane', [[-100, 40], [100, 20]]), footpath('foot', [[-10, -20], [5, 45]])], // prettier-ignore
        spawners: [spawner('w', 3), spawner('e', 3), spawner('lane', 4), walkers('foot', 3)],
      });
      const run = await walkedRun(scene, 140);
      expectSafe(run);
      expect(walkMapOf(run.simulation.world).crosswalks).toHaveLength(2);
      expect(run.people.finished).toBeGreaterThan(10);
    },
    SLOW,
  );
});

/** Runs a signalled crossroads, and gives the phase and the walk light at each moment that an empty crosswalk was entered. */
async function steppingsOut(signal) {
  const seen = [];
  let before = new Set();
  const scene = crossroads({}, { node: { control: 'signal', signal }, cars: 30, people: 8 });
  const run = await walkedRun(scene, 150, (_, { world }) => {
    const now = new Set(world.state.walking.crossing.keys());
    for (const crosswalk of [...now].filter((each) => !before.has(each))) {
      const { lights, crosswalks } = walkMapOf(world);
      const { armId } = crosswalks[crosswalk];
      seen.push({ armId, phase: world.state.signals[0].phase, light: colourOf(world, lights[crosswalk]) });
    }
    before = now;
  });
  expectSafe(run);
  expect(new Set(seen.map(({ armId }) => armId)).size).toBe(4);
  expect(seen.filter(({ light }) => light === LIGHT.red)).toEqual([]);
  return seen;
}

const [ACROSS, ALONG] = [['north-road', 'south-road'], ['east-road', 'west-road']]; // prettier-ignore
const twoPhases = (rest = {}) => [ACROSS, ALONG].map((go) => ({ go, green: 15, ...rest }));

test.each([false, true])(
  'people cross beside the traffic that has the green (actuated: %s)',
  async (actuated) => {
    for (const { armId, phase } of await steppingsOut({ actuated, phases: twoPhases() })) {
      expect([ALONG, ACROSS][phase]).toContain(armId);
    }
  },
  SLOW,
);

test(
  'a phase that names every crosswalk, where the others name none, is an all-walk phase',
  async () => {
    const phases = [...twoPhases({ walk: [] }), { green: 10, walk: [...ACROSS, ...ALONG] }];
    expect(new Set((await steppingsOut({ phases })).map(({ phase }) => phase))).toEqual(new Set([2]));
  },
  SLOW,
);

test(
  "a level crossing's barriers stop walkers, and no train passes until they are off it",
  async () => {
    const spawners = [spawner('west', 50), spawner('north', 15), walkers('x', 2, { to: ['light', 'north'] })];
    let [whileShut, crossed] = [0, 0];
    const run = await walkedRun(levelCrossing(1, spawners), 170, (rows, { world }) => {
      const onTracks = rows.filter(({ kind, z }) => kind === 'pedestrian' && Math.abs(z) < 3.5).length;
      const isPassing = rows.some(({ kind, x }) => kind === 'train' && Math.abs(x) < 30);
      crossed += onTracks;
      whileShut += Number(isPassing && isBarrierDown(world, 'x'));
      if (isPassing) expect(onTracks).toBe(0);
    });
    expectSafe(run);
    expect(whileShut).toBeGreaterThan(0);
    expect(crossed).toBeGreaterThan(0);
  },
  SLOW,
);
