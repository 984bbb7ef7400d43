import { expect, test } from 'vitest';
import { createScene } from '../../app/scene/complete';
import { movementIndex } from '../../app/signals/movements';
import { packReport } from '../../sim/run/frames';
import { Simulation } from '../../sim/run/simulation';
import { dice } from '../support/random-scenes';
import { advance, auditedRun, path, spawner } from '../support/runs';
import { watchCrossings } from '../support/signal-watch';

const twoPhases = (green, rest = {}) => [
  { go: ['west'], green, ...rest },
  { go: ['north'], green: 10, ...rest },
];
const crossing = (id, signal, x = 0) => ({ id, position: { x, y: 0, z: 0 }, signal });
const withSignal = (phases, offset = 0) => createScene({ crossings: [crossing('lights', { phases, offset })] });

/** What the west and north arms of the first crossing show, as two of R, Y and G. */
function shown(simulation) {
  const { lights } = packReport(simulation, 0, undefined).signals[0];
  return 'RYG'[lights[movementIndex('west', 'east')]] + 'RYG'[lights[movementIndex('north', 'south')]];
}

/** Each state in turn with its seconds, the unfinished last one left out. */
function sequence(simulation, seconds, eachStep = () => {}) {
  const states = [[shown(simulation), 1]];
  advance(simulation, seconds, () => {
    eachStep();
    if (states.at(-1)[0] === shown(simulation)) states.at(-1)[1]++;
    else states.push([shown(simulation), 1]);
  });
  return states.slice(0, -1).map(([state, steps]) => `${state} ${steps / 10}`);
}

test('phases run green, yellow and all-red from the offset', () => {
  expect(sequence(new Simulation(withSignal(twoPhases(20))), 40)).toEqual([
    'GR 20',
    'YR 3',
    'RR 1.5',
    'RG 10',
    'RY 3',
    'RR 1.5',
  ]);
  expect(sequence(new Simulation(withSignal(twoPhases(20), 6.5)), 27)).toEqual(['RG 2', 'RY 3', 'RR 1.5', 'GR 20']);
});

test('shortening a running green ends it through its whole yellow and all-red', () => {
  const simulation = advance(new Simulation(withSignal(twoPhases(60))), 30);
  simulation.edit(withSignal(twoPhases(5)));
  expect(sequence(simulation, 25)).toEqual(['YR 3', 'RR 1.5', 'RG 10', 'RY 3', 'RR 1.5', 'GR 5']);
});

test('lengthening a running green extends it', () => {
  const simulation = advance(new Simulation(withSignal(twoPhases(20))), 15);
  simulation.edit(withSignal(twoPhases(40)));
  expect(sequence(simulation, 29)).toEqual(['GR 25', 'YR 3']);
});

test('signals on one cycle work their way back to what a fresh run shows', () => {
  const pair = (green, offset) =>
    createScene({
      crossings: [crossing('a', { phases: twoPhases(green), offset }), crossing('b', { phases: twoPhases(green) }, 99)],
    });
  const edited = advance(new Simulation(pair(20, 0)), 95);
  edited.edit(pair(32, 17));
  expect(sequence(advance(edited, 205), 60)).toEqual(sequence(advance(new Simulation(pair(32, 17)), 300), 60));
});

test.each([1, 2, 3, 4, 5, 6])('no edit skips a yellow or an all-red (%i)', (seed) => {
  const { between, pick, chance } = dice(seed);
  const phase = () => ({ go: pick([['west'], ['north'], []]), green: between(1, 15) });
  const plan = () => withSignal(Array.from({ length: between(1, 5) }, phase), between(0, 40));
  const simulation = new Simulation(withSignal(twoPhases(5)));
  const states = sequence(simulation, 600, () => chance(0.03) && simulation.edit(plan())).map((state) =>
    state.split(' '),
  );
  expect(states.length).toBeGreaterThan(30);
  states.slice(0, -1).forEach(([state, seconds], index) => {
    const [next] = states[index + 1];
    if (state.includes('G')) expect(next).toBe(state.replace('G', 'Y'));
    if (state.includes('Y')) expect([seconds, next]).toEqual(['3', 'RR']);
    if (state === 'RR') expect(Number(seconds)).toBeGreaterThanOrEqual(1.5);
  });
});

test('nobody enters on red, even with a yellow too short for the speed', async () => {
  const scene = createScene({
    paths: [
      path('road', [
        [-300, 0],
        [100, 0],
      ]),
    ],
    crossings: [crossing('lights', { phases: twoPhases(9, { yellow: 1 }) })],
    spawners: [spawner('road', 3, 9, { speed: { min: 20, max: 28 } })],
  });
  const { watch, seen } = watchCrossings(scene.crossings);
  const { verdict } = await auditedRun(scene, 600, { watch });
  expect(verdict).toMatchObject({ clean: true, vehiclesBrakingHarshly: 0 });
  expect(seen.entries).toBeGreaterThan(80);
  expect(seen.onRed).toEqual([]);
});

test('a phase can let one turn go and hold the other', () => {
  const paths = [
    path('road', [
      [-100, 0],
      [0, 0],
      [100, 0],
    ]),
    path('left', [[0, -100]], { fork: { from: 'road.1', weight: 1000 } }),
  ];
  const run = (to) => {
    const crossings = [crossing('lights', { phases: [{ go: [{ from: 'west', to }], green: 100 }] })];
    return advance(
      new Simulation(createScene({ paths, crossings, spawners: [spawner('road', 3, 3, { count: 3 })] })),
      60,
    );
  };
  expect(run('north').totals.arrived).toBe(3);
  expect(packReport(run('east'), 0, undefined).signals[0].queued).toBe(3);
});
