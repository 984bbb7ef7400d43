import { expect, it } from 'vitest';
import { CURES, diagnose } from '../../app/edits/cures';
import { createScene } from '../../app/scene/complete';
import { Observer } from '../../sim/measures/observer';
import { Simulation } from '../../sim/run/simulation';
import { node, through } from '../rail/railways';
import { advance, spawner } from '../support/runs';
import { starvedSideStreet } from './scenes';

function jamsOf(simulation, isWanted = true) {
  const observer = new Observer();
  observer.showJams(isWanted);
  return observer.read(simulation.world, () => 0).jams;
}

/** A queue from a light that is never green for it reaches back through an innocent junction. */
const backedUp = () =>
  createScene({
    nodes: [
      ...[node('west', -250, 0), node('side', -80, 60), node('join', -80, 0), node('east', 80, 0)],
      ...[node('light', 0, 0, { signal: { phases: [{ go: ['light-north'], green: 600 }] } }), node('north', 0, -80)],
    ],
    roads: [
      ...through('street', ['west', 'join', 'light', 'east']),
      ...through('street', ['side', 'join']),
      ...through('street', ['light', 'north']),
    ],
    spawners: [spawner('west', 3, 3, { to: ['east'], count: 25, vehicles: ['taxi'] })],
  });

it('lays a queue that backs up through a junction at its cause alone, and counts all of it', () => {
  const simulation = advance(new Simulation(backedUp()), 300);
  const before = simulation.snapshot().state;
  const jams = jamsOf(simulation);
  expect(jams).toMatchObject([{ place: { kind: 'nodes', id: 'light' }, armId: 'join-light' }]);
  expect(jams[0].heldUp).toBeCloseTo(25, 0);
  expect(simulation.snapshot().state).toEqual(before);
  expect(jamsOf(simulation, false)).toBeUndefined();
});

it('finds a starved side street, whose wait a signal then cuts', () => {
  const simulation = advance(new Simulation(starvedSideStreet()), 300);
  const [jam, ...others] = jamsOf(simulation);
  expect([jam, others]).toMatchObject([{ place: { id: 'tee' }, armId: 'south-tee' }, []]);
  expect(jam.seconds).toBeGreaterThan(120);
  const { scene } = simulation.world;
  expect(diagnose(scene, jam.place, jam.armId)).toEqual({ waitsFor: 'gap', cure: 'signal' });
  expect(diagnose(scene, jam.place, 'west-tee').cure).toBeUndefined();
  simulation.edit(CURES.signal(scene, jam.place));
  const [after] = jamsOf(advance(simulation, 300));
  expect(after?.seconds ?? 0).toBeLessThan(jam.seconds / 2);
});

it('finds none in traffic that flows', () => {
  const scene = starvedSideStreet();
  expect(jamsOf(advance(new Simulation({ ...scene, spawners: scene.spawners.slice(0, 2) }), 120))).toEqual([]);
});

it('looks past a fork to the signal just beyond it, and offers each cure only once', () => {
  const phases = [
    { go: ['fork-light'], green: 8 },
    { go: ['north-light'], green: 50 },
  ];
  const oneWay = (road) => ({ ...road, lanes: { forward: 1, backward: 0 } });
  const scene = createScene({
    nodes: [
      ...[node('west', -300, 0), node('fork', -24, 0), node('side', -24, 80), node('east', 80, 0)],
      ...[node('light', 0, 0, { signal: { phases } }), node('north', 0, -80)],
    ],
    roads: [
      ['west', 'fork', 'light', 'east'],
      ['fork', 'side'],
      ['north', 'light'],
    ].flatMap((ids) => through('street', ids).map(oneWay)),
    spawners: [spawner('west', 6, 6, { to: ['east'] })],
  });
  const simulation = advance(new Simulation(scene), 240);
  const jams = jamsOf(simulation);
  expect(jams).toMatchObject([{ place: { id: 'light' } }]);
  const [{ place, armId, heldUp }] = jams;
  expect(diagnose(scene, { kind: 'nodes', id: 'fork' }, 'west-fork').cure).toBeUndefined();
  expect(diagnose(scene, place, armId).cure).toBe('on-demand');
  const cured = CURES['on-demand'](scene, place);
  expect(diagnose(cured, place, armId)).toEqual({ waitsFor: 'green' });
  simulation.edit(cured);
  expect(jamsOf(advance(simulation, 300))[0]?.heldUp ?? 0).toBeLessThan(heldUp / 2);
});
