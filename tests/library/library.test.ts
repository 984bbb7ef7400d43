import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { looksOf, TOPS } from '../../app/meshes/figure';
import { parseScene } from '../../app/scene/read';
import { writeScene } from '../../app/scene/write';
import { loadTraffic, trianglesOf } from '../../sim/library';
import { Simulation } from '../../sim/run/simulation';
import { traceText } from '../../sim/run/trace';
import { roadGrid } from '../support/road-grid';

const sample = (name: string) => readFileSync(`assets/samples/${name}.scene.json`, 'utf8');
const at = (x: number, z = 0) => ({ x, y: 0, z });
const EAST = Math.PI / 2;
const street = (more = {}) => ({
  format: 'greenwave-scene',
  version: 1,
  paths: [{ id: 'street', waypoints: [at(0), at(300)] }],
  spawners: [{ id: 'cars', on: 'street', interval: { min: 3, max: 6 }, vehicles: ['sedan'] }],
  ...more,
});
const grid = writeScene(roadGrid(2, 30));

function traceOf(traffic, seconds: number, between = () => {}) {
  let text = '';
  const stop = traffic.onStep(() => (text += traffic.trace()));
  for (let frame = 0; frame < seconds * 30; frame++) {
    traffic.advance(1 / 30);
    between();
  }
  stop();
  return text;
}

describe('loading', () => {
  test('text, text with a byte order mark, bytes and an object give one run', () => {
    const text = JSON.stringify(street());
    const bytes = new TextEncoder().encode(text);
    const traces = [text, `\ufeff${text}`, bytes, bytes.buffer, street()].map((each) => traceOf(loadTraffic(each), 8));
    expect(traces[0]).toContain('sedan');
    expect(new Set(traces).size).toBe(1);
    expect(traceOf(loadTraffic(text, { seed: 2 }), 8)).not.toBe(traces[0]);
  });

  test.each([
    ['town.scene.json', {}, "this is a file's name"],
    ['{\n"format": }', {}, /^line 2, column 11: not valid JSON/],
    [undefined, {}, 'not a Greenwave scene'],
    [street({ settings: { warmUp: -1 } }), {}, /^settings.warmUp: -1 is below/],
    [street(), { variant: 'night' }, 'no variant is named "night"'],
    [street(), { seed: 1.5 }, 'loadTraffic: options.seed: expected int'],
    [street(), { sead: 1 }, 'options.sead: no such key'],
  ])('says what is wrong (%#)', (scene: any, options, message) => {
    expect(() => loadTraffic(scene, options)).toThrow(message);
  });
});

test('frames of any length give the steps of the engine itself', () => {
  const simulation = new Simulation(parseScene(grid));
  const steps = Array.from({ length: 100 }, () => (simulation.step(), traceText(simulation)));
  const traffic = loadTraffic(grid);
  expect(traceOf(traffic, 10, () => traffic.bodies)).toBe(steps.join(''));
  expect(traffic.time).toBe(10);
});

test('bodies glide between steps, keep their objects, and meet the trace at each step', () => {
  const traffic = loadTraffic(grid);
  const last = new Map();
  let moved = 0;
  for (let frame = 1; frame <= 1200; frame++) {
    traffic.advance(1 / 60);
    for (const body of traffic.bodies) {
      const was = last.get(body.id);
      last.set(body.id, { body, ...body.position, heading: body.heading, since: was?.since ?? frame });
      if (!was || frame < was.since + 7) continue;
      const metres = Math.hypot(body.position.x - was.x, body.position.z - was.z);
      moved += metres;
      const isSmooth = Math.abs(metres - body.speed / 60) < 0.05 && Math.cos(body.heading - was.heading) > 0.999;
      if (body !== was.body || !isSmooth) expect.fail(`${body.id} jumped at frame ${frame}`);
    }
  }
  expect(moved).toBeGreaterThan(1000);
  const rows = traffic.trace().trim().split('\n');
  expect(traffic.bodies).toHaveLength(rows.length);
  for (const [, id, x, , z] of rows.map((row) => row.split(',').map(Number))) {
    const { position } = last.get(id).body;
    expect(Math.hypot(position.x - x, position.z - z)).toBeLessThan(0.002);
  }
});

test('runs do not disturb one another', () => {
  const scenes = [grid, sample('bridge-jam'), writeScene(roadGrid(2, 10)), sample('crossroads')];
  const alone = scenes.map((scene) => traceOf(loadTraffic(scene), 10));
  const runs = scenes.map((scene) => loadTraffic(scene));
  const together = runs.map(() => '');
  for (let second = 0; second < 10; second++) runs.forEach((run, index) => (together[index] += traceOf(run, 1)));
  expect(together).toEqual(alone);
});

test("traffic stops for the player, who takes the marker's place, and goes on when the way is clear", () => {
  const traffic = loadTraffic(street({ players: [{ id: 'me', position: at(60) }] }));
  traffic.setPlayer({ position: at(150), heading: EAST });
  traffic.advance(40);
  const first = traffic.bodies.reduce((a, b) => (a.position.x > b.position.x ? a : b));
  expect(first).toMatchObject({ isBraking: true, speed: expect.closeTo(0, 1) });
  expect(first.position.x).toBeGreaterThan(135);
  expect(first.position.x + first.type.length / 2).toBeLessThan(150 - 2.3);
  traffic.setPlayer({ position: at(150, 30) });
  traffic.advance(10);
  expect(first.position.x).toBeGreaterThan(160);
});

