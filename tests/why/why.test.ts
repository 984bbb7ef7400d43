import { describe, expect, it } from 'vitest';
import { createScene } from '../../app/scene/complete';
import { rootWords, sentenceOf } from '../../renderer/why/words';
import { scopeOf } from '../../sim/measures/scope';
import { packReport } from '../../sim/run/frames';
import { vehiclesOnRoad } from '../../sim/run/poses';
import { Simulation } from '../../sim/run/simulation';
import { remove } from '../../sim/spawning/lifecycle';
import { explainWait } from '../../sim/why/chain';
import { longestQueue } from '../../sim/why/longest-queue';
import { diamonds, levelCrossing } from '../rail/railways';
import { node, road } from '../support/random-roads';
import { advance, hardScene, path, spawner } from '../support/runs';
import { withSettings } from '../support/scene-variants';
import { street } from '../transit/scenes';
import { crossroads, midBlock } from '../walking/streets';
import { allTurningLeft, crawlingOverRails } from './scenes';

const named = (phrase) =>
  typeof phrase === 'string' ? phrase : phrase.kind ? phrase.id : `${phrase.typeId} ${phrase.id}`;
const inWords = ({ waits }) => waits.map((wait) => sentenceOf(wait).map(named).join(''));
const askWhy = (simulation, id) => packReport(simulation, 0, id).watched.why;
const apart = (a, b) => Math.hypot(a.x - b.x, a.z - b.z);

/** Runs until some vehicle's own wait is of this kind. */
function firstWait(scene, kind, fits = (_wait) => true) {
  const simulation = new Simulation(scene);
  for (; simulation.time < 400; advance(simulation, 1)) {
    for (const vehicle of vehiclesOnRoad(simulation.world)) {
      const chain = explainWait(simulation.world, vehicle);
      const [wait] = chain.waits;
      if (wait.kind === kind && fits(wait)) return { wait, chain, simulation, words: inWords(chain)[0] };
    }
  }
  throw new Error(`Nobody waited for ${kind}`);
}

/** Six taxis from the west, whose light is the second phase's. */
const atRed = (second = ['west-middle']) =>
  createScene({
    settings: { warmUp: 0 },
    nodes: [
      node('west', -120, 0),
      node('middle', 0, 0, {
        signal: {
          phases: [
            { go: ['north-middle'], green: 60, yellow: 3, allRed: 2 },
            { go: second, green: 30 },
          ],
        },
      }),
      node('east', 60, 0),
      node('north', 0, -60),
    ],
    roads: [road('west', 'middle'), road('east', 'middle'), road('north', 'middle')],
    spawners: [spawner('west', 3, 3, { to: ['east'], count: 6, vehicles: ['taxi'] })],
  });

describe('a queue at a red light', () => {
  const queued = (scene = atRed()) => advance(new Simulation(scene), 50);

  it('is one line of following, and then the light with the seconds that it really has left', () => {
    const simulation = queued();
    expect(inWords(askWhy(simulation, 6))).toEqual([
      'taxi 6 is behind 4 vehicles and taxi 1.',
      'taxi 1 is at the light at middle, which is green in 15 s.',
    ]);
    expect(packReport(advance(simulation, 14.9), 0, 1).watched.speed).toBe(0);
    expect(inWords(askWhy(advance(simulation, 0.1), 1))).toEqual(['taxi 1 is about to move off.']);
    expect(inWords(askWhy(advance(simulation, 2), 1))).toEqual(['taxi 1 is moving.']);
  });

  it('still leads to its junction once its head has moved off', () => {
    const chain = askWhy(advance(queued(), 18), 6);
    expect(inWords(chain).at(-1)).toMatch(/^taxi \d is .* up in the queue for middle\.$/);
    expect(rootWords(chain).title).toBe('Queue moving up');
  });

  it('says when the light is never green', () => {
    const note = 'never green for its way';
    expect(rootWords(askWhy(queued(atRed(['east-middle'])), 6))).toEqual({ title: 'Red light', note });
  });

  it('keeps its reason through an edit with no step after it', () => {
    const simulation = queued();
    const { scene } = simulation.world;
    simulation.edit({ ...scene, nodes: scene.nodes.with(3, { ...scene.nodes[3], position: { x: 0, y: 0, z: -90 } }) });
    expect(askWhy(simulation, 6).waits.map(({ kind }) => kind)).toEqual(['following', 'light']);
  });

  it('does not blame a leader that has gone', () => {
    const simulation = queued();
    remove(simulation.world, simulation.world.state.vehicles.id.indexOf(3), 'overlap');
    expect(inWords(askWhy(simulation, 6))).toEqual([
      'taxi 6 is behind 1 vehicle and taxi 4.',
      'taxi 4 is about to move up in the queue for middle.',
    ]);
  });

  it('is the longest of its road and its junction, and of no other road', () => {
    const { world } = queued();
    const queueOf = (kind, id) => longestQueue(world, scopeOf(world, [{ kind, id }]));
    expect(queueOf('roads', 'west-middle')).toEqual({ vehicles: 6, lastId: 6 });
    expect(queueOf('nodes', 'middle')).toEqual({ vehicles: 6, lastId: 6 });
    expect(queueOf('roads', 'north-middle')).toBeUndefined();
  });

  it('is explained with no change to the run', () => {
    const simulation = queued();
    const before = simulation.snapshot().state;
    askWhy(simulation, 6);
    expect(simulation.snapshot().state).toEqual(before);
  });
});

