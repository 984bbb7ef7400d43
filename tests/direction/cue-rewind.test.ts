import { expect, test } from 'vitest';
import { Recording } from '../../sim/rewind/recording';
import { Simulation } from '../../sim/run/simulation';
import { traceText } from '../../sim/run/trace';
import { act, at, entering, stage, timed } from './cue-support';

const scene = stage({
  crossings: [{ id: 'lights', position: at(120, 0) }],
  closures: [{ id: 'works', position: at(250, 0), closed: false }],
  volumes: [
    { id: 'box', position: at(60, 20) },
    { id: 'gate', position: at(200, 0) },
  ],
  players: [{ id: 'me', position: at(0, 20) }],
  cues: [
    timed(12, act('force', 'lights'), act('release', 'lights', { after: 25 })),
    entering({}, act('close', 'works'), act('rate', 'from-main', { scale: 2, after: 15 })),
    { ...entering({ who: 'vehicle', volume: 'gate', repeats: true }, act('spawn', 'from-side')), id: 'each' },
    { id: 'clear', name: 'Clear', actions: [act('reopen', 'works'), act('start', 'from-side', { after: 20 })] },
  ],
});
const walkedIn = { ...scene, players: [{ ...scene.players[0], position: at(60, 20) }] };

function playTo(recording, end, each = (_step) => {}) {
  const moments = new Map();
  for (recording.settle(); recording.simulation.world.state.step < end;) {
    recording.step();
    const { step } = recording.simulation.world.state;
    each(step);
    moments.set(step, traceText(recording.simulation));
  }
  return moments;
}

function recorded() {
  const recording = new Recording(new Simulation(scene), () => 0);
  const moments = playTo(recording, 900, (step) => {
    if (step === 200) recording.edit(walkedIn);
    if (step === 550) recording.fire('clear');
  });
  return { recording, moments };
}
const cueMarks = ({ marks }) =>
  marks.happenings.marks.flatMap(({ kind, cueId, label, time }) =>
    kind === 'cue' && cueId !== 'each' ? `${label} ${time}` : [],
  );

test('rewinding across cues of every trigger repeats the run exactly, and marks each firing once', () => {
  const { recording, moments } = recorded();
  const end = recording.simulation.snapshot().state;
  for (const from of [549, 0, 310, 550, 620]) {
    recording.seek(from);
    expect([...playTo(recording, 900)]).toEqual([...moments].slice(from));
    expect(recording.simulation.world.state.cues).toEqual(end.cues);
  }
  expect(cueMarks(recording)).toEqual(['at-12 12', 'entry 20.1', 'Clear 55']);
});

test('a firing in the past starts another future, with the scene as it is now', () => {
  const { recording, moments } = recorded();
  recording.seek(150);
  recording.fire('clear');
  expect(recording).toMatchObject({ end: 150, hasEditsAhead: false });
  expect(recording.simulation.world.scene).toEqual(walkedIn);
  const other = playTo(recording, 900);
  expect(other.get(900)).not.toBe(moments.get(900));
  expect(cueMarks(recording)).toEqual(['at-12 12', 'Clear 15', 'entry 15.1']);
  recording.seek(0);
  expect([...playTo(recording, 900)].slice(150)).toEqual([...other]);
});