test('a bad call is refused by name and leaves the run as it was', () => {
  const traffic: any = loadTraffic(street());
  expect(() => traffic.advance(NaN)).toThrow('advance: seconds: expected number');
  expect(() => traffic.advance(-1)).toThrow('-1 is below the least allowed');
  expect(() => traffic.setPlayer({ position: at(NaN) })).toThrow('setPlayer: obstacle.position.x');
  expect(() => traffic.setObstacle('crate', { position: at(9), width: 0 })).toThrow('obstacle.width');
  expect(() => traffic.setObstacle({ position: at(9) })).toThrow('setObstacle: name');
  expect(() => traffic.setFocus({ position: at(9), radius: 5 })).toThrow('setFocus: focus.radius');
  expect(() => traffic.setFocus({ position: at(NaN) })).toThrow('setFocus: focus.position.x');
  expect(() => traffic.light({ signalId: 'x', from: 'a', to: [] })).toThrow('no signal has the id "x"');
  expect(() => traffic.fire('ambush')).toThrow('no cue is called "ambush"; it has none');
  expect(() => traffic.onStep()).toThrow('expected a function');
  expect(() => traffic.restore(loadTraffic(street()).snapshot())).toThrow('not a snapshot of this run');
  expect(traceOf(traffic, 10)).toBe(traceOf(loadTraffic(street()), 10));
});

test('cues are heard, whoever fires them, and cones follow their closures', () => {
  const traffic = loadTraffic(sample('bridge-jam'));
  const heard: string[] = [];
  traffic.onCue(({ name }) => heard.push(name));
  traffic.setObstacle('dog', { position: at(-60, 21) });
  traffic.step();
  expect([heard, traffic.cones]).toEqual([[], []]);
  traffic.setPlayer({ position: at(-60, 21) });
  traffic.step();
  expect(traffic.cones.length).toBeGreaterThan(5);
  traffic.fire('Clear the Bridge');
  expect([heard, traffic.cones]).toEqual([['Jam the Bridge', 'Clear the Bridge'], []]);
});

test('a snapshot replays the same, with the obstacles that it had', () => {
  const traffic = loadTraffic(street());
  traffic.advance(5);
  traffic.setObstacle('crate', { position: at(150) });
  const snapshot = traffic.snapshot();
  const first = traceOf(traffic, 20);
  traffic.setObstacle('crate', undefined);
  expect(traceOf(traffic, 1)).not.toBe('');
  traffic.restore(snapshot);
  expect(traffic.time).toBe(5);
  expect(traceOf(traffic, 20)).toBe(first);
});

test.each(['crossroads', 'boulevard'])('in %s, vehicles obey the light of their stop line', (name) => {
  const traffic = loadTraffic(sample(name));
  const { stopLines } = traffic.level;
  const [before, seen] = [new Set<string>(), new Set<string>()];
  let passed = 0;
  for (let step = 0; step < 600; step++) {
    traffic.step();
    stopLines.forEach((line, index) => {
      seen.add(traffic.light(line));
      for (const { id, position } of traffic.bodies) {
        const [x, z] = [position.x - line.position.x, position.z - line.position.z];
        if (Math.hypot(x, z) > 1.6) continue;
        if (!before.has(`${id} ${index}`) && traffic.light(line) !== 'red') passed++;
        before.add(`${id} ${index}`);
      }
    });
  }
  expect(seen.size).toBe(3);
  expect(passed).toBeGreaterThan(10);
  // One whose nose crossed on yellow may have its middle there on red.
  expect(passed / before.size).toBeGreaterThan(0.9);
});

test('ambient traffic gathers round the focus', () => {
  const traffic = loadTraffic(writeScene(roadGrid(4, 30)));
  const distances = () => traffic.bodies.map(({ position: { x, z } }) => Math.hypot(x, z));
  expect(Math.max(...distances())).toBeGreaterThan(400);
  traffic.setFocus({ position: { x: 0, y: 2, z: 0 }, direction: at(1), radius: 200 });
  expect(distances().length).toBeGreaterThan(10);
  expect(Math.max(...distances())).toBeLessThan(300);
});

test('every type has a shape of its own size, in the paint that is asked for', () => {
  const vehicleTypes = [{ id: 'limousine', shape: 'sedan', length: 8 }];
  for (const type of loadTraffic(street({ vehicleTypes })).level.types) {
    const { positions, colours } = trianglesOf({ type, paint: 0x123456 });
    const along = positions.filter((_, at) => at % 3 === 2);
    expect(Math.abs(Math.max(...along) - Math.min(...along) - type.length)).toBeLessThan(0.4);
    expect(colours.join()).toContain('18,52,86');
  }
});

test('a person has the top that the viewport dresses them in', () => {
  const paths = [{ id: 'street', footpath: true, waypoints: [at(0), at(300)] }];
  const traffic = loadTraffic(street({ paths }));
  traffic.advance(40);
  expect(traffic.bodies.length).toBeGreaterThan(5);
  for (const { id, paint } of traffic.bodies) {
    const [red] = Uint8Array.of(looksOf(id) >> 16);
    expect(paint).toBe(TOPS[red % TOPS.length]);
  }
});