describe('the root', () => {
  const trainsAndCars = () => levelCrossing(1, [spawner('west', 60, 110), spawner('north', 2, 5)]);
  const busyStreet = () => street({ headway: 20 }, { spawners: [spawner('west', 1, 2), spawner('east', 1, 2)] });

  it.each([
    ['stop-sign', () => crossroads({}, { node: { control: 'stop' } }), /at the stop sign at middle\.$/],
    ['crosswalk', midBlock, /waiting for \d+ (person|people) to cross at zebra\.$/],
    ['barrier', trainsAndCars, /at the level crossing x, which is shut for a train\.$/],
    ['crossing-not-clear', crawlingOverRails, /^train \d+ is waiting for the level crossing x /],
    ['calling', street, /^bus \d+ is calling at [a-d]\.$/],
    ['letting-out', busyStreet, /letting a bus of red pull out\.$/],
    ['full-ring', () => hardScene('full-roundabout'), /the loop beyond it is too full/],
  ])('can be %s', (kind, scene, sentence) => {
    const { chain, words } = firstWait(scene(), kind);
    expect(words).toMatch(sentence);
    expect(chain.waits).toHaveLength(1);
  });
});

describe('a wait for another vehicle', () => {
  it('names the rival that is given way to', () => {
    const { wait, words } = firstWait(hardScene('left-across-traffic'), 'giving-way', ({ other }) => other);
    expect(words).toContain(`is giving way to ${named(wait.other)} at`);
    expect(wait.place.kind).toBe('nodes');
    expect(wait.other.id).not.toBe(wait.vehicle.id);
  });

  it('names the one who has waited longer', () => {
    const { wait, simulation } = firstWait(withSettings(hardScene('lane-drop'), { seed: 2 }), 'anothers-turn');
    const stood = ({ id }) => askWhy(simulation, id).standingSeconds;
    expect(stood(wait.other)).toBeGreaterThan(stood(wait.vehicle));
  });

  it('names the one that is let into a lane', () => {
    const { wait, words } = firstWait(allTurningLeft(), 'letting-in');
    expect(words).toContain(`is letting ${named(wait.other)} into its lane on join-light.`);
    expect(Math.abs(wait.other.position.z - wait.vehicle.position.z)).toBeGreaterThan(2);
  });

  it('names the one in the next lane that blocks a change, and goes on through it to the light', () => {
    const { simulation } = firstWait(allTurningLeft(), 'changing-lane');
    const { world } = advance(simulation, 30);
    const before = simulation.snapshot().state;
    const chains = [...vehiclesOnRoad(world)].map((vehicle) => explainWait(world, vehicle));
    const changes = chains.filter(({ waits }) => waits[0].kind === 'changing-lane');
    for (const chain of changes) {
      const [{ vehicle, other }] = chain.waits;
      expect(inWords(chain)[0]).toContain(`change lanes on join-light: ${named(other)} is in the way.`);
      expect(Math.abs(other.position.z - vehicle.position.z)).toBeGreaterThan(2);
      expect(chain.ringFrom).toBeUndefined();
    }
    expect(changes.map(({ waits }) => waits.at(-1).kind)).toContain('light');
    expect(simulation.snapshot().state).toEqual(before);
  });

  it('goes through a full exit to the light beyond', () => {
    const { wait, simulation } = firstWait(hardScene('blocked-exit'), 'full-exit');
    const { waits } = askWhy(advance(simulation, 5), wait.vehicle.id);
    expect(waits.map(({ kind }) => kind)).toEqual(['full-exit', 'following', 'light']);
    expect(waits[2].place).not.toEqual(waits[0].place);
    expect(apart(waits[0].other.position, waits[0].at)).toBeLessThan(45);
  });

  it('names the train that holds a block', () => {
    const spawners = ['w', 'n', 'e2', 's2'].map((on) => spawner(on, 10, 25));
    const { wait, words } = firstWait(diamonds(1, spawners), 'block');
    expect(words).toMatch(/^train \d+ is at the red block signal at [a-d]: train \d+ holds the track beyond\.$/);
    expect(wait.other.id).not.toBe(wait.vehicle.id);
  });
});

it('finds a ring, when vehicles on a loop grow until they fill it', () => {
  const corners = [...Array(12).keys()].map((at) => [Math.cos, Math.sin].map((of) => 25 * of((at * Math.PI) / 6)));
  const scene = createScene({
    paths: [path('loop', corners, { closed: true })],
    spawners: [spawner('loop', 2, 2, { count: 9, vehicles: ['sedan'] })],
  });
  const simulation = advance(new Simulation(scene), 60);
  const { world } = simulation;
  const filling = world.network.ringLengths[0] / 9 - 1.8;
  for (let length = 5; length < filling + 0.5; length += 0.5) {
    const grow = (type) => (type.id === 'sedan' ? { ...type, length: Math.min(length, filling) } : type);
    simulation.edit({ ...scene, vehicleTypes: scene.vehicleTypes.map(grow) });
    advance(simulation, 4);
  }
  const chain = askWhy(simulation, 1);
  expect(inWords(chain)).toEqual(['sedan 1 is behind 8 vehicles, all the way round.']);
  expect(rootWords(chain)).toEqual({ title: 'Waiting ring', note: '9 vehicles wait for one another' });
  expect(longestQueue(world, scopeOf(world, [{ kind: 'paths', id: 'loop' }])).vehicles).toBe(9);
});
