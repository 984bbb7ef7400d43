import { expect, test } from 'vitest';
import { cuesCalled } from '../../app/scene/cues';
import { setObstacle } from '../../sim/blockages/survey';
import { reportCues } from '../../sim/cues/report';
import { Simulation } from '../../sim/run/simulation';
import { node, road } from '../support/random-roads';
import { advance, spawner } from '../support/runs';
import { act, at, cleanRun, entering, stage, timed } from './cue-support';

const SPAWN = act('spawn', 'from-side');
const box = (position, rest = {}) => [{ id: 'box', position, ...rest }];
const THIN = { size: { x: 1, y: 3, z: 4 } };
const firings = ({ world }) => world.state.cues.firings;
const withPlayerAt = (scene, position) => ({ ...scene, players: [{ ...scene.players[0], position }] });

test('a cue fires at its time, time 0 too, and its actions after their delays', async () => {
  const { side, simulation } = await cleanRun(
    stage({ cues: [timed(0, SPAWN), timed(5.5, SPAWN, { ...SPAWN, after: 7 })] }),
    20,
  );
  expect(side).toEqual([0, 5.5, 12.5]);
  expect([...reportCues(simulation.world).firedAt]).toEqual([['at-0', 0], ['at-5.5', 5.5]]); // prettier-ignore
});

test('a cue is called by its id or its name, as often as you like', async () => {
  const scene = stage({
    cues: [
      { id: 'cue-1', actions: [SPAWN] },
      { id: 'go', name: 'Go!', actions: [SPAWN] },
    ],
  });
  const calls = { 3: 'Cue 1', 8: 'Go!', 13: 'go', 16: 'nobody' };
  const { side } = await cleanRun(scene, 20, (_, simulation) => {
    for (const { id } of cuesCalled(scene, calls[simulation.time] ?? '')) simulation.fire(id);
  });
  expect(side).toEqual([3.1, 8.1, 13.1]);
});

test('nothing fires during the warm-up, and a call made then fires as it ends', () => {
  const cues = [entering({ who: 'vehicle' }, SPAWN), { id: 'early', actions: [SPAWN] }];
  const simulation = new Simulation(stage({ settings: { warmUp: 30 }, volumes: box(at(100, 0)), cues }));
  simulation.fire('early');
  expect(firings(advance(simulation, 29.9))).toBe(0);
  expect(reportCues(advance(simulation, 0.1).world).firedAt.get('early')).toBe(0);
});

test('a vehicle fires a cue as its nose reaches the volume, once', async () => {
  let reachedAt;
  const scene = stage({ volumes: box(at(200, 0)), cues: [entering({ who: 'vehicle' }, SPAWN)] });
  const { side } = await cleanRun(scene, 30, (rows, { time }) => {
    if (rows.some(({ x, length }) => x + length / 2 >= 192)) reachedAt ??= time;
  });
  expect(side).toHaveLength(1);
  expect(reachedAt - side[0]).toBeCloseTo(0.1);
});

test.each([
  ['of one type', { type: 'bus' }, 3],
  ['from one spawner', { from: 'cars' }, 4],
  ['of any kind', {}, 7],
])('a repeating cue fires once for each vehicle %s', async (_, chosen, count) => {
  const spawners = [
    spawner('main', 5, 5, { id: 'cars', count: 4, vehicles: ['sedan'] }),
    spawner('main', 7, 7, { id: 'buses', count: 3, vehicles: ['bus'] }),
  ];
  const cues = [entering({ who: 'vehicle', repeats: true, ...chosen })];
  const volumes = box(at(200, 0), { size: { x: 90, y: 4, z: 10 }, heading: 20 });
  expect(firings((await cleanRun(stage({ spawners, volumes, cues }), 50)).simulation)).toBe(count);
});

test('a cue sends a hero, which alone fires the cue that waits for it', async () => {
  const heroes = [{ id: 'truck', position: at(20, 50), route: [at(380, 50)] }];
  const cues = [
    timed(15, act('spawn', 'truck')),
    entering({ who: 'vehicle', from: 'truck' }, act('stop', 'from-main')),
  ];
  const volumes = box(at(100, 25), { size: { x: 10, y: 4, z: 80 } });
  const { main, side, simulation } = await cleanRun(stage({ heroes, volumes, cues }), 40);
  expect(side).toEqual([15]);
  expect(reportCues(simulation.world).firedAt.get('entry')).toBeGreaterThan(24);
  expect(main.at(-1)).toBe(24);
});

