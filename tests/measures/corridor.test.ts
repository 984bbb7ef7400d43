import { describe, expect, it } from 'vitest';
import { passagesOf, setGreenWave } from '../../app/edits/green-wave';
import { addBand, plannedBands } from '../../app/signals/bands';
import { findCorridor } from '../../app/signals/corridor';
import { Observer } from '../../sim/measures/observer';
import { CORRIDOR_SECONDS, recent, trackOf, withNews } from '../../sim/protocol/corridor';
import { Simulation } from '../../sim/run/simulation';
import { onPaths, onRoads, ref, SPEED } from '../signals/corridors';
import { advance } from '../support/runs';

/** A run, and the editor's record of one corridor of it. */
function watch(scene, picked) {
  const corridor = findCorridor(scene, [picked]);
  const [simulation, observer] = [new Simulation(scene), new Observer()];
  observer.showCorridor([trackOf(corridor)], 1);
  let past = [];
  function run(seconds) {
    for (let step = 0; step < seconds * 10; step++) observer.step(simulation);
    const news = observer.corridor.takeNews(simulation.world);
    past = withNews(past, news, 0);
    return { past, coming: news.tracks[0].coming };
  }
  return { corridor, simulation, observer, run };
}

function joined(bands, from, until) {
  const all = [];
  for (const { colour, start, end } of bands) addBand(all, colour, Math.max(from, start), Math.min(until, end));
  return all;
}

const shown = (past, row) => past.flatMap(({ bands }) => bands[row]);

describe.each([
  ['paths', onPaths(), ref('paths', 'east')],
  ['roads', onRoads(), ref('roads', 'w-s0')],
])('the record of a corridor on %s', (_, scene, picked) => {
  it('has the lights as planned, and cars that wait at the stop lines and cross them only when let', () => {
    const { corridor, run } = watch(scene, picked);
    const { past } = run(180);
    passagesOf(scene, corridor).forEach((passage, row) => {
      expect(joined(shown(past, row), 0, 180)).toEqual(plannedBands(passage, { start: 0, end: 180 }));
      const passings = past.filter(({ moves }) =>
        moves.some((from, at) => at % 2 === 0 && from < passage.metres && moves[at + 1] >= passage.metres),
      );
      expect(passings.length).toBeGreaterThan(3);
      for (const { bands } of passings) expect(bands[row].some(({ colour }) => colour !== 'red')).toBe(true);
    });
    const { metres } = corridor.signals[0];
    const isWaiting = (from, at, moves) => at % 2 === 0 && from === moves[at + 1] && from < metres && from > metres - 4;
    expect(past.some(({ moves }) => moves.some(isWaiting))).toBe(true);
  });

  it('foretells how the signals catch up with an edit', () => {
    const { corridor, simulation, run } = watch(scene, picked);
    run(33);
    simulation.edit(setGreenWave(scene, corridor, SPEED));
    const { coming } = run(0);
    const { past } = run(120);
    coming.forEach(({ bands }, row) => expect(joined(shown(past, row), 33, 153)).toEqual(joined(bands, 33, 153)));
  });
});

it('drops what a rewind takes back, and leaves a gap where time jumps ahead', () => {
  const { simulation, observer, run } = watch(onPaths(), ref('paths', 'east'));
  run(20);
  const snapshot = simulation.snapshot();
  run(20);
  simulation.restore(snapshot);
  observer.noteJump(simulation.world);
  expect(run(0).past.at(-1).end).toBe(20);

  advance(simulation, 15);
  observer.noteJump(simulation.world);
  const lastFew = run(2).past.slice(-3);
  expect(lastFew.map(({ start, end }) => `${start}–${end}`)).toEqual(['19–20', '35–36', '36–37']);
});

it('keeps a bounded past, which is shorter on a crowded corridor', () => {
  const slices = (vehicles) => {
    const moves = new Float32Array(2 * vehicles);
    return Array.from({ length: 2000 }, (_, start) => ({ start, end: start + 1, moves, bands: [] }));
  };
  expect(recent(slices(10))).toHaveLength(CORRIDOR_SECONDS);
  expect(recent(slices(2500))).toHaveLength(100);
  expect(recent(slices(2500)).at(-1).end).toBe(2000);
});
