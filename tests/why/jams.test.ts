import { expect, it } from 'vitest';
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
  simulation.edit(starvedSideStreet('signal'));
  const [after] = jamsOf(advance(simulation, 300));
  expect(after?.seconds ?? 0).toBeLessThan(jam.seconds / 2);
});

it('finds none in traffic that flows', () => {
  const scene = starvedSideStreet();
  expect(jamsOf(advance(new Simulation({ ...scene, spawners: scene.spawners.slice(0, 2) }), 120))).toEqual([]);
});
