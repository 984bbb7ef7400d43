import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createScene } from '../../app/scene/complete';
import { readScene } from '../../app/scene/read';
import { Observer } from '../../sim/measures/observer';
import { PAST_STEPS, Recording } from '../../sim/rewind/recording';
import { TimelineSent } from '../../sim/rewind/timeline-sent';
import { Simulation } from '../../sim/run/simulation';
import { traceRows, traceText } from '../../sim/run/trace';
import { bytesOf } from '../../sim/state/copy';
import { PROJECT } from '../support/project';
import { randomEdit } from '../support/random-edits';
import { dice, randomScene } from '../support/random-scenes';
import { path, spawner } from '../support/runs';
import { withSettings } from '../support/scene-variants';

/** Each step takes a millisecond by this clock. */
function record(scene, mostBytes?) {
  let now = 0;
  return new Recording(new Simulation(scene), () => now++, mostBytes);
}

const stepOf = ({ simulation }) => simulation.world.state.step;

function playTo(recording, step, eachStep = (_step) => {}) {
  while (stepOf(recording) < step) {
    recording.step();
    recording.settle();
    eachStep(stepOf(recording));
  }
  return recording;
}

function seek(recording, step) {
  recording.seek(step);
  recording.settle();
  return recording;
}

/** Plays with edits, then goes back and forth, and expects every moment to be as it was the first time. */
function expectRepeats(scene, steps, editAt, every = 1) {
  const recording = record(scene);
  const { simulation } = recording;
  const first = new Map([[0, traceText(playTo(recording, 0).simulation)]]);
  playTo(recording, steps, (step) => {
    for (const edit of editAt(step)) recording.edit((scene = edit(scene)));
    if (step % every === 0) first.set(step, traceText(simulation));
  });
  const [totals, { citizens }] = [simulation.totals, simulation.snapshot().state];
  const check = (step) =>
    expect(!first.has(step) || traceText(simulation) === first.get(step), `step ${step}`).toBe(true);
  for (const share of [0.5, 0.95, 0.2, 0.25, 1, 0]) check(stepOf(seek(recording, share * steps)));
  playTo(recording, steps, check);
  expect(simulation.totals).toEqual(totals);
  expect(simulation.world.state.citizens).toEqual(citizens);
  return [...first.values()].join('');
}

test.each([1, 2, 3])('rewinding repeats run %i across its edits', (seed) => {
  const roll = dice(seed);
  const edit = (scene) => randomEdit(scene, roll);
  const scene = withSettings(randomScene(seed), { warmUp: 3 });
  expectRepeats(scene, 600, (step) => (step % 150 === 0 ? [edit, edit] : roll.chance(0.01) ? [edit] : []));
});

test('rewinding repeats a town with citizens, buses and trains across its edits', () => {
  const town = readScene(readFileSync(join(PROJECT, 'assets/samples/living-town.scene.json')));
  const shifted = (node) => ({ ...node, position: { ...node.position, x: node.position.x + 1 } });
  const edits = {
    130: (scene) => ({ ...scene, nodes: scene.nodes.with(3, shifted(scene.nodes[3])) }),
    250: (scene) => ({ ...scene, buildings: scene.buildings.slice(5) }),
    370: (scene) => withSettings(scene, { ambientVehicles: 20 }),
    410: (scene) => ({ ...scene, lines: scene.lines.map((line) => ({ ...line, headway: 60 })) }),
  };
  const trace = expectRepeats(town, 600, (step) => (edits[step] ? [edits[step]] : []), 10);
  for (const kind of ['train', 'bus', 'pedestrian', 'sedan']) expect(trace.includes(`,${kind}\n`), kind).toBe(true);
});

const lane = (z = 0) =>
  path('main', [
    [0, z],
    [400, z],
  ]);
const street = createScene({ paths: [lane()], spawners: [spawner('main', 3)] });
const stopped = { ...street, spawners: [{ ...street.spawners[0], count: 1 }] };

