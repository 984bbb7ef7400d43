import { describe, expect, it } from 'vitest';
import { settleClosures } from '../../app/edits/closures';
import { addCue, involve, moveAction, putAction, removeAction } from '../../app/edits/cues';
import { translateObjects } from '../../app/edits/transform';
import { conePlaces } from '../../app/meshes/cones';
import { closedStretches } from '../../app/network/closed-stretches';
import { layoutScene } from '../../app/network/layout';
import { createScene } from '../../app/scene/complete';
import { parseScene } from '../../app/scene/read';
import { writeScene } from '../../app/scene/write';
import { arrange, MARK_PIXELS } from '../../renderer/timeline/arrange';

const at = (x, z) => ({ x, y: 0, z });
/** Eastbound, from the kerb outward. */
const LANES_Z = [10.75, 7.25, 3.75];
const boulevard = (rest = {}) =>
  createScene({
    nodes: [
      { id: 'west', position: at(0, 0) },
      { id: 'east', position: at(400, 0) },
    ],
    roads: [{ id: 'road', from: 'west', to: 'east', type: 'boulevard' }],
    spawners: [{ id: 'cars', on: 'west', interval: { min: 3, max: 3 } }],
    ...rest,
  });

describe('making a cue', () => {
  const start = boulevard({
    volumes: [{ id: 'box', position: at(50, 0) }],
    closures: [{ id: 'works', position: at(100, LANES_Z[0]) }],
    heroes: [{ id: 'truck', position: at(20, LANES_Z[0]), route: [at(300, LANES_Z[0])], start: 5 }],
  });
  const works = { kind: 'closures', id: 'works' };
  const first = addCue(start, [
    works,
    { kind: 'nodes', id: 'west' },
    { kind: 'heroes', id: 'truck' },
    { kind: 'volumes', id: 'box' },
  ]);

  it('watches the chosen volume, works what it can of the rest, and has them wait for it', () => {
    const { cues, closures, heroes } = first.scene;
    expect(cues[0].when).toEqual({ on: 'enter', volume: 'box', who: 'vehicle' });
    expect(cues[0].actions).toEqual([
      { do: 'close', target: 'works' },
      { do: 'spawn', target: 'truck' },
    ]);
    expect([closures[0].closed, heroes[0].start]).toEqual([false, undefined]);
    expect(parseScene(writeScene(first.scene))).toEqual(first.scene);
  });

  it('has a second cue undo the first, and leaves how the run begins', () => {
    const { cues, closures } = addCue(first.scene, [works]).scene;
    expect(cues[1].actions).toEqual([{ do: 'reopen', target: 'works' }]);
    expect(closures[0].closed).toBe(false);
  });

  it('holds a spawner back only while its one action starts it', () => {
    const spawning = involve(first.scene, first.id, { kind: 'spawners', id: 'cars' });
    const starting = putAction(spawning, first.id, { do: 'start', target: 'cars' }, 2);
    const stopping = putAction(starting, first.id, { do: 'stop', target: 'cars' }, 2);
    expect([spawning, starting, stopping].map(({ spawners }) => spawners[0].waitsForCue)).toEqual([
      undefined,
      true,
      undefined,
    ]);
  });

  it('reorders and removes actions', () => {
    const moved = moveAction(first.scene, first.id, 1, 0);
    expect(moved.cues[0].actions).toEqual(first.scene.cues[0].actions.toReversed());
    expect(removeAction(moved, first.id, 1).cues[0].actions).toEqual([{ do: 'spawn', target: 'truck' }]);
  });
});

describe.each(['right', 'left'])('cones, driving on the %s', (drivingSide) => {
  const side = drivingSide === 'right' ? 1 : -1;
  it.each([
    ['the kerb lane', 0, 1, [12.1]],
    ['two lanes', 0, 2, [12.1]],
    ['the middle lane', 1, 1, [7.25]],
    ['the outer lane', 2, 1, [2.4]],
    ['the whole road', 0, 3, undefined],
  ])('stay within %s, and taper toward what is open', (_name, place, count, nose) => {
    const closures = [{ id: 'works', position: at(100, side * LANES_Z[place]), length: 60, lanes: count }];
    const scene = boulevard({ settings: { drivingSide }, closures });
    const { lanes } = layoutScene(scene);
    const cones = conePlaces(lanes, closedStretches(lanes, scene.closures[0]));
    for (const { x, z } of cones) {
      expect(Math.abs(x - 130)).toBeLessThan(30.01);
      expect(side * z).toBeLessThan(LANES_Z[place] + 1.5);
      expect(side * z).toBeGreaterThan(LANES_Z[place + count - 1] - 1.5);
    }
    const firstRow = cones.filter(({ x }) => x < 100.1).map(({ z }) => Number((side * z).toFixed(2)));
    if (nose) expect(firstRow).toEqual(nose);
    else expect(firstRow.length).toBeGreaterThan(8);
  });
});

it('marks of different kinds at one moment stand side by side, and none covers another', () => {
  const kinds = ['edit', 'removal', 'cue', 'jam'];
  const marks = Array.from({ length: 400 }, (_, index) => ({
    kind: kinds[index % 4],
    time: Math.floor(index / 4) * 3,
  }));
  const shown = arrange(marks, (time) => time);
  expect(shown.slice(0, 4).map(({ mark }) => mark)).toEqual(marks.slice(0, 4));
  shown.slice(1).forEach(({ x }, before) => expect(x - shown[before].x).toBeGreaterThanOrEqual(MARK_PIXELS));
  for (const { x, mark } of shown) expect(x - mark.time).toBeLessThan(kinds.length * MARK_PIXELS);
  expect(shown.reduce((sum, { more }) => sum + 1 + more, 0)).toBe(marks.length);
});

it('a closure that is slid up a hill stays on its lane', () => {
  const nodes = [
    { id: 'west', position: at(0, 0) },
    { id: 'east', position: { x: 400, y: 24, z: 0 } },
  ];
  const start = boulevard({ nodes, closures: [{ id: 'works', position: { x: 100, y: 6, z: LANES_Z[0] } }] });
  const refs = [{ kind: 'closures', id: 'works' }];
  const scene = settleClosures(translateObjects(start, refs, at(150, 0)), refs);
  expect(scene.closures[0].position.y).toBeCloseTo(15, 1);
  expect(closedStretches(layoutScene(scene).lanes, scene.closures[0])).toHaveLength(1);
});