test.each([3, 123.4, 399])('a thin volume at %d m misses no tiny vehicle at the highest speed', (x) => {
  const scene = stage({
    vehicleTypes: [{ id: 'dart', length: 1, width: 0.5, maxSpeed: 100, acceleration: 5 }],
    spawners: [spawner('main', 3, 4, { count: 10, vehicles: ['dart'], speed: { min: 90, max: 100 } })],
    volumes: box(at(x, 0), THIN),
    cues: [entering({ who: 'vehicle', repeats: true })],
  });
  expect(firings(advance(new Simulation(scene), 60))).toBe(10);
});

test.each([
  ['the other lane', at(200, -1.75), { size: { x: 20, y: 4, z: 3 } }],
  ['a bridge overhead', at(200, 0, 5), {}],
])('a volume on %s is not entered', (_, position, rest) => {
  const roads = { paths: [], nodes: [node('w', 0, 0), node('e', 400, 0)], roads: [road('w', 'e')] };
  const scene = stage({
    ...roads,
    spawners: [spawner('w', 4)],
    volumes: box(position, rest),
    cues: [entering({ who: 'vehicle' })],
  });
  expect(firings(advance(new Simulation(scene), 30))).toBe(0);
  expect(
    firings(advance(new Simulation({ ...scene, volumes: [{ ...scene.volumes[0], position: at(200, 1.75) }] }), 30)),
  ).toBe(1);
});

test('a player marker fires a cue by stepping in or by flying through, and not by leaving or staying', async () => {
  const players = [{ id: 'me', position: at(0, 20) }];
  const scene = stage({ players, volumes: box(at(100, 20), THIN), cues: [entering({ repeats: true }, SPAWN)] });
  const moves = { 2: 98, 4: 100, 6: 100.2, 8: 300, 12: -900 };
  const { side } = await cleanRun(scene, 20, (_, simulation) => {
    if (simulation.time in moves) simulation.edit(withPlayerAt(scene, at(moves[simulation.time], 20)));
  });
  expect(side).toEqual([4.1, 12.1]);
});

test.each([
  ['flagged as the player', 'car', { isPlayer: true }, {}, 1],
  ['named for a marker', 'me', {}, { from: 'me' }, 1],
  ['that is some other player', 'car', { isPlayer: true }, { from: 'me' }, 0],
  ['that is no player', 'crate', {}, {}, 0],
])("a game's obstacle %s", (_, name, rest, when, count) => {
  const players = [{ id: 'me', position: at(0, 20) }];
  const scene = stage({ players, volumes: box(at(105, 20), THIN), cues: [entering(when)] });
  const simulation = advance(new Simulation(scene), 2, ({ world, time }) =>
    setObstacle(world, name, { position: at(100 * time, 20), heading: 90, length: 4, width: 2, speed: 100, ...rest }),
  );
  expect(firings(simulation)).toBe(count);
});

test('a spent cue stays spent through edits, until its trigger is changed', () => {
  const scene = stage({ volumes: box(at(50, 0)), cues: [entering({ who: 'vehicle' }, SPAWN)] });
  const simulation = advance(new Simulation(scene), 10);
  const [cue] = scene.cues;
  simulation.edit({ ...scene, paths: scene.paths.toReversed(), cues: [{ ...cue, name: 'Renamed' }] });
  expect(firings(advance(simulation, 10))).toBe(1);
  simulation.edit({ ...scene, cues: [{ ...cue, when: { ...cue.when, from: 'from-main' } }] });
  expect(firings(advance(simulation, 10))).toBe(2);
});

test.each([
  ['is kept as it was', [{ ...SPAWN, after: 10 }], [11]],
  ['is given a longer delay', [{ ...SPAWN, after: 15 }], [16]],
  ['is given a delay that has passed', [{ ...SPAWN, after: 1 }], [5.1]],
  ['is deleted', [], []],
])('a delayed action that %s meanwhile', async (_, actions, times) => {
  const scene = stage({ cues: [timed(1, { ...SPAWN, after: 10 })] });
  const { side } = await cleanRun(scene, 20, (_rows, simulation) => {
    if (simulation.time === 5) simulation.edit(stage({ cues: [timed(1, ...actions)] }));
  });
  expect(side).toEqual(times);
});
