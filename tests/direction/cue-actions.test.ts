import { expect, test } from 'vitest';
import { createScene } from '../../app/scene/complete';
import { movementIndex } from '../../app/signals/movements';
import { ordersComing } from '../../sim/cues/coming';
import { reportCues } from '../../sim/cues/report';
import { LIGHT } from '../../sim/protocol/frame';
import { vehiclesOnRoad } from '../../sim/run/poses';
import { reportSignals } from '../../sim/run/signal-frames';
import { Simulation } from '../../sim/run/simulation';
import { forecast } from '../../sim/signals/forecast';
import { reasonOf } from '../../sim/why/reason';
import { dice } from '../support/random-scenes';
import { advance, path, spawner } from '../support/runs';
import { act, at, cleanRun, stage, timed } from './cue-support';

test('a spawner that waits for a cue runs from its start to its stop', async () => {
  const cues = [timed(10, act('start', 'from-side'), act('stop', 'from-main')), timed(20, act('stop', 'from-side'))];
  const stopped = {};
  const { main, side } = await cleanRun(
    stage({ cues }),
    30,
    (_, { time, world }) => (stopped[time] = reportCues(world).stoppedIds),
  );
  expect([main, side]).toEqual([[0, 4, 8], [10, 14, 18]]); // prettier-ignore
  expect([stopped[5], stopped[15]]).toEqual([['from-side'], ['from-main']]);
});

test("a start overrides a spawner's own, keeps an end that is still to come, and outlasts one that has passed", async () => {
  const spawners = [spawner('main', 4, 4, { start: 10, end: 11 })];
  const cues = [2, 20].map((time) => timed(time, act('start', 'from-main')));
  expect((await cleanRun(stage({ spawners, cues }), 26)).main).toEqual([2, 6, 10, 20, 24]);
});

test('a rate is a multiple of the own one, and 0 pauses', async () => {
  const cues = Object.entries({ 8: 2, 15: 0, 25: 0.5 }).map(([time, scale]) =>
    timed(+time, act('rate', 'from-main', { scale })),
  );
  expect((await cleanRun(stage({ cues }), 40)).main).toEqual([0, 4, 8, 10, 12, 14, 29, 37]);
});

test('single spawns come on top of any limit, each when there is room', async () => {
  const spawners = [spawner('main', 4, 4, { count: 1, maxAlive: 1 })];
  const cues = [timed(5, ...Array(3).fill(act('spawn', 'from-main')))];
  const { main } = await cleanRun(stage({ spawners, cues }), 20);
  expect(main).toHaveLength(4);
  expect(main[1]).toBe(5);
});

test('closing holds traffic at the cones, and reopening lets it go', async () => {
  const closures = [{ id: 'works', position: at(200, 0), closed: false }];
  const cues = [timed(2, act('close', 'works'), act('reopen', 'works', { after: 38 }))];
  const moments = {};
  await cleanRun(stage({ closures, cues }), 55, (rows, { time, world }) => {
    moments[time] = [rows.some(({ x }) => x > 200), reportCues(world).closedIds];
  });
  expect([moments[1], moments[39], moments[50]]).toEqual([[false, []], [false, ['works']], [true, []]]); // prettier-ignore
});

const TWO_PHASES = [{ go: ['west'], green: 20 }, { go: ['north'], green: 20 }]; // prettier-ignore
const crossroads = (cues, signal = {}) =>
  createScene({
    paths: [path('main', [[-150, 0], [150, 0]]), path('side', [[0, -150], [0, 150]])], // prettier-ignore
    spawners: [spawner('main', 4, 6), spawner('side', 4, 6)],
    crossings: [{ id: 'lights', position: at(0, 0), signal: { phases: TWO_PHASES, ...signal } }],
    cues,
  });
const WAYS = [['west', 'east'], ['north', 'south']].map(([from, to]) => movementIndex(from, to)); // prettier-ignore
const signalOf = (world) => reportSignals(world, ['lights'])[0];
const force = (phase) => act('force', 'lights', { phase });
const RELEASE = act('release', 'lights');

/** Each change of the two ways' lights, as "time colours". */
async function lightsIn(scene, seconds, watch = (_rows, _simulation) => {}) {
  const changes = [];
  await cleanRun(scene, seconds, (rows, simulation) => {
    const colours = WAYS.map((way) => 'ryg'[signalOf(simulation.world).lights[way]]).join('');
    if (!changes.at(-1)?.endsWith(colours)) changes.push(`${simulation.time} ${colours}`);
    watch(rows, simulation);
  });
  return changes;
}

