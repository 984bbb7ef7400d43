import { describe, expect, it } from 'vitest';
import { passagesOf, setGreenWave } from '../../app/edits/green-wave';
import { generateGrid } from '../../app/generate/grid';
import { modulo } from '../../app/maths/vectors';
import { bandWidth, commonCycle, mainGreen, plannedBands } from '../../app/signals/bands';
import { corridorLines, findCorridor, oppositeCorridor } from '../../app/signals/corridor';
import { cycleSeconds } from '../../app/signals/movements';
import { emptyPose, pointUnder, vehiclesOnRoad } from '../../sim/run/poses';
import { Simulation } from '../../sim/run/simulation';
import { advance } from '../support/runs';
import { onPaths, onRoads, ref, SPEED } from './corridors';

const movements = (corridor) => corridor.signals.map(({ ref, from, to }) => `${ref.id} ${from}>${to}`);

describe('a corridor', () => {
  it('follows a path, and comes back by the one beside it', () => {
    const scene = onPaths();
    const corridor = findCorridor(scene, [ref('paths', 'east')]);
    expect(movements(corridor)).toEqual(['s0 west>east', 's1 west>east', 's2 west>east']);
    expect(corridor.signals.map(({ metres }) => Math.round(metres))).toEqual([80, 250, 500]);
    expect(movements(oppositeCorridor(scene, corridor))).toEqual(['s2 east>west', 's1 east>west', 's0 east>west']);
  });

  it.each(['right', 'left'])('is the same from a road as from its end signals, driving on the %s', (side) => {
    const scene = onRoads(side);
    const corridor = findCorridor(scene, [ref('nodes', 's0'), ref('nodes', 's2')]);
    const expected = ['s0 w-s0>s0-s1', 's1 s0-s1>s1-s2', 's2 s1-s2>s2-e'];
    expect(movements(corridor)).toEqual(expected);
    expect(movements(findCorridor(scene, [ref('roads', 's1-s2')]))).toEqual(expected);
    expect(movements(oppositeCorridor(scene, corridor))[0]).toBe('s2 s2-e>s1-s2');
    expect(corridor.legs.every(({ lanes }) => lanes.length === 2)).toBe(true);
  });

  it('turns corners to pass the signals picked, and ends at the last', () => {
    const corridor = findCorridor(
      generateGrid(3),
      ['0:0', '1:0', '1:2'].map((id) => ref('nodes', id)),
    );
    expect(corridor.signals.map(({ ref }) => ref.id)).toEqual(['0:0', '1:0', '1:1', '1:2']);
    expect(movements(corridor)[1]).toBe('1:0 0:0-1:0>1:0-1:1');
  });

  it('runs only with the traffic of a one-way street', () => {
    const scene = onRoads('right', 'one-way');
    const corridor = findCorridor(scene, [ref('nodes', 's2'), ref('nodes', 's0')]);
    expect(corridor.signals[0].ref.id).toBe('s0');
    expect(oppositeCorridor(scene, corridor)).toBeUndefined();
  });

  it('needs two signals', () => {
    for (const picked of [[ref('roads', 'n0-s0')], [ref('nodes', 's0')], [ref('nodes', 's0'), ref('nodes', 'gone')]])
      expect(findCorridor(onRoads(), picked)).toBeUndefined();
  });
});

it('a green that runs on over the end of the cycle is one green', () => {
  const phase = (go, green) => ({ go, green, yellow: 3, allRed: 1 });
  const signal = { offset: 5, phases: [phase(['a'], 10), phase(['b'], 20), phase(['a'], 6)] };
  const passage = { signal, from: 'a', to: 'c', metres: 0 };
  expect(plannedBands(passage, { start: 0, end: 50 }).map(({ colour, end }) => `${colour} ${end}`)).toEqual([
    'green 15',
    'yellow 18',
    'red 43',
    'green 50',
  ]);
  expect(mainGreen(passage)).toEqual({ start: -5, end: 15 });
});

/** Of the cars that pass the first signal within `seconds` of its turning green, the share that stop further on. */
function shareStopped(scene, corridor, seconds) {
  const [first] = passagesOf(scene, corridor);
  const [opens, cycle] = [mainGreen(first).start, cycleSeconds(first.signal)];
  const line = corridorLines(corridor)[0][0].x + first.metres;
  const [isInBand, stopped] = [new Map(), new Set()];
  advance(new Simulation(scene), 300, ({ world, time }) => {
    const { id, speed } = world.state.vehicles;
    for (const vehicle of vehiclesOnRoad(world)) {
      if (pointUnder(world, vehicle, 0, emptyPose()).x < line) continue;
      if (!isInBand.has(id[vehicle])) isInBand.set(id[vehicle], modulo(time - opens, cycle) < seconds);
      else if (isInBand.get(id[vehicle]) && speed[vehicle] < 1) stopped.add(id[vehicle]);
    }
  });
  const passed = [...isInBand.values()].filter(Boolean).length;
  expect(passed).toBeGreaterThan(25);
  return stopped.size / passed;
}

describe.each([
  ['paths', onPaths(), ref('paths', 'east')],
  ['roads', onRoads(), ref('roads', 'w-s0')],
  ['roads, driving on the left', onRoads('left'), ref('roads', 'w-s0')],
])('a green wave on %s', (_, scene, picked) => {
  const corridor = findCorridor(scene, [picked]);
  const waved = setGreenWave(scene, corridor, SPEED);
  const [before, after] = [passagesOf(scene, corridor), passagesOf(waved, corridor)];

  it('gives a common cycle, and keeps splits and clearances', () => {
    expect(commonCycle(before.map(({ signal }) => signal))).toBeUndefined();
    expect(commonCycle(after.map(({ signal }) => signal))).toBeDefined();
    after.forEach(({ signal: { phases } }, at) => {
      const old = before[at].signal.phases;
      expect(phases.map((phase) => ({ ...phase, green: 0 }))).toEqual(old.map((phase) => ({ ...phase, green: 0 })));
      expect(phases[0].green / phases[1].green).toBeCloseTo(old[0].green / old[1].green, 1);
    });
    expect(setGreenWave(waved, corridor, SPEED)).toEqual(waved);
  });

  it('has a band as wide as the shortest green', () => {
    const shortest = Math.min(...after.map(mainGreen).map(({ start, end }) => end - start));
    expect(bandWidth(after, SPEED)).toBeGreaterThan(shortest - 0.11);
    expect(bandWidth(after, SPEED / 2)).toBeLessThan(shortest / 2);
  });

  it('lets cars at that speed pass the later signals without stopping', () => {
    const width = bandWidth(after, SPEED);
    expect(shareStopped(scene, corridor, width)).toBeGreaterThan(0.5);
    expect(shareStopped(waved, corridor, width)).toBe(0);
  });
});