test('an edit in the past keeps the cars, drops the future and brings later edits forward', () => {
  const recording = playTo(record(street), 300);
  const slowed = { ...street, paths: [{ ...street.paths[0], speedLimit: 5 }] };
  recording.edit(slowed, 'Slow Down');
  seek(playTo(recording, 400), 150);
  const cars = traceRows(recording.simulation).map(({ id, x }) => [id, x]);
  expect([recording.end, recording.hasEditsAhead, recording.simulation.world.scene]).toEqual([400, true, street]);

  recording.edit({ ...slowed, spawners: stopped.spawners }, 'Stop Spawning');
  expect(traceRows(recording.simulation).map(({ id, x }) => [id, x])).toEqual(cars);
  expect([recording.end, recording.hasEditsAhead]).toEqual([150, false]);
  expect(recording.marks.happenings.marks).toEqual([{ kind: 'edit', time: 15, label: 'Stop Spawning' }]);
  const later = traceRows(playTo(recording, 250).simulation);
  expect(later.map(({ speed }) => speed < 5.1)).toEqual(cars.map(() => true));
  expect(traceRows(playTo(seek(recording, 20), 250).simulation)).toEqual(later);
});

test('the past is the last half hour, and thins out to fit its memory', () => {
  const mostBytes = 12 * bytesOf(playTo(record(street), 600).simulation.world.state);
  const recording = playTo(record(street, mostBytes), PAST_STEPS + 3000);
  expect(recording.keyframes.bytes).toBeLessThanOrEqual(mostBytes);
  expect(stepOf(seek(recording, 0))).toBe(3000);
  expect(traceText(recording.simulation)).toBe(traceText(playTo(record(street), 3000).simulation));
});

test('with room for few keyframes, the past gets shorter', () => {
  const recording = playTo(record(street, 1), 12_000);
  expect(recording.start).toBeGreaterThan(6000);
  expect(stepOf(seek(recording, 0))).toBe(recording.start);
});

test('jams and removals are marked where they happen, and an ordinary red light is not', () => {
  const crossing = (red) => ({
    id: 'lights',
    position: { x: 200, y: 0, z: 0 },
    signal: {
      phases: [
        { go: ['north'], green: red },
        { go: ['west'], green: 25 },
      ],
    },
  });
  const sceneWith = (red) =>
    createScene({ paths: [lane()], spawners: [spawner('main', 6)], crossings: [crossing(red)] });
  expect(playTo(record(sceneWith(25)), 3000).marks.happenings).toEqual({ marks: [], jams: [] });

  const recording = playTo(record(sceneWith(300)), 2000);
  recording.edit(createScene(), 'Delete');
  const { marks, jams } = recording.marks.happenings;
  expect(marks.map(({ kind }) => kind)).toEqual(['jam', 'edit', 'removal']);
  expect(Math.abs(marks[0].position.x - 190)).toBeLessThan(10);
  expect(jams.at(-1).vehicles).toBeGreaterThan(jams[0].vehicles);
});

test('lanes that later edits moved are sent for as long as they are driven', () => {
  const recording = playTo(record(street), 50);
  recording.edit(createScene({ paths: [lane(40)], spawners: street.spawners }));
  const sent = new TimelineSent();
  expect(sent.changes(playTo(recording, 80), 0).former).toBeUndefined();
  expect(sent.changes(seek(recording, 20), 0).former.ends).toHaveLength(1);
  expect(sent.changes(playTo(recording, 60), 0).former).toBeNull();
});

test.each(['scene', 'selection'])(
  'the %s chart shows the past up to the moment on show, and counts nothing twice',
  (of) => {
    const [recording, observer] = [record(street), new Observer()];
    const { simulation } = recording;
    observer.select([{ kind: 'paths', id: 'main' }], 1);
    const historyAt = (step) => {
      while (stepOf(recording) < step) recording.step(() => observer.step(simulation));
      observer.noteJump(simulation.world);
      return observer.read(simulation.world, () => 0).histories[of];
    };
    const [early, whole] = [historyAt(200), historyAt(600)];
    expect([whole.time.length, whole.passed.at(-1) > 0]).toEqual([61, true]);
    seek(recording, 200);
    expect(historyAt(200)).toEqual(early);
    expect(historyAt(600)).toEqual(whole);
    seek(recording, 200).edit(street);
    observer.noteEdit(simulation.world);
    expect(historyAt(600)).toEqual(whole);
  },
);

test('an edit of a setting compiles no lanes, whatever was edited before', () => {
  const recording = playTo(record(street), 10);
  const moved = { ...street, paths: [lane(40)] };
  recording.edit(moved);
  const { lanes } = recording.simulation.world.network;
  recording.edit(withSettings(moved, { trafficScale: 2 }));
  expect(recording.simulation.world.network.lanes === lanes).toBe(true);
});