test.each([
  ['another phase', 1, ['0 gr', '10 yr', '13 rr', '14.5 rg', '60 ry', '63 rr', '64.5 gr']],
  ['the phase that is green', 0, ['0 gr', '60 yr', '63 rr', '64.5 rg']],
  ['all red', undefined, ['0 gr', '10 yr', '13 rr', '60 rg']],
  ['a phase that it does not have', 5, ['0 gr', '20 yr', '23 rr', '24.5 rg', '44.5 ry', '47.5 rr', '49 gr']],
])('forcing %s, and releasing it', async (_, phase, changes) => {
  expect(await lightsIn(crossroads([timed(10, force(phase)), timed(60, RELEASE)]), 66)).toEqual(changes);
});

test('a released signal regains its schedule', () => {
  const [cued, plain] = [[timed(10, force(1)), timed(83, RELEASE)], []].map((cues) =>
    advance(new Simulation(crossroads(cues)), 250),
  );
  expect(signalOf(cued.world)).toMatchObject({ ...signalOf(plain.world), queued: expect.anything() });
});

const OVERLAPPING = [{ go: ['west'], green: 8 }, { go: ['west', 'east'], green: 8 }, { go: ['north'], green: 8 }]; // prettier-ignore
test.each([
  [1, { phases: OVERLAPPING }],
  [2, { phases: OVERLAPPING, actuated: true }],
])('no order of forcing, releasing and retiming skips a yellow or an all-red (seed %i)', async (seed, signal) => {
  const roll = dice(seed);
  const orders = [force(0), force(1), force(2), force(undefined), RELEASE, RELEASE];
  const cues = Array.from({ length: 50 }, (_, index) => ({
    ...timed(roll.between(0, 200), roll.pick(orders)),
    id: `c${index}`,
  }));
  const changes = await lightsIn(crossroads(cues, signal), 200, (_, simulation) => {
    const phases = signal.phases.map((phase) => ({ ...phase, green: roll.between(4, 12) }));
    if (roll.chance(0.005)) simulation.edit(crossroads(cues, { ...signal, phases }));
  });
  const lasts = changes.slice(1).map((change, index) => parseFloat(change) - parseFloat(changes[index]) + 1e-6);
  const colours = changes.map((change) => change.slice(-2));
  expect(colours.join(' ')).toMatch(/^(gr yr rr |rg ry rr |rr ){8,}((gr|rg) ?(yr|ry)? ?(rr)?)$/);
  expect(
    lasts.filter((seconds, index) => seconds < (colours[index].includes('y') ? 3 : colours[index] === 'rr' ? 1.5 : 0)),
  ).toEqual([]);
});

test('the countdown, the forecast and a waiting driver all say that a signal is held', () => {
  const { world } = advance(new Simulation(crossroads([timed(5, force(1))])), 40);
  expect(reportCues(world).forcedIds).toEqual(['lights']);
  expect(signalOf(world)).toMatchObject({ phase: 1, stage: 'green', remaining: Infinity });
  expect(signalOf(world).lights[WAYS[0]]).toBe(LIGHT.red);
  const coming = WAYS.map((way) => forecast(world.state.signals[0], world.network.signals[0], way, 400, 2000));
  expect(coming).toEqual(['red', 'green'].map((colour) => [{ colour, start: 40, end: 200 }]));
  const reasons = vehiclesOnRoad(world).map((vehicle) => reasonOf(world, vehicle));
  expect(reasons.filter(({ kind }) => kind === 'light')).toMatchObject([{ seconds: Infinity, isForced: true }]);
});

test('the forecast and a waiting driver count on what cues are sure to do', () => {
  const cues = [timed(5, force(1), { ...RELEASE, after: 55 }), timed(68, force(undefined))];
  const { world } = advance(new Simulation(crossroads(cues)), 40);
  const [plan] = world.network.signals;
  const bands = forecast(world.state.signals[0], plan, WAYS[0], 400, 2000, ordersComing(world, plan));
  expect(bands.map(({ colour, end }) => `${colour} ${end}`)).toEqual(['red 64.5', 'green 68', 'yellow 71', 'red 200']);
  const reason = vehiclesOnRoad(world)
    .map((vehicle) => reasonOf(world, vehicle))
    .find(({ kind }) => kind === 'light');
  expect(reason.seconds).toBeCloseTo(24.5);
});

test('a signal whose held phase is deleted runs again', () => {
  const cues = [timed(0, force(2))];
  const simulation = advance(new Simulation(crossroads(cues, { phases: OVERLAPPING })), 20);
  simulation.edit(crossroads(cues));
  expect(reportCues(simulation.world).forcedIds).toEqual([]);
  expect(signalOf(simulation.world).remaining).toBeLessThan(60);
});
